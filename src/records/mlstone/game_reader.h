#pragma once

#include "records/mlstone/record.h"

namespace parlour::mlstone {

/// Reads game.sml or game.l. `level` and `seed` serve for a file that names no opponent.
ReadResult<Record> readGame(const QString& text, Level level = Level::Classic, std::uint64_t seed = 0);

} // namespace parlour::mlstone
