#pragma once

#include "cli/common/console.h"
#include "engine/common/random.h"
#include "engine/connect4/coach/review.h"
#include "engine/connect4/exact/solver.h"
#include "engine/connect4/plans/plan.h"
#include "engine/connect4/worth.h"

#include <optional>

namespace parlour::connect4 {

/// The searches, for the terminal: a long one shows its progress, and one that fails says why and gives nothing.
class Adviser {
public:
    /// Without a depth, bestMove() searches exhaustively, as the others always do.
    Adviser(Console& console, const SolverOptions& options, std::optional<int> depth);

    /// From now on chance decides between moves that are as good, or by a search to a depth nearly so.
    void varyPlay(std::uint64_t seed) { m_variety.emplace(seed); }

    std::optional<RatedMove> bestMove(const Position& position);
    /// One line of JSON, which is `null` without a plan.
    std::optional<QString> planText(const Position& position);
    std::optional<int> score(const Position& position);
    /// The score that the player to move gets by playing this column.
    std::optional<int> score(const Position& position, int column);
    std::optional<MoveReview> review(const Position& position, int column);

private:
    SolveControl control() const;
    template <class Value>
    std::optional<Value> accept(const Result<Value, SolveError>& result) const;

    Console& m_console;
    Solver m_solver;
    std::size_t m_megabytes;
    std::optional<int> m_depth;
    std::optional<Random> m_variety;
};

/// `4 win in 3`, `4 lose in 2`, `4 tie` or `4 rating +12`.
QString inWords(const RatedMove& move, Player mover);

/// As `--plan` prints it.
QString planJson(const Plan& plan);

} // namespace parlour::connect4
