#pragma once

#include "cli/common/terminal_match.h"
#include "records/mlstone/record.h"

namespace parlour::mlstone {

/// Plays until the game or the input ends, or the person quits.
ExitStatus playOnTerminal(Record record, Console& console);
/// The same with a friend elsewhere, in the game that `run` brings.
ExitStatus playFriendOnTerminal(const MatchRunner& run, Console& console);

} // namespace parlour::mlstone
