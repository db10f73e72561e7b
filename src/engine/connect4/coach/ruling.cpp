#include "engine/connect4/coach/ruling.h"

#include "engine/connect4/coach/best_play.h"
#include "engine/connect4/coach/exact_reach.h"
#include "engine/connect4/coach/perfect_player.h"
#include "engine/connect4/coach/review.h"

#include <cassert>

namespace parlour::connect4 {
namespace {

/// Whether the position's result is better than the one that a move with this score has.
Result<bool, SolveError> hadBetterResult(const Position& position, int score, Solver& solver,
                                         const SolveControl& control) {
    if (score > 0) {
        return false;
    }
    return solver.scoresAtLeast(position, score == 0 ? 1 : 0, control);
}

Result<int, SolveError> replyIn(const Position& position, const Demand& demand, Solver& solver, Random& random,
                                const std::stop_token& stop) {
    if (demand.kind == Demand::Kind::Spar) {
        return perfectMove(position, solver, random, stop);
    }
    const Result<SolvedMove, SolveError> move = stubbornMove(position, solver, {stop});
    if (!move) {
        return move.error();
    }
    return move->column;
}

} // namespace

Result<Ruling, SolveError> ruleOn(const Position& position, int column, const Demand& demand, Solver& solver,
                                  Random& random, const std::stop_token& stop) {
    assert(!position.isOver() && position.canPlay(column));
    if (demand.kind == Demand::Kind::NoError) {
        const Result<MoveReview, SolveError> review = reviewMove(position, column, solver, stop);
        if (!review) {
            return review.error();
        }
        return Ruling{!review->isError(), review->played.worth, {}, review->refutation};
    }
    const Position next = position.played(column);
    const Result<int, SolveError> replyScore = solver.score(next, {stop});
    if (!replyScore) {
        return replyScore.error();
    }
    const Result<bool, SolveError> gaveAway = hadBetterResult(position, -*replyScore, solver, {stop});
    if (!gaveAway) {
        return gaveAway.error();
    }
    Ruling ruling{!*gaveAway, Worth::ofScore(position, -*replyScore)};
    if (demand.kind == Demand::Kind::WinInTime) {
        ruling.isRight = ruling.worth.kind == Worth::Kind::Win && ruling.worth.moves <= demand.moves;
    }
    if (!ruling.isRight) {
        ruling.refutation = refutationOf(position, column, solver, stop);
    } else if (demand.kind != Demand::Kind::KeepOnce && !next.isOver()) {
        const Result<int, SolveError> reply = replyIn(next, demand, solver, random, stop);
        if (!reply) {
            return reply.error();
        }
        ruling.reply = *reply;
    }
    return ruling;
}

} // namespace parlour::connect4
