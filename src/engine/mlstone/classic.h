#pragma once

#include "engine/common/random.h"
#include "engine/mlstone/rules.h"

namespace parlour::mlstone {

/// The Classic opponent's turn: attack with everything, then play the dearest cards and use the power, all aimed at
/// random.
Turn classicTurn(State state, Random& random);

} // namespace parlour::mlstone
