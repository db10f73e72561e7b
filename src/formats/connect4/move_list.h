#pragma once

#include "engine/connect4/line.h"
#include "formats/common/parsed.h"
#include "formats/connect4/drawn/board_line.h"

namespace parlour::connect4 {

/// A whole game on one line: a move string and perhaps its score, columns apart, or a link.
bool isMoveRecord(const BoardLine& line);
ReadResult<Line> readMoveRecord(const BoardLine& line, Size size);

/// Moves that may go on in the next line: numbered ones, cells such as `d1`, or a single column.
bool isListedMoves(const BoardLine& line);
ReadResult<Line> readListedMoves(const BoardLines& lines, Size size);

} // namespace parlour::connect4
