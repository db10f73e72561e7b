#pragma once

#include "engine/common/random.h"
#include "engine/common/result.h"
#include "engine/connect4/exact/solver.h"

#include <optional>
#include <stop_token>

namespace parlour::connect4 {

/// The player to move wins in exactly `moves`, and no first move but `solution` wins at all.
struct Puzzle {
    static constexpr int kFewestMoves = 2;
    static constexpr int kMostMoves = 6;

    Position position{};
    int moves = 0;
    int solution = 0;
};

/// Finds a puzzle on the standard board in games between weak players, and proves it.
[[nodiscard]] Result<Puzzle, SolveError> makePuzzle(int moves, Solver& solver, Random& random,
                                                    const std::stop_token& stop = {});

/// The reply that holds out longest, in a game that is not over; nothing if the attacker no longer wins within
/// `movesLeft`.
[[nodiscard]] Result<std::optional<int>, SolveError> defendPuzzle(const Position& position, int movesLeft,
                                                                  Solver& solver, const std::stop_token& stop = {});

} // namespace parlour::connect4
