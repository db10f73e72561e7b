#pragma once

#include "library/library.h"

namespace parlour {

/// Parlour 1.1 kept MLStone's deals as files, each person's run as a memo, and a mulligan as a flag.
std::optional<Problem> takeInMlstoneThings(Library& library);
/// Parlour 1.1 listed any deck that was put into its folder, so each opening takes in the files that are new there.
void takeInNewDecks(Library& library);

} // namespace parlour
