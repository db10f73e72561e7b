#pragma once

#include "formats/connect4/drawn/board_line.h"

namespace parlour::connect4 {

/// Whether the lines are stacks of discs, each as high as it happens to be.
bool areUnevenColumns(const BoardLines& lines);

/// Fills such stacks up with empty cells, to the size in `style`. An empty line among them is an empty column.
/// Gives a notice if the text leaves open which columns are the empty ones.
QStringList fillStacks(BoardLines& lines, const GridStyle& style);

} // namespace parlour::connect4
