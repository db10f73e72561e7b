#pragma once

#include "cli/common/console.h"

namespace parlour::connect4 {

/// `parlour-cli connect4`.
ExitStatus runCommand(const QStringList& arguments, Console& console);

} // namespace parlour::connect4
