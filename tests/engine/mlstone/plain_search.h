#pragma once

#include "engine/mlstone/rules.h"

namespace parlour::mlstone {

/// The outcome with best play, from every legal action in every reachable state. It shares only the rules with the
/// solver: results spread backwards from the finished games, and whatever they never reach is a tie.
/// Open if more than `mostStates` can be reached.
Outcome plainOutcome(const State& start, int mostStates = kMaxNumber);

/// Whether the Player can force a win within `turns` turns, by plain recursion.
bool plainWinsWithin(const State& state, int turns);

} // namespace parlour::mlstone
