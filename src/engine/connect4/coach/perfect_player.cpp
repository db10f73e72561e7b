#include "engine/connect4/coach/perfect_player.h"

#include "engine/connect4/coach/exact_reach.h"
#include "engine/connect4/depth_search.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace parlour::connect4 {
namespace {

/// A person is taken to see this many moves ahead, and to favour a move e times as much for each kTaste of rating.
constexpr int kPersonDepth = 3;
constexpr double kTaste = 12.0;
/// Replies that a person would hardly consider are not worth solving.
constexpr double kLeastAppeal = 0.05;
constexpr std::uint64_t kNodesPerReply = 50'000;
/// Chance decides between moves whose traps are nearly as good.
constexpr double kVariety = 0.1;

/// Whether the player to move scores at least `bound` by playing this column.
Result<bool, SolveError> moveScoresAtLeast(const Position& position, int column, int bound, Solver& solver,
                                           const SolveControl& control) {
    const Result<bool, SolveError> refuted = solver.scoresAtLeast(position.played(column), 1 - bound, control);
    if (!refuted.ok()) {
        return refuted;
    }
    return !refuted.value();
}

/// The chance that a person to move, who can score at least `bound`, plays a move that does not.
double slipChance(const Position& position, int bound, Solver& solver, const std::stop_token& stop) {
    if (position.isOver()) {
        return 0;
    }
    const std::vector<RatedMove> replies =
        DepthSearch().rateMoves(position, kPersonDepth).value_or(std::vector<RatedMove>{});
    const int bestRank =
        std::ranges::max(replies, {}, [](const RatedMove& move) { return move.worth.rank(); }).worth.rank();
    double total = 0;
    double slips = 0;
    for (const RatedMove& reply : replies) {
        const double appeal = std::exp((reply.worth.rank() - bestRank) / kTaste);
        if (appeal < kLeastAppeal) {
            continue;
        }
        const auto holds = moveScoresAtLeast(position, reply.column, bound, solver, {stop, kNodesPerReply});
        total += appeal;
        // A reply that is hard to solve is as hard for a person to judge.
        if (!holds.ok()) {
            slips += appeal / 2;
        } else if (!holds.value()) {
            slips += appeal;
        }
    }
    return slips / total;
}

/// The moves that lose no sooner than a person would notice, or else the one that holds out longest.
std::vector<int> unobviousLosses(const Position& position, int longestDefence) {
    std::vector<int> columns;
    for (const RatedMove& move :
         DepthSearch().rateMoves(position, kPersonDepth + 1).value_or(std::vector<RatedMove>{})) {
        if (!move.worth.isProved()) {
            columns.push_back(move.column);
        }
    }
    return columns.empty() ? std::vector{longestDefence} : columns;
}

/// The moves that score as much as the best. One that cannot be settled within the limit is left out.
std::vector<int> equallyGood(const Position& position, SolvedMove best, Solver& solver, const SolveControl& control) {
    std::vector<int> columns{best.column};
    for (const int column : position.legalMoves()) {
        if (column == best.column) {
            continue;
        }
        if (const auto good = moveScoresAtLeast(position, column, best.score, solver, control);
            good.ok() && good.value()) {
            columns.push_back(column);
        }
    }
    return columns;
}

int trickiest(const Position& position, const std::vector<int>& columns, int opponentsBound, Solver& solver,
              Random& random, const std::stop_token& stop) {
    int best = columns.front();
    double bestChance = -1;
    for (const int column : columns) {
        const double chance =
            slipChance(position.played(column), opponentsBound, solver, stop) + (kVariety * random.unit());
        if (chance > bestChance) {
            best = column;
            bestChance = chance;
        }
    }
    return best;
}

/// The first of these columns to be shown to score at least `bound`, which one of them does. They take turns, with ever
/// more nodes, so that a hard one does not hold up an easy one.
Result<int, SolveError> firstToReach(const Position& position, const std::vector<RatedMove>& moves, int bound,
                                     Solver& solver, const SolveControl& control) {
    for (std::uint64_t nodes = kNodesPerReply; control.nodeLimit == 0 || nodes <= control.nodeLimit; nodes *= 4) {
        for (const RatedMove& move : moves) {
            const auto reaches = moveScoresAtLeast(position, move.column, bound, solver, {control.stop, nodes});
            if (reaches.ok() && reaches.value()) {
                return move.column;
            }
            if (!reaches.ok() && reaches.error() != SolveError::NodeLimit) {
                return reaches.error();
            }
        }
    }
    return SolveError::NodeLimit;
}

} // namespace

Result<int, SolveError> soundMove(const Position& position, Solver& solver, const SolveControl& control) {
    constexpr int kOrderingDepth = 8;
    std::optional<std::vector<RatedMove>> moves = DepthSearch(control.stop).rateMoves(position, kOrderingDepth);
    if (!moves) {
        return SolveError::Cancelled;
    }
    std::ranges::stable_sort(*moves, std::greater(), [](const RatedMove& move) { return move.worth.rank(); });
    for (const int bound : {1, 0}) {
        const Result<bool, SolveError> canReach = solver.scoresAtLeast(position, bound, control);
        if (!canReach.ok()) {
            return canReach.error();
        }
        if (canReach.value()) {
            return firstToReach(position, *moves, bound, solver, control);
        }
    }
    return moves->front().column;
}

Result<int, SolveError> perfectMove(const Position& position, Solver& solver, Random& random,
                                    const std::stop_token& stop) {
    const SolveControl control{stop, exactNodeLimit(position)};
    const Result<SolvedMove, SolveError> solved = solver.bestMove(position, control);
    if (!solved.ok() && solved.error() == SolveError::NodeLimit) {
        return soundMove(position, solver, {stop, isAlwaysSolved(position.size()) ? 0 : control.nodeLimit});
    }
    if (!solved.ok()) {
        return solved.error();
    }
    const SolvedMove best = solved.value();
    const bool isLost = best.score < 0;
    const std::vector<int> columns =
        isLost ? unobviousLosses(position, best.column) : equallyGood(position, best, solver, control);
    const int column = best.score > 0 || columns.size() == 1
                           ? random.pick(columns)
                           : trickiest(position, columns, isLost ? 1 : 0, solver, random, stop);
    if (stop.stop_requested()) {
        return SolveError::Cancelled;
    }
    return column;
}

} // namespace parlour::connect4
