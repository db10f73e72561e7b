#pragma once

#include "library/library.h"

namespace parlour {

/// Parlour 1.1 kept MLStone's decks and deals as files, each person's run as a memo, and a mulligan as a flag.
std::optional<Problem> takeInMlstoneThings(Library& library);

} // namespace parlour
