#pragma once

#include "engine/common/result.h"
#include "engine/connect4/position.h"

#include <cstdint>
#include <vector>

namespace parlour::connect4 {

enum class MoveError : std::uint8_t { NoSuchColumn, ColumnFull, GameOver };

/// The position after a move that may be illegal.
[[nodiscard]] Result<Position, MoveError> tryMove(const Position& position, int column);

/// A start and legal moves from it.
struct Line {
    Position start{};
    std::vector<int> moves{};

    /// The start, then the position after each move.
    [[nodiscard]] std::vector<Position> positions() const;
    [[nodiscard]] Position end() const { return positions().back(); }

    bool operator==(const Line&) const = default;
};

} // namespace parlour::connect4
