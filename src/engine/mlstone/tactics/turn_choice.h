#pragma once

#include "engine/common/random.h"
#include "engine/mlstone/rules.h"
#include "engine/mlstone/search/budget.h"
#include "engine/mlstone/search/rating.h"

// Greedy and the expert. They search in a Sandbox, so they cannot peek. A turn of theirs stops after an action that
// draws a card, and must then be planned on. The game must not be over.

namespace parlour::mlstone {

/// The rating of a game that is as good as won, but not proved to be.
inline constexpr Rating kSurest = 100'000;

struct RatedTurn {
    Turn turn;
    Rating rating = 0; ///< for the side that plays it: between -kSurest and kSurest, or kWon
};

/// A rating in points of attack or health, up to 999 either way.
Rating pointsOf(Rating rating);

/// The turn that leaves the best table, with no thought for the answer.
Turn planGreedily(const State& state, Budget& budget);
/// A win at once, or else the turn that does best against the enemy's answer, among those that leave it no sure win.
/// `effort` multiplies the turns that it weighs and its guesses at the hidden cards.
RatedTurn planExpertly(const State& state, Random& random, Budget& budget, int effort = 1);

/// What the expert thinks of a game for the side that has just ended its turn.
Rating appraise(const State& state, Random random, Budget& budget);
/// Plays a game out in a fraction of a millisecond, by the expert's ratings but without its search.
Outcome playHastily(const State& state, Random& random);

/// Legal actions up to the first one that draws a card, or up to the end of the game.
Turn untilDraw(State state, const Turn& turn);

} // namespace parlour::mlstone
