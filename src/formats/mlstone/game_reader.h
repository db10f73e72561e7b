#pragma once

#include "engine/mlstone/game.h"
#include "formats/common/parsed.h"

namespace parlour::mlstone {

/// Reads game.sml or game.l. `level` and `seed` serve for a file that names no opponent.
ReadResult<Game> readGame(const QString& text, Level level = Level::Classic, std::uint64_t seed = 0);

} // namespace parlour::mlstone
