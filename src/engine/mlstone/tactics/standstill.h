#pragma once

#include "engine/mlstone/rules.h"

#include <stop_token>

namespace parlour::mlstone {

/// Whether no creature on the table has attack, and waiting brings neither a card nor energy that is of use.
bool isStandstill(const State& state);

/// In a standstill without effects: a turn that plays a card and is proved to be as good as passing, or else End.
Turn breakStandstill(const State& state, const std::stop_token& stop);

} // namespace parlour::mlstone
