#pragma once

#include "models/common/sound.h"

#include <QObject>

namespace parlour {

/// What the sound plug-in offers. It lives on the thread that made it.
class Speaker : public QObject {
public:
    /// `gain` is from 0 to 1. Without an audio device nothing happens.
    virtual void play(Sound sound, double gain) = 0;
};

} // namespace parlour

/// The plug-in's one entry. The caller owns the Speaker.
extern "C" Q_DECL_EXPORT QObject* parlourMakeSpeaker();
