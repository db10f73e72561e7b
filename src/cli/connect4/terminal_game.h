#pragma once

#include "cli/common/terminal_match.h"
#include "cli/connect4/adviser.h"
#include "play/match.h"
#include "records/connect4/record.h"

namespace parlour::connect4 {

/// The level that a game against a search of this depth is kept under.
Level levelNear(int depth);

/// A game against the computer, in which the person plays the side to move. It ends cleanly when the input does.
ExitStatus playOnTerminal(const Position& start, Level level, Adviser& adviser, Console& console);
/// The same against whoever has the other seat.
ExitStatus playOnTerminal(Match<Rules>& match, Console& console, const MatchRunner& run = playMatchOnTerminal);

/// Gives a column, or the cause of a failure.
using ColumnChooser = std::function<Result<int, QString>(const Position&)>;
/// The person plays the side to move against `other`, whose moves come from `choose`.
ExitStatus playOnTerminal(const Position& start, const Participant& other, const ColumnChooser& choose,
                          Console& console);

} // namespace parlour::connect4
