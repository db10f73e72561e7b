#include "engine/connect4/coach/review.h"

#include "engine/connect4/coach/analysis.h"
#include "engine/connect4/coach/best_play.h"
#include "engine/connect4/coach/exact_reach.h"
#include "engine/connect4/depth_search.h"

#include <cassert>

namespace parlour::connect4 {
namespace {

/// An estimated mistake loses more rating than a well-placed threat is worth.
constexpr int kMistakeInRating = 20;

MoveReview judge(RatedMove played, RatedMove best, bool exact) {
    const int lost = best.worth.rank() - played.worth.rank();
    if (lost <= 0) {
        return {played, played, Verdict::Best, exact};
    }
    const bool keepsResult =
        best.worth.kind == played.worth.kind && (best.worth.isProved() || lost <= kMistakeInRating);
    return {played, best, keepsResult ? Verdict::Good : Verdict::Mistake, exact};
}

Result<MoveReview, SolveError> reviewByEstimate(const Position& position, int column, int depth,
                                                const std::stop_token& stop) {
    const auto moves = DepthSearch(stop).rateMoves(position, depth);
    if (!moves) {
        return SolveError::Cancelled;
    }
    const Analysis analysis{position, *moves};
    return judge({column, analysis.worthOf(column).value_or(Worth{})}, analysis.best(), analysis.isExact());
}

Oversight oversightIn(const Position& position, const MoveReview& review) {
    constexpr int kShortWin = 3;
    const Worth best = review.best.worth;
    const Worth played = review.played.worth;
    if (review.verdict == Verdict::Best) {
        return Oversight::None;
    }
    // A win in 3 that takes one move longer is no oversight.
    if (best.kind == Worth::Kind::Win && best.moves <= kShortWin &&
        (best.moves < kShortWin || played != Worth::win(kShortWin + 1))) {
        return Oversight::MissedWin;
    }
    if (played == Worth::loss(1)) {
        return forcedBlock(position) ? Oversight::MissedBlock : Oversight::Gift;
    }
    constexpr int kMuchLonger = 5;
    if (best.kind == Worth::Kind::Loss && played.kind == Worth::Kind::Loss && played.moves <= kShortWin &&
        best.moves >= played.moves + kMuchLonger) {
        return Oversight::QuickLoss;
    }
    return Oversight::None;
}

} // namespace

Result<MoveReview, SolveError> reviewExactly(const Position& position, int column, Solver& solver,
                                             const SolveControl& control) {
    assert(!position.isOver() && position.canPlay(column));
    const Result<int, SolveError> reply = solver.score(position.played(column), control);
    if (!reply.ok()) {
        return reply.error();
    }
    const Result<SolvedMove, SolveError> best = solver.bestMove(position, control);
    if (!best.ok()) {
        return best.error();
    }
    return judge({column, Worth::ofScore(position, -reply.value())},
                 {best.value().column, Worth::ofScore(position, best.value().score)}, true);
}

Result<MoveReview, SolveError> reviewAtAGlance(const Position& position, int column, const std::stop_token& stop) {
    constexpr int kDepth = 6;
    auto review = reviewByEstimate(position, column, kDepth, stop);
    if (review.ok()) {
        review->oversight = oversightIn(position, *review);
    }
    return review;
}

Result<MoveReview, SolveError> reviewMove(const Position& position, int column, Solver& solver,
                                          const std::stop_token& stop) {
    auto review = reviewExactly(position, column, solver, {stop, exactNodeLimit(position)});
    if (!review.ok() && review.error() == SolveError::NodeLimit) {
        review = reviewByEstimate(position, column, DepthSearch::kDefaultDepth, stop);
    }
    if (!review.ok()) {
        return review;
    }
    review->oversight = oversightIn(position, *review);
    if (review->isError()) {
        review->refutation = refutationOf(position, column, solver, stop);
        review->betterLine = lineAfter(position, review->best.column, solver, stop);
    }
    if (stop.stop_requested()) {
        return SolveError::Cancelled;
    }
    return review;
}

Result<GameReview, SolveError> reviewSide(const Line& line, Player player, Solver& solver,
                                          const std::stop_token& stop) {
    const std::vector<Position> positions = line.positions();
    GameReview game(line.moves.size());
    for (auto index = game.size(); index-- > 0;) {
        const Position& position = positions[index];
        if (position.toMove() != player) {
            continue;
        }
        auto review = reviewExactly(position, line.moves[index], solver, {stop, exactNodeLimit(position)});
        if (!review.ok() && review.error() == SolveError::NodeLimit) {
            break;
        }
        if (!review.ok()) {
            return review.error();
        }
        review->oversight = oversightIn(position, *review);
        game[index] = *review;
    }
    return game;
}

std::optional<int> decidingMove(const GameReview& review) {
    for (auto index = review.size(); index-- > 0;) {
        const std::optional<MoveReview>& move = review[index];
        if (!move || !move->exact) {
            return std::nullopt;
        }
        if (move->verdict == Verdict::Mistake) {
            return static_cast<int>(index);
        }
    }
    return std::nullopt;
}

std::optional<int> Accuracy::percent() const {
    return moves() == 0 ? std::nullopt : std::optional(100 * (best + good) / moves());
}

Accuracy accuracyOf(const GameReview& review, Player starter, Player player) {
    Accuracy accuracy;
    for (std::size_t index = player == starter ? 0 : 1; index < review.size(); index += 2) {
        const std::optional<MoveReview>& move = review[index];
        accuracy.isExact = accuracy.isExact && (!move || move->exact);
        if (move && move->isError()) {
            ++accuracy.errors;
        } else if (move) {
            ++(move->verdict == Verdict::Best ? accuracy.best : accuracy.good);
        }
    }
    return accuracy;
}

} // namespace parlour::connect4
