#pragma once

#include "engine/connect4/position.h"
#include "formats/common/parsed.h"
#include "formats/connect4/board_line.h"

namespace parlour::connect4 {

/// A row of the UCI connect-4 data set: 42 of `x`, `o` and `b`, column by column from the bottom, then the result.
bool isUciRow(const BoardLine& line);
ReadResult<Position> readUciRow(const BoardLine& line);

/// A Kaggle ConnectX observation: JSON whose "board" lists the cells, rows from the top.
ReadResult<Position> readConnectX(const QString& json);

} // namespace parlour::connect4
