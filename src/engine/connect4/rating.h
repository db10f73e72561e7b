#pragma once

#include "engine/connect4/position.h"

namespace parlour::connect4 {

/// No rating is further from 0.
inline constexpr int kMaxRating = 9'999;

/// Judges an unfinished position without looking ahead. Positive is good for the player to move.
[[nodiscard]] int rate(const Position& position);

} // namespace parlour::connect4
