#pragma once

#include "engine/connect4/position.h"

#include <cstdint>

namespace parlour::connect4 {

/// Enough for a position with a quick win in it, and about a tenth of a second.
inline constexpr std::uint64_t kGlanceNodes = 300'000;

/// The node limit (0 is none) for one exact answer that a person waits for. The standard board is always solved; the
/// openings of larger boards would take hours, so there the coach gives up early and estimates.
[[nodiscard]] inline std::uint64_t exactNodeLimit(const Position& position) {
    constexpr int kUsuallySolvable = 42; // Empty cells.
    constexpr int kSometimesSolvable = 52;
    constexpr std::uint64_t kFullTry = 10'000'000;
    constexpr std::uint64_t kShortTry = 2'000'000;
    if (position.size() == Size{}) {
        return 0;
    }
    if (position.emptyCount() <= kUsuallySolvable) {
        return kFullTry;
    }
    return position.emptyCount() <= kSometimesSolvable ? kShortTry : kGlanceNodes;
}

} // namespace parlour::connect4
