#pragma once

#include "library/library.h"

namespace parlour {

/// Copies what Parlour 1.0 kept into the library: its autosaves, its statistics, and the puzzle streak and the
/// word lists of its settings. Those files stay as they are. Gives a notice for each that could not be read.
std::optional<Problem> takeInFirstRelease(Library& library);

} // namespace parlour
