#pragma once

#include "formats/connect4/drawn/board_line.h"

namespace parlour::connect4 {

/// Gives their cells to the rows of a board in which only its place on the line tells a disc's column, framed or not.
/// Where the spaces at the ends of lines were trimmed, the board gets the expected size, and there is a notice.
/// `lines` includes the blank ones, and stays as it is if it holds no such board.
QStringList fillSpacedCells(BoardLines& lines, const GridStyle& style);

} // namespace parlour::connect4
