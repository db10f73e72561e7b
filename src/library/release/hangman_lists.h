#pragma once

#include "library/library.h"

namespace parlour {

/// Parlour 1.0 and 1.1 knew a word list by its file's path. This makes a thing of each, and gives that thing the
/// path's practice, dealing and results.
std::optional<Problem> takeInHangmanLists(Library& library);

} // namespace parlour
