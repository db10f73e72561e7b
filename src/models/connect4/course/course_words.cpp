#include "models/connect4/course/course_words.h"

#include "engine/connect4/exact/opening_book.h"
#include "engine/connect4/threats.h"
#include "formats/connect4/book_resource.h"
#include "models/connect4/wording.h"

namespace parlour::connect4 {
namespace {

/// As far as the opening book can tell.
bool isOnlyWin(const Position& position, int column) {
    return std::ranges::all_of(position.legalMoves(), [&](int other) {
        return other == column || builtInBook()->find(position.played(other)).value_or(-1) >= 0;
    });
}

} // namespace

QString CourseWords::defence(const Moves& branch, std::size_t skipped) {
    QStringList cells;
    Position position;
    for (std::size_t ply = 0; ply < branch.size(); ++ply) {
        if (ply >= skipped && position.toMove() == Player::Two) {
            cells << Wording::cell(position.landingCell(branch[ply]));
        }
        position = position.played(branch[ply]);
    }
    return cells.join(QStringLiteral(", "));
}

QString CourseWords::danger(const Position& position) {
    const Bitboard cells = immediateThreats(position, Player::Two);
    return cells == 0
               ? QString()
               : tr("You must block at %1, or Yellow makes four.").arg(Wording::cell(position.cellsOf(cells).front()));
}

QString CourseWords::effect(const Position& position, int column) {
    const Position next = position.played(column);
    const auto first = [&](Bitboard cells) { return Wording::cell(position.cellsOf(cells).front()); };
    const Bitboard made = next.threats(Player::One) & ~position.threats(Player::One);
    const Bitboard denied =
        position.withDisc(column, Player::Two).threats(Player::Two) & ~position.threats(Player::Two);
    if (safeMoves(next) == 0) {
        return tr("After it Yellow cannot stop four.");
    }
    if (const Bitboard now = immediateThreats(next, Player::One); now != 0) {
        return tr("It forces Yellow to block at %1.").arg(first(now));
    }
    if (made != 0) {
        return tr("It makes a threat at %1.").arg(first(made));
    }
    if (denied != 0) {
        return tr("There Yellow would make a threat at %1.").arg(first(denied));
    }
    return isOnlyWin(position, column) ? tr("No other column wins.") : QString();
}

QString CourseWords::reason(const Position& position, int column, const std::optional<Purpose>& purpose) {
    if (!purpose || safeMoves(position.played(column)) == 0) {
        return effect(position, column);
    }
    const bool isPart = std::ranges::count(purpose->four, position.landingCell(column)) > 0;
    const QString four = (isPart ? tr("It builds the four from %1 to %2.") : tr("You play for the four from %1 to %2."))
                             .arg(Wording::cell(purpose->four.front()), Wording::cell(purpose->four.back()));
    const QString last = purpose->onOwnRow && purpose->cell.row > 0
                             ? tr("It mostly ends at %1, on one of your odd rows.")
                             : tr("It mostly ends at %1.");
    return Wording::sentences({effect(position, column), four, last.arg(Wording::cell(purpose->cell))});
}

} // namespace parlour::connect4
