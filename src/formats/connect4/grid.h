#pragma once

#include "engine/connect4/position.h"
#include "formats/common/parsed.h"
#include "formats/connect4/grid_style.h"

#include <optional>
#include <vector>

namespace parlour::connect4 {

/// Cells as a file gives them, before they are known to make a position.
struct Grid {
    struct Row {
        std::vector<std::optional<Player>> cells;
        int lineNumber = 0;
    };

    std::vector<Row> rows{}; ///< All of one length; from the top, unless they turn out to run otherwise.
    std::optional<Player> turn{};
};

Grid emptyGrid(Size size, int lineNumber);

/// Refusals that several forms share.
Problem wrongCellCount(qsizetype found, Size size, int lineNumber);
Problem severalGames(int lineNumber);

/// Checks the size, gravity, fours and disc counts. Where no layout is stated, discs float, and they rest in exactly
/// one other reading (bottom row first, or a column a line from the top), it takes that one and says so.
ReadResult<Position> toPosition(const Grid& grid, const GridStyle& style = {});

/// The rows from the top, in digits.
QStringList writeRows(const Position& position);

} // namespace parlour::connect4
