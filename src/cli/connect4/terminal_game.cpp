#include "cli/connect4/terminal_game.h"

#include "formats/connect4/grid.h"
#include "formats/connect4/move_string.h"

namespace parlour::connect4 {
namespace {

void show(const Position& position, Console& console) {
    const auto spaced = [](const QString& row) { return row.split(QString(), Qt::SkipEmptyParts).join(u' '); };
    console.print({});
    for (QString row : writeRows(position)) {
        console.print(spaced(row.replace(u'0', u'.').replace(u'1', u'X').replace(u'2', u'O')));
    }
    console.print(spaced(u"123456789"_qs.left(position.width())));
}

/// The position after the person's move; nothing if they leave.
std::optional<Position> askMove(const Position& position, Console& console) {
    while (true) {
        console.write(u"Your move as %1 (1 to %2, or q to quit): "_qs.arg(position.toMove() == Player::One ? "X" : "O")
                          .arg(position.width()));
        const QString answer = console.readLine().value_or("q").trimmed().toLower();
        if (answer == u"q" || answer == u"quit") {
            console.print({});
            return std::nullopt;
        }
        bool isNumber = false;
        const int number = answer.toShort(&isNumber);
        const Result<Position, MoveError> next = tryMove(position, number - 1);
        if (next) {
            return *next;
        }
        console.notice(isNumber ? describe(next.error(), number) : u"Type the number of a column."_qs);
    }
}

} // namespace

ExitStatus playOnTerminal(Position position, Adviser& adviser, Console& console) {
    const Player person = position.toMove();
    while (!position.isOver()) {
        if (position.toMove() == person) {
            show(position, console);
            const std::optional<Position> next = askMove(position, console);
            if (!next) {
                return ExitStatus::Success;
            }
            position = *next;
        } else if (const std::optional<RatedMove> move = adviser.bestMove(position)) {
            console.print(u"The computer plays column %1."_qs.arg(move->column + 1));
            position = position.played(move->column);
        } else {
            return ExitStatus::BadInput;
        }
    }
    show(position, console);
    if (position.winner()) {
        console.print(position.winner() == person ? "You win." : "The computer wins.");
    } else {
        console.print("The game is a tie.");
    }
    return ExitStatus::Success;
}

} // namespace parlour::connect4
