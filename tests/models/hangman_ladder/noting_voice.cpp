// Stands in for the speech plug-in. It has English and German, and adds what it says to the application's property
// "said".

#include "models/common/speech_engine.h"

#include <QCoreApplication>
#include <QVariant>

namespace {

class NotingVoice : public parlour::SpeechEngine {
    QStringList languages() const override { return {"en", "de"}; }

    void say(const QString& text, const QString& language, double /*volume*/) override {
        QMetaObject::invokeMethod(qApp, [note = QString(language + ": " + text)] {
            qApp->setProperty("said", qApp->property("said").toStringList() << note);
        });
    }
};

} // namespace

QObject* parlourMakeSpeechEngine() {
    return new NotingVoice;
}
