#include "models/common/preferences.h"
#include "support/counting_game.h"
#include "support/scratch_home.h"
#include "support/widgets/window_driver.h"
#include "widgets/common/look/celebration.h"
#include "widgets/common/main_window.h"
#include "widgets/common/preferences_dialog.h"

#include <QCheckBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QSlider>
#include <QTest>

using namespace parlour;

namespace {

struct Stage : QWidget {
    Stage() {
        resize(400, 300);
        test::show(*this);
        Celebration::follow(game, *this);
    }

    bool celebrates() const { return findChild<Celebration*>() != nullptr; }

    test::CountingGame game;
    QPushButton button{this};
};

} // namespace

class TestCelebration : public QObject {
    Q_OBJECT

    std::optional<test::ScratchHome> m_home;

private slots:
    void init() { m_home.emplace(); }

    void aWinIsCelebratedWithoutTakingClicksAndThenEnds() {
        Stage stage;
        const QImage before = stage.grab().toImage();
        emit stage.game.sounded(Sound::Win);
        auto* time = stage.findChild<QAbstractAnimation*>();
        QVERIFY(time != nullptr);
        time->pause();
        time->setCurrentTime(time->duration() / 2);
        QVERIFY(stage.grab().toImage() != before);
        const QSignalSpy clicks(&stage.button, &QPushButton::clicked);
        test::click(&stage.button);
        QCOMPARE(clicks.size(), 1);
        time->resume();
        QTRY_VERIFY(!stage.celebrates());
    }

    void anotherGameEndsIt() {
        Stage stage;
        emit stage.game.sounded(Sound::Win);
        QVERIFY(stage.celebrates());
        stage.game.restart();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QVERIFY(!stage.celebrates());
    }

    void thereIsNoneForALossOrWithoutAnimations() {
        Stage stage;
        emit stage.game.sounded(Sound::Loss);
        Preferences::set(settings::kAnimations, false);
        emit stage.game.sounded(Sound::Win);
        QVERIFY(!stage.celebrates());
    }

    void theKeyAndTheDialogShareMute() {
        MainWindow window;
        test::use(window, "actionMute");
        const PreferencesDialog dialog(nullptr);
        auto* box = dialog.findChild<QCheckBox*>("muted");
        auto* volume = dialog.findChild<QSlider*>("volume");
        QVERIFY(box->isChecked() && !volume->isEnabled());
        box->click();
        volume->setValue(30);
        QVERIFY(!Preferences::get(settings::kMuted) && volume->isEnabled());
        QCOMPARE(Preferences::get(settings::kVolume), 30);
    }

    void theDialogSaysWhenTheBuildHasNoSound() {
        const PreferencesDialog dialog(nullptr);
        QCOMPARE(dialog.findChild<QLabel*>("noSound")->isHidden(), PARLOUR_HAS_SOUND == 1);
    }
};

QTEST_MAIN(TestCelebration)
#include "test_celebration.moc"
