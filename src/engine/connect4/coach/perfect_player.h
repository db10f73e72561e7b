#pragma once

#include "engine/common/random.h"
#include "engine/common/result.h"
#include "engine/connect4/exact/solver.h"

#include <stop_token>

namespace parlour::connect4 {

/// A move that keeps a win or a tie, though not always the quickest. That takes far less search than a score does.
[[nodiscard]] Result<int, SolveError> soundMove(const Position& position, Solver& solver, const SolveControl& control);

/// A move that never gives away a win or a tie. With a win it takes one of the quickest; without, it takes the move
/// after which a person is likeliest to slip. Where the score is out of reach it is a soundMove().
[[nodiscard]] Result<int, SolveError> perfectMove(const Position& position, Solver& solver, Random& random,
                                                  const std::stop_token& stop = {});

} // namespace parlour::connect4
