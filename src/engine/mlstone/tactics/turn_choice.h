#pragma once

#include "engine/mlstone/search/expert.h"

// The opponents for games with effects. They play through the rules in a Sandbox, so they cannot peek. A turn of
// theirs stops after an action that draws a card, and must then be planned on. The game must not be over.

namespace parlour::mlstone {

/// The turn that leaves the best table, with no thought for the answer.
RatedTurn planGreedily(const State& state, Budget& budget);
/// Of the best-looking turns, the one that does best against the enemy's answer, over guesses at the hidden cards.
RatedTurn planExpertly(const State& state, Random& random, Budget& budget);

/// What the expert thinks of a game for the side that has just ended its turn.
Rating appraise(const State& state, Random random, Budget& budget);

/// Legal actions up to the first one that draws a card, or up to the end of the game.
Turn untilDraw(State state, const Turn& turn);

} // namespace parlour::mlstone
