#include "engine/connect4/coach/review.h"

#include "engine/connect4/coach/analysis.h"
#include "engine/connect4/coach/exact_reach.h"
#include "engine/connect4/depth_search.h"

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

Result<MoveReview, SolveError> reviewByEstimate(const Position& position, int column, const std::stop_token& stop) {
    const auto moves = DepthSearch(stop).rateMoves(position, DepthSearch::kDefaultDepth);
    if (!moves) {
        return SolveError::Cancelled;
    }
    const Analysis analysis{position, *moves};
    return judge({column, analysis.worthOf(column).value_or(Worth{})}, analysis.best(), analysis.isExact());
}

} // namespace

Result<MoveReview, SolveError> reviewExactly(const Position& position, int column, Solver& solver,
                                             const SolveControl& control) {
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

Result<MoveReview, SolveError> reviewMove(const Position& position, int column, Solver& solver,
                                          const std::stop_token& stop) {
    const auto review = reviewExactly(position, column, solver, {stop, exactNodeLimit(position)});
    if (!review.ok() && review.error() == SolveError::NodeLimit) {
        return reviewByEstimate(position, column, stop);
    }
    return review;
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

} // namespace parlour::connect4
