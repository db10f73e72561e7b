#pragma once

#include "engine/mlstone/search/position.h"

namespace parlour::mlstone {

/// Ratings are in tenths of a point of attack or health on the table.
using Rating = std::int64_t;
/// The rating of a won game; far above anything that cards can add up to.
inline constexpr Rating kWon = Rating{1} << 50U;

constexpr bool isDecided(Rating rating) {
    return rating > kWon / 2 || rating < -kWon / 2;
}

enum class Judgement : std::uint8_t {
    Plain,   ///< adds up health and the numbers on the table
    Careful, ///< also values cards in hand, and a hero's last points of health above its first
};

Rating rateHero(int health);
Rating rateUnit(const Unit& unit);
Rating rateCard(const CardKind& card);
/// How well `side` stands, without looking ahead.
Rating rate(const Position& position, Side side, Judgement judgement);

} // namespace parlour::mlstone
