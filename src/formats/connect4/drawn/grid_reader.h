#pragma once

#include "engine/connect4/position.h"
#include "formats/common/parsed.h"
#include "formats/connect4/drawn/board_line.h"

namespace parlour::connect4 {

/// Reads a board drawn as rows, in digits or letters, with or without a turn, titles, labels and borders.
ReadResult<Position> readGrid(const BoardLines& lines, const GridStyle& style = {});

/// The numbers of the lines that make the first board: its rows, sound or not, and the last line that names a turn.
QSet<int> linesOfBoard(const BoardLines& lines, const GridStyle& style);

} // namespace parlour::connect4
