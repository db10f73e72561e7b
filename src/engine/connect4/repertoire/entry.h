#pragma once

#include "engine/connect4/plans/plan.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace parlour::connect4 {

/// What a repertoire has for one position with Red to move.
struct RepertoireMove {
    int column = 0;
    std::optional<Plan> plan{}; ///< It begins with that column, and ends the branch.

    [[nodiscard]] int factCount() const { return plan ? plan->factCount() : 1; }
    [[nodiscard]] RepertoireMove mirrored() const;
};

struct RepertoireEntry {
    std::string moves{}; ///< From the empty 7x6 board, a digit from 1 each.
    RepertoireMove move{};

    /// `MOVES COLUMN`, and for a plan `/ PAIRS / ORDER` after it, as in "4141 4 / a3a4 b1c1 / c3 d5".
    [[nodiscard]] std::string toLine() const;
    [[nodiscard]] static std::optional<RepertoireEntry> fromLine(std::string_view line);
};

/// The 7x6 board after these digits; nothing if one cannot be played.
[[nodiscard]] std::optional<Position> positionAfter(std::string_view moves);

/// Shared by a 7x6 position and its mirror image, and by no other.
[[nodiscard]] std::uint64_t mirrorlessKey(const Position& position);
/// Of a position and its mirror image, true for exactly one, unless they are the same.
[[nodiscard]] bool isMirrored(const Position& position);

} // namespace parlour::connect4
