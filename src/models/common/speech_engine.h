#pragma once

#include <QObject>
#include <QStringList>

namespace parlour {

/// What the speech plug-in offers. It lives on the thread that made it.
class SpeechEngine : public QObject {
public:
    /// Codes such as "de". None if the computer has no speech.
    virtual QStringList languages() const = 0;
    /// Cuts short what is being said. `language` may name a country too, and `volume` is from 0 to 1.
    virtual void say(const QString& text, const QString& language, double volume) = 0;
};

} // namespace parlour

/// The plug-in's one entry. The caller owns the SpeechEngine.
extern "C" Q_DECL_EXPORT QObject* parlourMakeSpeechEngine();
