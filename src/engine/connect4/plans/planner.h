#pragma once

#include "engine/connect4/exact/solver.h"
#include "engine/connect4/plans/plan.h"

#include <optional>
#include <vector>

namespace parlour::connect4 {

/// A short plan for the position's true result, proved against every reply; nothing if the position is lost or none is
/// found. The game must not be over. `control` bounds the solving that comes first. The search itself is a fixed amount
/// of work, about half a second at most, and gives the same plan every time.
[[nodiscard]] Result<std::optional<Plan>, SolveError> findPlan(const Position& position, Solver& solver,
                                                               const SolveControl& control = {});

/// The same search, for a plan that begins with one of `columns`. Each of them wins, or else each holds a tie.
[[nodiscard]] std::optional<Plan> searchPlan(const Position& position, const std::vector<int>& columns, bool wins,
                                             const std::stop_token& stop = {});

/// Whether the plan gives its result against every reply, and every choice that it leaves open.
[[nodiscard]] bool isProved(const Plan& plan);

} // namespace parlour::connect4
