#pragma once

#include "engine/common/random.h"
#include "engine/connect4/exact/solver.h"
#include "engine/connect4/line.h"
#include "engine/connect4/worth.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace parlour::connect4 {

/// What an exercise asks of the player to move.
struct Demand {
    enum class Kind : std::uint8_t {
        WinInTime, ///< Make four within `moves`, against the longest defence.
        KeepOnce,  ///< One move that keeps the position's result.
        NoError,   ///< One move that a review would not mark.
        PlayOut,   ///< Keep the result to the end, against the longest defence.
        Spar,      ///< The same against Perfect, who varies and sets traps.
    };

    Kind kind = Kind::KeepOnce;
    int moves = 0;

    [[nodiscard]] bool isOneMove() const { return kind == Kind::KeepOnce || kind == Kind::NoError; }
};

/// What the solver says of a move in an exercise.
struct Ruling {
    bool isRight = false;
    Worth worth{};                 ///< Of the move.
    std::optional<int> reply{};    ///< To a right move, if the exercise goes on.
    std::vector<int> refutation{}; ///< Of a wrong move: see refutationOf().
};

/// `demand.moves` counts from this position, which must not be over.
[[nodiscard]] Result<Ruling, SolveError> ruleOn(const Position& position, int column, const Demand& demand,
                                                Solver& solver, Random& random, const std::stop_token& stop = {});

} // namespace parlour::connect4
