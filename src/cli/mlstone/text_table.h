#pragma once

#include "engine/mlstone/advice.h"
#include "language/mlstone/viewpoint.h"

#include <QString>

namespace parlour::mlstone {

/// The table as the near side sees it.
QString tableText(const State& state, const Viewpoint& view = {});

/// The commands of the advised turn, one a line, and then its worth.
QString adviceText(State state, const Advice& advice);

} // namespace parlour::mlstone
