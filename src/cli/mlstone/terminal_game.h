#pragma once

#include "cli/common/console.h"
#include "engine/mlstone/game.h"

namespace parlour::mlstone {

/// Plays until the game or the input ends, or the person quits.
void playOnTerminal(Game game, Console& console);

} // namespace parlour::mlstone
