#include "support/widgets/stress.h"

#include "support/widgets/window_driver.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QTest>

namespace parlour::test {
namespace {

void dismissDialogs() {
    if (QWidget* popup = QApplication::activePopupWidget()) {
        popup->close();
    }
    QWidget* modal = QApplication::activeModalWidget();
    const auto* box = qobject_cast<QMessageBox*>(modal);
    if (box != nullptr && box->button(QMessageBox::Discard) != nullptr) {
        box->button(QMessageBox::Discard)->click();
    } else if (modal != nullptr) {
        modal->close();
    }
}

QPoint randomPoint(const GameWindow& window, Random& random) {
    const QWidget* area = window.centralWidget();
    auto buttons = area->findChildren<QAbstractButton*>();
    buttons.removeIf([](const QAbstractButton* button) { return !button->isVisible() || !button->isEnabled(); });
    if (!buttons.isEmpty() && random.below(4) > 0) {
        const QAbstractButton* button = random.pick(buttons);
        return button->mapTo(&window, button->rect().center());
    }
    const int x = random.below(area->width());
    return area->mapTo(&window, QPoint(x, random.below(area->height())));
}

void triggerOwnCommand(GameWindow& window, Random& random) {
    // Dialogs are slow to build, and have tests of their own.
    static const QStringList kSkipped{"actionClose", "actionSave",      "actionStatistics", "actionPreferences",
                                      "actionRules", "actionShortcuts", "actionAbout"};
    auto actions = window.findChildren<QAction*>();
    actions.removeIf([](const QAction* action) {
        return action->text().isEmpty() || action->text().endsWith(u'…') || kSkipped.contains(action->objectName());
    });
    random.pick(actions)->trigger();
}

void act(GameWindow& window, const QStringList& files, Random& random) {
    static const QList kKeys{Qt::Key_Left,   Qt::Key_Right, Qt::Key_Up,     Qt::Key_Down, Qt::Key_Tab,
                             Qt::Key_Return, Qt::Key_Space, Qt::Key_Escape, Qt::Key_1,    Qt::Key_4,
                             Qt::Key_9,      Qt::Key_E,     Qt::Key_S};
    static const QStringList kCommands{"actionUndo", "actionRedo", "actionHint", "actionHint"};
    const int choice = random.below(100);
    if (choice < 55) {
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, randomPoint(window, random));
    } else if (choice < 60) {
        QTest::mouseMove(window.windowHandle(), randomPoint(window, random));
    } else if (choice < 72) {
        QTest::keyClick(window.windowHandle(), random.pick(kKeys));
    } else if (choice < 88) {
        window.findChild<QAction*>(random.pick(kCommands))->trigger();
    } else if (choice < 92) {
        triggerOwnCommand(window, random);
    } else if (choice < 95 && !files.isEmpty()) {
        window.files().openFile(random.pick(files));
    } else {
        QTest::qWait(random.below(15));
    }
}

} // namespace

QSet<QString> playAtRandom(GameWindow& window, const QStringList& files, Random& random, int steps) {
    QTimer dismisser;
    QObject::connect(&dismisser, &QTimer::timeout, dismissDialogs);
    dismisser.start(1);
    QSet<QString> gamesSeen;
    for (int step = 0; step < steps; ++step) {
        act(window, files, random);
        QCoreApplication::processEvents();
        gamesSeen << window.document().model().saveText();
    }
    window.close();
    return gamesSeen;
}

void stress(const std::function<std::unique_ptr<GameWindow>()>& makeWindow, const QStringList& files, quint64 seed,
            int steps) {
    Random random(seed);
    QSet<QString> gamesSeen;
    QString lastGame;
    for (int step = 0; step < steps;) {
        const auto window = makeWindow();
        window->resize(800, 600);
        show(*window);
        QVERIFY2(lastGame.isEmpty() || window->document().openText(lastGame).ok(), qPrintable(lastGame));
        const int burst = random.between(20, 300);
        gamesSeen += playAtRandom(*window, files, random, burst);
        step += burst;
        lastGame = window->document().model().saveText();
        QVERIFY(!window->isVisible());
    }
    QVERIFY2(gamesSeen.size() > steps / 100, "The input hardly reached the game.");
}

} // namespace parlour::test
