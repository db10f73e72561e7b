#pragma once

#include "cli/common/console.h"

namespace parlour::hangman {

/// `parlour-cli hangman`
ExitStatus runCommand(const QStringList& arguments, Console& console);

} // namespace parlour::hangman
