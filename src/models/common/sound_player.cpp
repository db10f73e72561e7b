#include "models/common/sound_player.h"

#include "models/common/preferences.h"
#include "models/common/speaker.h"

#include <QDeadlineTimer>

namespace parlour {

SoundPlayer::SoundPlayer(QString plugin) : m_speaker(std::move(plugin), "parlourMakeSpeaker") {
    // Whoever sets the volume wants to hear it.
    connect(&Preferences::instance(), &Preferences::changed, this, [this](const QString& key) {
        if (key == QLatin1String(settings::kVolume.key) || key == QLatin1String(settings::kMuted.key)) {
            play(Sound::Right);
        }
    });
}

void SoundPlayer::play(Sound sound) {
    constexpr std::chrono::milliseconds kLatestSound{1000};
    const double volume = static_cast<double>(Preferences::get(settings::kVolume)) / settings::kVolume.max;
    if (Preferences::get(settings::kMuted) || volume == 0) {
        return;
    }
    m_speaker.run([sound, volume, latest = QDeadlineTimer(kLatestSound)](QObject* speaker) {
        if (speaker != nullptr && !latest.hasExpired()) {
            // Squared, the slider's steps sound about equal.
            static_cast<Speaker*>(speaker)->play(sound, volume * volume);
        }
    });
}

} // namespace parlour
