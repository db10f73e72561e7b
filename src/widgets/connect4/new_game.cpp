#include "widgets/connect4/new_game.h"

#include "engine/connect4/coach/exact_reach.h"
#include "library/profile.h"
#include "models/connect4/last_choices.h"
#include "models/connect4/model.h"
#include "models/connect4/wording.h"
#include "ui_new_game_more.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/new_game/choice_card.h"
#include "widgets/common/new_game/new_game_page.h"
#include "widgets/connect4/board/pieces.h"

namespace parlour::connect4 {
namespace {

Participant opponentIn(const QComboBox& opponents) {
    return *Participant::fromCode(opponents.currentData().toString());
}

QString describeOpponent(const Participant& opponent, Size board) {
    const std::optional<Level> level = levelOf(opponent);
    if (!level) {
        return NewGame::tr("A solver that you have added.");
    }
    if (*level == Level::Perfect && !isAlwaysSolved(board)) {
        return NewGame::tr(
            "On a board this large, Perfect has to estimate early moves. You will see when it is exact.");
    }
    const QStringList texts{NewGame::tr("Beginner takes a win that it sees, but often misses your threats."),
                            NewGame::tr("Easy blocks your threats, but does not plan ahead."),
                            NewGame::tr("Medium sees simple traps, and sets some."),
                            NewGame::tr("Hard looks several moves ahead."),
                            NewGame::tr("Expert looks far ahead and seldom slips."),
                            NewGame::tr("Perfect never makes a mistake.")};
    return texts[static_cast<int>(*level)];
}

QComboBox* makeOpponents(const Model& model, const Participant& last) {
    auto* opponents = new QComboBox;
    opponents->setObjectName("opponent");
    opponents->setAccessibleName(NewGame::tr("Level"));
    for (const Level level : kLevels) {
        opponents->addItem(Wording::level(level), computerAt(level).code());
    }
    for (const QString& name : model.programs().names()) {
        opponents->addItem(NewGame::tr("Solver: %1").arg(name), ProgramShelf::seated(name).code());
    }
    opponents->setCurrentIndex(std::max(0, opponents->findData(last.code())));
    return opponents;
}

} // namespace

void NewGame::offer(NewGamePage& page, Model& model, const std::function<void(Size)>& playByMessage) {
    const LastChoices last = LastChoices::recall(model.profile());
    auto* more = new QWidget;
    Ui::NewGameMore ui;
    ui.setupUi(more);
    page.more().addRow(more);
    for (QComboBox* colours : {ui.colour, ui.starter}) {
        for (const Player player : {Player::One, Player::Two}) {
            colours->addItem(discIcon(player), Wording::colour(player));
        }
    }
    ui.colour->setCurrentIndex(last.ownSeat());
    ui.starter->setCurrentIndex(seatOf(last.start.toMove()));
    ui.columns->setValue(last.start.width());
    ui.rows->setValue(last.start.height());

    const auto board = [ui] { return Size{ui.columns->value(), ui.rows->value()}; };
    QObject::connect(ui.playByMessage, &QPushButton::clicked, more, [playByMessage, board] { playByMessage(board()); });
    const auto opening = [ui, board] { return Position(board(), playerIn(ui.starter->currentIndex())); };
    QComboBox* opponents = makeOpponents(model, last.opponent());
    const auto seats = [ui, opponents, &model] {
        Seats chosen{opponentIn(*opponents), opponentIn(*opponents)};
        chosen[ui.colour->currentIndex()] = model.profile().person().seated();
        return chosen;
    };
    ChoiceCard* card = page.addLarge({"playComputer",
                                      tr("The Computer"),
                                      {},
                                      themedIcon("computer", &Theme::accent),
                                      [&model, opening, seats] {
                                          model.startChosenGame({opening(), seats()});
                                          return true;
                                      },
                                      opponents});
    const auto describe = [card, opponents, board] {
        // The size is behind More, and is remembered from the last game.
        const QString size = board() == Size{} ? QString() : tr("Board: %1×%2.").arg(board().width).arg(board().height);
        card->setSummary(Wording::sentences({size, describeOpponent(opponentIn(*opponents), board())}));
    };
    QObject::connect(opponents, &QComboBox::currentIndexChanged, card, describe);
    for (const QSpinBox* side : {ui.columns, ui.rows}) {
        QObject::connect(side, &QSpinBox::valueChanged, card, describe);
    }
    describe();
    page.addTwoPlayers(model.anyMatch().header(), [&model, opening](const Seats& two) {
        model.startChosenGame({opening(), two});
        return true;
    });
}

} // namespace parlour::connect4
