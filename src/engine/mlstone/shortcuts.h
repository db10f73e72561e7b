#pragma once

#include "engine/mlstone/rules.h"

// What spares a person choices that make no difference.

namespace parlour::mlstone {

/// A legal action's target, if that matters: a spell always names one, needed or not.
std::optional<Target> aimOf(const State& state, const Action& action);

/// The next ready creature with attack, on the enemy hero. Taunt may forbid it.
std::optional<Action> attackOnHero(const State& state);
/// That attack, or one on what guards the hero, or else End.
Action finishingAction(const State& state);
/// The side that wins by finishingAction() alone, in a later turn, while the other has nothing left to fight with.
std::optional<Side> certainWinner(const State& state);

} // namespace parlour::mlstone
