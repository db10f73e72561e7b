#pragma once

#include "formats/connect4/drawn/board_line.h"

namespace parlour::connect4 {

/// Settles what only all the lines together can tell: which blanks are cells, which cells are row labels, and what
/// each emoji, `-1` or stated symbol stands for. Lines that are then without a cell are dropped.
BoardLines withPlainCells(BoardLines lines, const GridStyle& style = {});

/// Makes each word one cell where the board is written in words, such as `EMPTY RED BLUE`.
void joinWordCells(BoardLines& lines, const GridStyle& style);

/// Breaks a line that has all the cells of a board of the expected size, perhaps with slashes between its rows.
void wrapSingleLine(BoardLines& lines, const GridStyle& style);

/// Whether the lines begin or end with numbers or letters that count up or down.
bool hasRowLabels(BoardLines lines);

/// Whether `withPlainCells` took blanks for the cells of a board.
bool hasBlankCells(const BoardLines& lines);

} // namespace parlour::connect4
