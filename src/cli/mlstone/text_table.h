#pragma once

#include "engine/mlstone/advice.h"

#include <QString>

namespace parlour::mlstone {

/// The table as the Player sees it.
QString tableText(const State& state);

/// The commands of the advised turn, one a line, and then its worth.
QString adviceText(State state, const Advice& advice);

} // namespace parlour::mlstone
