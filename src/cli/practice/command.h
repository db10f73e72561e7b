#pragma once

#include "cli/common/console.h"
#include "models/common/practice_item.h"

namespace parlour {

class Library;

/// `parlour-cli practice`: what each of `games` says that the current person is practising.
ExitStatus runPracticeCommand(const QStringList& arguments, Console& console, Library& library,
                              const QList<PracticeFinder>& games);

} // namespace parlour
