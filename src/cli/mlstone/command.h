#pragma once

#include "cli/common/console.h"

namespace parlour::mlstone {

/// `parlour-cli mlstone`, with the arguments that follow it.
ExitStatus runCommand(const QStringList& arguments, Console& console);

} // namespace parlour::mlstone
