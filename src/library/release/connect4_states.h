#pragma once

#include "library/library.h"

namespace parlour {

/// Rewrites what Parlour 1.0 noted beside a waiting Connect Four game, where each activity had a key of its own.
std::optional<Problem> upgradeConnect4States(Library& library);

} // namespace parlour
