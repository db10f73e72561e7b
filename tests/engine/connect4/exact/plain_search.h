#pragma once

#include "engine/common/random.h"
#include "engine/connect4/position.h"

#include <string>
#include <string_view>

// The yardstick for the exact solver: a search that knows the rules and nothing else, and positions to try it on.
namespace parlour::connect4::test {

[[nodiscard]] bool plainlyScoresAtLeast(const Position& position, int bound);
[[nodiscard]] int plainScore(const Position& position);

/// An unfinished position with this many empty cells and no win at once. Either player may be to move, the disc counts
/// are often uneven, and the columns are often of very different heights.
[[nodiscard]] Position randomPosition(Random& random, Size size, int emptyCells);
/// The standard board one time in three, and otherwise any.
[[nodiscard]] Size randomSize(Random& random);

/// The position after moves such as "4453".
[[nodiscard]] Position afterMoves(std::string_view moves, Size size = {});
/// For the message of a failed test.
[[nodiscard]] std::string picture(const Position& position);

} // namespace parlour::connect4::test
