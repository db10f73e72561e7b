#pragma once

#include "engine/connect4/position.h"

#include <cstdint>

namespace parlour::connect4 {

/// Enough for a position with a quick win in it, and under a tenth of a second.
inline constexpr std::uint64_t kGlanceNodes = 300'000;

/// With the opening books, no position on such a board keeps a person waiting.
[[nodiscard]] constexpr bool isQuicklySolved(Size size) {
    return size.area() <= 42 || size.width <= 5;
}

/// The books of these boards go far enough for every result to be worth its wait. So Perfect is exact from the start.
[[nodiscard]] constexpr bool isAlwaysSolved(Size size) {
    return isQuicklySolved(size) || size == Size{7, 7} || size == Size{6, 8};
}

/// The node limit (0 is none) for one exact score that a person waits for. The openings of boards without a book would
/// take hours, so there the coach gives up early and estimates.
[[nodiscard]] inline std::uint64_t exactNodeLimit(const Position& position) {
    constexpr int kUsuallySolvable = 42; // Empty cells.
    constexpr int kSometimesSolvable = 52;
    constexpr std::uint64_t kFullTry = 10'000'000;
    constexpr std::uint64_t kShortTry = 2'000'000;
    if (isQuicklySolved(position.size())) {
        return 0;
    }
    if (isAlwaysSolved(position.size()) || position.emptyCount() <= kUsuallySolvable) {
        return kFullTry;
    }
    return position.emptyCount() <= kSometimesSolvable ? kShortTry : kGlanceNodes;
}

} // namespace parlour::connect4
