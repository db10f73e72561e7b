#pragma once

#include "engine/common/random.h"
#include "engine/mlstone/search/budget.h"
#include "engine/mlstone/search/evaluation.h"

namespace parlour::mlstone {

struct RatedTurn {
    Turn turn;
    Rating rating = 0; ///< for the side that plays it
};

// Neither search peeks: with decks, each works on arrangements of the hidden cards that it makes up itself.
// The game must not be over.

/// The turn that leaves the best table, with no thought for the answer.
RatedTurn greedyTurn(const State& state, Random& random, Budget& budget);
/// The turn that does best against the enemy's answers, as deep as the budget allows.
RatedTurn expertTurn(const State& state, Random& random, Budget& budget);

} // namespace parlour::mlstone
