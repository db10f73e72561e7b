#include "cli/connect4/terminal_game.h"

#include "formats/connect4/grid.h"
#include "formats/connect4/move_string.h"
#include "language/common/literals.h"

#include <algorithm>

namespace parlour::connect4 {
namespace {

void show(const Position& position, Console& console) {
    const auto spaced = [](const QString& row) { return row.split(QString(), Qt::SkipEmptyParts).join(u' '); };
    console.print({});
    for (QString row : writeRows(position)) {
        console.print(spaced(row.replace(u'0', u'.').replace(u'1', u'X').replace(u'2', u'O')));
    }
    console.print(spaced(u"123456789"_s.left(position.width())));
}

MatchBase::Refusal playColumn(Match<Rules>& match, int number) {
    const Result<Position, QString> next = Rules::apply(match.state(), number - 1);
    return next ? match.play(number - 1) : next.error();
}

/// Asks until the person has moved or given up. False if they leave.
bool takeTurn(Match<Rules>& match, Console& console) {
    const Position position = match.state();
    show(position, console);
    while (true) {
        console.write(u"Your move as %1 (1 to %2, or q to quit): "_s.arg(position.toMove() == Player::One ? "X" : "O")
                          .arg(position.width()));
        const QString answer = console.readLine().value_or("q").trimmed().toLower();
        if (answer == u"q" || answer == u"quit") {
            console.print({});
            return false;
        }
        if (answer == u"give up") {
            match.giveUp(match.seatToMove());
            return true;
        }
        bool isNumber = false;
        const int number = answer.toShort(&isNumber);
        const MatchBase::Refusal refusal = isNumber ? playColumn(match, number) : u"Type the number of a column."_s;
        if (!refusal) {
            return true;
        }
        console.notice(*refusal);
    }
}

QString opponentsName(const Participant& opponent) {
    if (opponent.isComputer()) {
        return u"The computer"_s;
    }
    if (opponent.kind == Participant::Kind::Program) {
        return u"The program"_s;
    }
    return opponent.name.isEmpty() ? u"Your friend"_s : opponent.name;
}

} // namespace

Level levelNear(int depth) {
    constexpr std::array kLeastDepths{2, 4, 7, 12};
    return kLevels.at(std::ranges::upper_bound(kLeastDepths, depth) - kLeastDepths.begin());
}

ExitStatus playOnTerminal(Match<Rules>& match, Console& console, const MatchRunner& run) {
    const QObject listener;
    QObject::connect(&match, &MatchBase::moved, &listener, [&](NodeId node) {
        const Participant& mover = match.header().seats[match.record().seatToMoveAt(match.shape().parent(node))];
        if (!mover.isPerson()) {
            console.print(u"%1 plays column %2."_s.arg(opponentsName(mover), match.record().codeAt(node)));
        }
    });
    const ExitStatus status = run(match, console, [&] { return takeTurn(match, console); });
    if (match.isOver()) {
        const int person = match.header().solePerson().value_or(0);
        show(match.state(), console);
        if (match.winner() == Winner::Nobody) {
            console.print("The game is a tie.");
        } else {
            console.print(match.winner() == winnerIn(person)
                              ? u"You win."_s
                              : opponentsName(match.header().seats[otherSeat(person)]) + " wins.");
        }
    }
    return status;
}

ExitStatus playOnTerminal(const Position& start, const Participant& other, const ColumnChooser& choose,
                          Console& console) {
    Seats seats{other, other};
    seats[seatOf(start.toMove())] = personAtTerminal(console);
    Record record(start, seats);
    record.header.assisted = start.discCount() > 0;
    Match<Rules> match(std::move(record), [&choose](const Participant& /*other*/) {
        return std::make_unique<InstantSeat<Rules>>([&choose](const Position& view) -> Seat<Rules>::Answer {
            const Result<int, QString> column = choose(view);
            return column ? Seat<Rules>::Answer(std::vector{*column}) : column.error();
        });
    });
    return playOnTerminal(match, console);
}

ExitStatus playOnTerminal(const Position& start, Level level, Adviser& adviser, Console& console) {
    const auto choose = [&adviser](const Position& position) -> Result<int, QString> {
        if (const std::optional<RatedMove> move = adviser.bestMove(position)) {
            return move->column;
        }
        // The adviser has said why.
        return QString();
    };
    return playOnTerminal(start, computerAt(level), choose, console);
}

} // namespace parlour::connect4
