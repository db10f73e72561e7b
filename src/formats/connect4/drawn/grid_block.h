#pragma once

#include "formats/connect4/drawn/board_line.h"

namespace parlour::connect4 {

/// The lines that look most like a board, whatever its symbols: the longest run of at least four that have as many
/// cells as each other, of three kinds at most. Rules between them are passed over. Empty if there is no such run.
BoardLines findBlock(const BoardLines& lines);

/// The different cells of these lines, in the order in which they first stand. Letters of either case are one kind.
QStringList kindsOf(const BoardLines& lines, Qt::CaseSensitivity cases = Qt::CaseInsensitive);

} // namespace parlour::connect4
