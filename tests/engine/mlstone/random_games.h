#pragma once

#include "engine/common/random.h"
#include "engine/mlstone/rules.h"

namespace parlour::mlstone {

/// A small game under way, with abilities, cards of one name, and cards without attack.
State smallRandomState(Random& random, int mostCards = 3);
/// The same with decks, so short that they run out.
State smallDeckState(Random& random);

/// The state after legal actions.
State after(State state, const Turn& actions);

} // namespace parlour::mlstone
