#pragma once

#include "engine/common/random.h"
#include "engine/mlstone/events.h"

namespace parlour::mlstone {

/// A small game under way, with abilities, cards of one name, and cards without attack.
State smallRandomState(Random& random, int mostCards = 3);
/// The same with decks, so short that they run out.
State smallDeckState(Random& random);
/// A small game whose cards and tokens have random effects, sensible or not, that may differ between the sides.
State wildState(Random& random, int mostCards = 4);
/// The same with heroes whose powers and rules are as random.
State wildHeroesState(Random& random);

} // namespace parlour::mlstone
