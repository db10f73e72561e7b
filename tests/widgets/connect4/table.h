#pragma once

#include "formats/connect4/move_string.h"
#include "library/profile.h"
#include "models/connect4/settings.h"
#include "support/scratch_home.h"
#include "support/widgets/window_driver.h"
#include "widgets/connect4/board/board_view.h"
#include "widgets/connect4/window.h"

#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QTest>

namespace parlour::connect4 {

constexpr int kPatienceMs = 120'000;

inline void useQuickSettings() {
    Preferences::set(settings::kAnimations, false);
    Preferences::set(settings::kDiscShapes, false);
    Preferences::set(settings::kSolverMegabytes, 16);
    Preferences::set(kSearchDepth, kExact);
}

/// A shown window, and what a person does at it.
struct Table {
    Window window{test::library(), 1};
    Model& model = window.model();
    BoardView& board = *window.findChild<BoardView*>();

    Table() {
        window.resize(800, 600);
        test::show(window);
    }

    /// A game between two people, after these moves.
    explicit Table(std::string_view moves, Size size = {}) : Table() {
        model.startGame(Position(size), {});
        drop(moves);
    }

    void drop(int column) {
        QCoreApplication::processEvents();
        test::click(board.columnButton(column));
    }
    void drop(std::string_view moves) {
        for (const char digit : moves) {
            drop(digit - '1');
        }
    }
    void use(const QString& action) { test::use(window, action); }
    void chooseWay(const QString& kind) {
        use("actionNew");
        click(kind + "Way");
        // The page goes later, and the next one would have cards of the same names.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    /// Presses one of the buttons behind New Game's More.
    void chooseFromMore(const QString& button) {
        use("actionNew");
        click("moreButton");
        window.findChild<QPushButton*>(button)->click();
    }
    void click(const QString& widget) {
        QCoreApplication::processEvents();
        test::click(window.findChild<QWidget*>(widget));
    }
    void clickAt(const QWidget* widget, QPoint point) {
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, widget->mapTo(&window, point));
    }
    void pressInBanner(const QString& action) {
        QCoreApplication::processEvents();
        QPushButton* button = window.statusBanner().buttonFor(window.findChild<QAction*>(action));
        QVERIFY2(button != nullptr, qPrintable(action + " is not offered with: " + headline()));
        test::click(button);
    }
    void press(Qt::Key key) { QTest::keyClick(window.windowHandle(), key); }

    [[nodiscard]] bool settles() const {
        return QTest::qWaitFor([this] { return !model.isSearching(); }, kPatienceMs);
    }
    QString headline() const { return window.statusBanner().prompt().headline; }
    QString detail() const { return window.statusBanner().prompt().detail; }
    QString moves() const { return writeMoveString(model.wholeLine().moves); }
    QStringList lines() const { return moveStringsOf(model.game().record()); }
    QString text(const QString& label) const { return window.findChild<QLabel*>(label)->text(); }
    Marks marks() const { return board.scene().marks; }

    void clickRow(int row) {
        QCoreApplication::processEvents();
        auto* list = window.findChild<QListView*>("moveList");
        const QModelIndex index = list->model()->index(row, 0);
        list->scrollTo(index);
        clickAt(list->viewport(), list->visualRect(index).center());
    }
};

} // namespace parlour::connect4
