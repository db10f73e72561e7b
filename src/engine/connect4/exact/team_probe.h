#pragma once

#include "engine/connect4/exact/probe.h"

namespace parlour::connect4::exact {

/// As probe(), on up to `threads` threads. They all search the same position through one table and keep out of one
/// another's way; the first to finish has the answer. `shouldStop` is asked on the calling thread only, and is told the
/// nodes searched so far.
[[nodiscard]] ProbeResult teamProbe(const Position& position, int bound, ProbeContext context, int threads,
                                    const std::function<bool(std::uint64_t)>& shouldStop);

} // namespace parlour::connect4::exact
