#pragma once

#include "engine/connect4/exact/probe.h"

namespace parlour::connect4::exact {

/// As probe(), on up to `threads` threads. They all search the same position through one table and keep out of one
/// another's way; the first to finish has the answer. `shouldStop` is asked on the calling thread only, and is told the
/// nodes of all the threads.
[[nodiscard]] ProbeResult teamProbe(const Position& position, int bound, const ProbeContext& context, int threads);

} // namespace parlour::connect4::exact
