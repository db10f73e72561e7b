#pragma once

#include "engine/connect4/exact/move_network.h"

#include <array>
#include <cstdint>
#include <functional>

namespace parlour::connect4::tools {

/// A position in which the side to move reaches `bound`, and what each way of showing that costs.
struct ProofSample {
    enum class Outcome : std::uint8_t { Unsafe, Reaches, FallsShort, TooCostly };

    std::uint64_t mine = 0;
    std::uint64_t theirs = 0;
    std::array<std::uint32_t, 7> nodes{};
    std::array<Outcome, 7> outcomes{};
    std::int8_t bound = 0;

    [[nodiscard]] exact::StandardNode node() const;
    [[nodiscard]] ProofSample mirrored() const;
};

/// Searches random openings with the present move network, and measures a share of the proofs met on the way. Those are
/// the positions in which the network will be asked. Proofs of more than `largestProof` nodes are left out.
void gatherSamples(std::uint64_t seed, std::size_t count, std::uint64_t largestProof,
                   const std::function<void(const ProofSample&)>& keep);

} // namespace parlour::connect4::tools
