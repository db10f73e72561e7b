#pragma once

#include "models/common/plugin_thread.h"
#include "models/common/sound.h"

namespace parlour {

/// Plays sounds at the volume of the preferences.
///
/// Qt Multimedia is slow to load and waits for the sound server, so the first sound loads it, as a plug-in. Without the
/// plug-in or an audio device the player is silent and prints nothing.
class SoundPlayer : public QObject {
public:
    explicit SoundPlayer(QString plugin = PluginThread::besideProgram("sound"));

    void play(Sound sound);

private:
    PluginThread m_speaker;
};

} // namespace parlour
