#pragma once

#include "library/library.h"

namespace parlour {

/// 1.1 kept a round beside its waiting game. It becomes that game's leading activity.
std::optional<Problem> makeRoundsActivities(Library& library);

} // namespace parlour
