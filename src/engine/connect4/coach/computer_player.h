#pragma once

#include "engine/common/random.h"
#include "engine/common/result.h"
#include "engine/connect4/exact/solver.h"
#include "engine/connect4/players.h"
#include "engine/connect4/position.h"

#include <stop_token>

namespace parlour::connect4 {

struct ComputerMove {
    int column = 0;
    bool isExact = false; ///< Proved to give away neither a win nor a tie.
};

/// The computer's move in a game that is not over. Every level varies its play with `random`.
/// Perfect plays like Expert while an exact answer is out of reach; only Perfect can run out of memory.
[[nodiscard]] Result<ComputerMove, SolveError> chooseMove(const Position& position, Level level, Solver& solver,
                                                          Random& random, const std::stop_token& stop = {});

} // namespace parlour::connect4
