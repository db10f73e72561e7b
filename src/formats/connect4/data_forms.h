#pragma once

#include "engine/connect4/position.h"
#include "formats/common/parsed.h"
#include "formats/connect4/drawn/board_line.h"

namespace parlour::connect4 {

/// A row of the UCI connect-4 data set: 42 of `x`, `o` and `b`, column by column from the bottom, then the result.
bool isUciRow(const BoardLine& line);
ReadResult<Position> readUciRow(const BoardLine& line);

/// A row of Kaggle's data set: every cell as a number, rows from the top, then perhaps the winner.
bool isDataRow(const BoardLine& line, Size size);
/// `pos_01,pos_02,…`
bool isDataHeader(const BoardLine& line);
ReadResult<Position> readDataRow(const BoardLine& line, const BoardLine* header, Size size);

} // namespace parlour::connect4
