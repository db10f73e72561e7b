#pragma once

#include "engine/mlstone/run.h"
#include "formats/common/parsed.h"

namespace parlour::mlstone {

/// A run between two games, as the deck file of its deck with more bindings.
QString writeRun(const Run& run);
ReadResult<Run> readRun(const QString& text);

} // namespace parlour::mlstone
