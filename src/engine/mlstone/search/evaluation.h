#pragma once

#include "engine/mlstone/search/position.h"
#include "engine/mlstone/search/rating.h"

namespace parlour::mlstone {

// Orders the turns that the solver tries, in tenths of a point of attack or health on the table.

Rating rateHero(int health);
Rating rateUnit(const Unit& unit);
Rating rateCard(const CardKind& card);
/// How well `side` stands, without looking ahead.
Rating rate(const Position& position, Side side);

} // namespace parlour::mlstone
