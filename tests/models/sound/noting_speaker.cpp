// Stands in for the sound plug-in: it adds each sound and gain to the application's property "heard".

#include "models/common/speaker.h"

#include <QCoreApplication>
#include <QVariant>

namespace {

class NotingSpeaker : public parlour::Speaker {
    void play(parlour::Sound sound, double gain) override {
        qWarning("There is no sound server.");
        QMetaObject::invokeMethod(qApp, [note = QString("%1 %2").arg(static_cast<int>(sound)).arg(gain)] {
            qApp->setProperty("heard", qApp->property("heard").toStringList() << note);
        });
    }
};

} // namespace

QObject* parlourMakeSpeaker() {
    return new NotingSpeaker;
}
