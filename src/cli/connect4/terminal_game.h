#pragma once

#include "cli/connect4/adviser.h"

namespace parlour::connect4 {

/// A game against the computer, in which the person plays the side to move. It ends cleanly when the input does.
ExitStatus playOnTerminal(Position position, Adviser& adviser, Console& console);

} // namespace parlour::connect4
