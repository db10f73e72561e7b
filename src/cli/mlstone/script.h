#pragma once

#include "cli/common/console.h"
#include "records/mlstone/record.h"

namespace parlour::mlstone {

// Commands applied to a file, as a filter: no clock, no library, and so the same output every time.

/// Lets the computer finish its turn, if it is to move.
void letComputerMove(Record& record);
/// False after a command that cannot be carried out, whose cause is then printed.
bool applyCommands(Record& record, const QStringList& commands, Console& console);

} // namespace parlour::mlstone
