#pragma once

#include "cli/common/console.h"

namespace parlour {

class Library;

/// `parlour-cli library`: checks, exports and imports.
ExitStatus runLibraryCommand(const QStringList& arguments, Console& console, Library& library);

} // namespace parlour
