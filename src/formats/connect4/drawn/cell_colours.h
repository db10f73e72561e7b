#pragma once

#include "formats/connect4/drawn/board_line.h"

namespace parlour::connect4 {

/// The symbols for the emoji, and for `-1`, of one board. Blue, white and black, like `-1`, are empty in some boards
/// and discs in others. A third kind of disc gets no symbol.
QHash<QString, QChar> symbolsForColours(const BoardLines& lines);

} // namespace parlour::connect4
