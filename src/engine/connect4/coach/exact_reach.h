#pragma once

#include "engine/connect4/position.h"

#include <cstdint>

namespace parlour::connect4 {

/// The node limit (0 is none) for one exact answer that a person waits for. The standard board is always solved; the
/// openings of larger boards would take hours, so there the coach gives up early and estimates.
[[nodiscard]] inline std::uint64_t exactNodeLimit(const Position& position) {
    constexpr int kMostEmptyCellsWorthATry = 40;
    constexpr std::uint64_t kFullTry = 10'000'000;
    constexpr std::uint64_t kGlance = 300'000;
    if (position.size() == Size{}) {
        return 0;
    }
    return position.emptyCount() <= kMostEmptyCellsWorthATry ? kFullTry : kGlance;
}

} // namespace parlour::connect4
