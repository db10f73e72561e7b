#pragma once

#include "engine/mlstone/game.h"

#include <QString>

namespace parlour::mlstone {

/// game.sml with all that it takes to resume the game: legal Standard ML, in ASCII.
QString writeGame(const Game& game);
/// game.sml without an opponent or a history.
QString writeDeal(const State& state);

} // namespace parlour::mlstone
