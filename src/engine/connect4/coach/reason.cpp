#include "engine/connect4/coach/reason.h"

#include <algorithm>

namespace parlour::connect4 {
namespace {

/// The cells with which the player who has just moved wins next, if they cannot all be stopped.
Bitboard unstoppableThreats(const Position& after) {
    const Bitboard landing = after.landingCells();
    if ((after.threats(after.toMove()) & landing) != 0) {
        return 0;
    }
    const Bitboard threats = after.threats(opponent(after.toMove()));
    const Bitboard direct = threats & landing;
    if (cellCount(direct) >= 2) {
        return direct;
    }
    const Bitboard onTopOfTheBlock = threats & (direct << 1U);
    return onTopOfTheBlock != 0 ? direct | onTopOfTheBlock : 0;
}

/// Whether there are other moves, and all of them are proved to be worth less than `bound`.
bool othersAreProvedBelow(const Analysis& analysis, int column, Worth bound) {
    return analysis.moves.size() > 1 && std::ranges::all_of(analysis.moves, [&](const RatedMove& move) {
               return move.column == column || (move.worth.isProved() && move.worth.rank() < bound.rank());
           });
}

} // namespace

Reason explainBestMove(const Analysis& analysis) {
    const Position& position = analysis.position;
    const auto [column, worth] = analysis.best();
    const Player mover = position.toMove();
    const Position after = position.played(column);
    const Bitboard landing = position.bit(position.landingCell(column));
    const Bitboard opponentsThreats = position.threats(opponent(mover));

    if (after.hasFour(mover)) {
        return {Reason::Kind::WinsNow, after.cellsOf(after.fours(mover) & ~landing)};
    }
    if (const Bitboard threats = unstoppableThreats(after); threats != 0) {
        return {Reason::Kind::TwoThreats, after.cellsOf(threats)};
    }
    if ((opponentsThreats & landing) != 0) {
        const Bitboard four = position.withDisc(column, opponent(mover)).fours(opponent(mover));
        return {Reason::Kind::BlocksFour, position.cellsOf(four & ~landing)};
    }
    if (worth.isProved() && worth.kind != Worth::Kind::Loss && othersAreProvedBelow(analysis, column, Worth::tie())) {
        return {Reason::Kind::OnlyDefence};
    }
    const Bitboard gifts = opponentsThreats & (position.landingCells() << 1U);
    const bool losesAtOnce = (opponentsThreats & after.landingCells()) != 0;
    if (gifts != 0 && !losesAtOnce) {
        return {Reason::Kind::AvoidsGift, position.cellsOf(gifts)};
    }
    if (worth.kind == Worth::Kind::Win && othersAreProvedBelow(analysis, column, Worth::win(position.emptyCount()))) {
        return {Reason::Kind::OnlyWin};
    }
    return {};
}

} // namespace parlour::connect4
