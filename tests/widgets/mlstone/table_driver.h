#pragma once

#include "library/profile.h"
#include "models/common/preferences.h"
#include "models/mlstone/activities/guide.h"
#include "support/widgets/window_driver.h"
#include "widgets/mlstone/table/table.h"
#include "widgets/mlstone/window.h"

#include <QPushButton>
#include <QTest>

namespace parlour::mlstone {

inline constexpr int kPatienceMs = 120'000;
inline constexpr Target kAi{Side::Ai, kHero};

/// A shown window of 800 by 600, without animation, that is played with real mouse and key events.
class TableDriver {
public:
    explicit TableDriver(Library& library, const QString& game = {}) : window(pastWelcome(library)) {
        Preferences::set(settings::kAnimations, false);
        Preferences::set(settings::kComputerSpeed, 5);
        window.resize(800, 600);
        if (!game.isEmpty()) {
            window.files().openText(game);
        }
        test::show(window);
    }

    const State& state() const { return model.match().state(); }
    Side near() const { return model.viewpoint().near; }
    Piece* card(int index) const { return table.cardAt(near(), index); }
    Piece* minion(int index) const { return table.pieceAt({near(), index}); }
    Piece* monster(int index) const { return table.pieceAt({other(near()), index}); }
    const Prompt& status() const { return window.statusBanner().prompt(); }
    QPoint middleOf(const QWidget* widget) const { return widget->mapTo(&window, widget->rect().center()); }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(window.windowHandle(), key, modifiers);
    }

    /// Clicks an offer's button in the banner. False if there is none.
    bool take(const QString& offer) {
        QCoreApplication::processEvents();
        QPushButton* button = window.statusBanner().buttonFor(window.findChild<QAction*>(offer));
        if (button != nullptr) {
            test::click(button);
        }
        return button != nullptr;
    }

    /// Opens New Game, lets `choose` set its choices, and clicks the large or small one of this name.
    void startFromNewGame(const QString& choice, const std::function<void(QWidget& page)>& choose = {}) {
        test::use(window, "actionNew");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        auto* page = window.findChild<QWidget*>("newGamePage");
        if (choose) {
            choose(*page);
        }
        page->findChild<QAbstractButton*>(choice)->click();
        QCoreApplication::processEvents();
    }

    void drag(const Piece* piece, QPoint to) {
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, middleOf(piece));
        QTest::mouseMove(window.windowHandle(), to);
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, to);
    }

    void type(const QString& command) {
        if (window.findChild<QWidget*>("command")->isHidden()) {
            press(Qt::Key_L, Qt::ControlModifier);
        }
        QTest::keyClicks(window.findChild<QWidget*>("command"), command + u'\r');
    }

    void clickThrough(const Action& action) {
        if (action.kind == Action::Kind::End) {
            test::click(&table.endTurnButton());
            return;
        }
        Piece* source = action.kind == Action::Kind::Play ? card(action.source) : table.powerOf(near());
        clickPiece(action.kind == Action::Kind::Attack ? minion(action.source) : source);
        if (action.target && table.selected() != nullptr) {
            clickPiece(table.pieceAt(*action.target));
        }
    }

    /// Waits for the computer to choose its turn, and skips the showing of it with a click.
    bool skipAisTurn() {
        // A turn in which it draws comes in several parts.
        for (int part = 0; part < 50; ++part) {
            if (!QTest::qWaitFor([this] { return model.phase() != Model::Phase::Waiting; }, kPatienceMs)) {
                return false;
            }
            if (model.phase() != Model::Phase::CatchingUp) {
                return true;
            }
            test::click(table.pieceAt(kAi));
        }
        return false;
    }

    Window window;
    Model& model = window.model();
    Table& table = window.table();

private:
    static Library& pastWelcome(Library& library) {
        Guide::stopOffering(Profile(library));
        return library;
    }

    void clickPiece(Piece* piece) {
        table.reveal(piece);
        test::click(piece);
    }
};

} // namespace parlour::mlstone
