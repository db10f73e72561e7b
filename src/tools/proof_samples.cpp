#include "tools/proof_samples.h"

#include "engine/common/random.h"
#include "engine/connect4/exact/probe.h"

#include <algorithm>
#include <cmath>
#include <new>
#include <vector>

namespace parlour::connect4::tools {
namespace {

using namespace exact;
using Outcome = ProofSample::Outcome;

constexpr const Geometry<std::uint64_t>& kGeometry = kStandardGeometry;
/// A move is given up on when it has cost this many times as much as the best so far.
constexpr std::uint64_t kPatience = 3;

TableMemory allocate(std::size_t kilobytes) {
    TableMemory table(kilobytes << 10U);
    if (table.data() == nullptr) {
        throw std::bad_alloc();
    }
    return table;
}

/// Half of the openings favour the centre, as people do.
StandardNode randomOpening(Random& random) {
    const int discs = random.between(2, 16);
    const bool central = random.below(2) == 0;
    StandardNode node;
    while (node.discs < discs) {
        const int column = central ? random.below(4) + random.below(4) : random.below(kGeometry.width);
        const std::uint64_t moves = safeMoves(kGeometry, node);
        if (moves == 0) {
            node = {};
        } else if (const std::uint64_t move = moves & kGeometry.columnCells(column); move != 0) {
            node = played(kGeometry, node, move);
        }
    }
    return node;
}

class Gatherer {
public:
    Gatherer(std::uint64_t seed, std::uint64_t largestProof) : m_random(seed), m_largestProof(largestProof) {}

    /// Steps towards the score of one opening, as the solver would, while the node budget lasts.
    std::vector<Proof> searchOpening() {
        std::vector<Proof> proofs;
        const ProbeContext context{.table = &m_searchTable,
                                   .shouldStop = [&](std::uint64_t nodes) { return nodes >= 8 * m_largestProof; },
                                   .onProof =
                                       [&](const Proof& proof) {
                                           if (proof.nodes <= m_largestProof && m_random.unit() < shareOf(proof)) {
                                               proofs.push_back(proof);
                                           }
                                       }};
        const StandardNode node = randomOpening(m_random);
        int bound = m_random.below(4) == 0 ? m_random.between(-11, 12) : m_random.between(-2, 3);
        for (int step = 0; step < 4; ++step) {
            const auto value = probe(node, bound, context).value;
            if (!value) {
                break;
            }
            bound = *value >= bound ? *value + 1 : *value;
        }
        return proofs;
    }

    /// Measures each safe move from an empty table, beginning with the one that is known to work.
    std::optional<ProofSample> measure(const Proof& proof) {
        const std::uint64_t moves = safeMoves(kGeometry, proof.node);
        if (countBits(moves) < 2) {
            return std::nullopt;
        }
        ProofSample sample{proof.node.mine, proof.node.theirs, {}, {}, static_cast<std::int8_t>(proof.bound)};
        std::uint64_t limit = (8 * proof.nodes) + 200;
        for (std::size_t i = 0; i < sample.nodes.size(); ++i) {
            const std::size_t column =
                (static_cast<std::size_t>(lowestIndex(proof.move) / kGeometry.stride) + i) % sample.nodes.size();
            const std::uint64_t move = moves & kGeometry.columnCells(static_cast<int>(column));
            if (move == 0) {
                continue;
            }
            const ProbeResult reply = probeAfresh(played(kGeometry, proof.node, move), 1 - proof.bound, limit);
            sample.nodes[column] = static_cast<std::uint32_t>(reply.nodes);
            if (reply.value && -*reply.value >= proof.bound) {
                sample.outcomes[column] = Outcome::Reaches;
                limit = std::min(limit, (kPatience * reply.nodes) + 4);
            } else if (i == 0) {
                return std::nullopt;
            } else {
                sample.outcomes[column] = reply.value ? Outcome::FallsShort : Outcome::TooCostly;
            }
        }
        return sample;
    }

private:
    /// Small proofs are so common that a smaller share of them will do.
    [[nodiscard]] double shareOf(const Proof& proof) const {
        return std::min(1.0, static_cast<double>(proof.nodes) * 100 / static_cast<double>(m_largestProof)) / 20;
    }

    ProbeResult probeAfresh(const StandardNode& node, int bound, std::uint64_t limit) {
        TableMemory& table = limit < 4000 ? m_smallTable : m_largeTable;
        table.clear();
        return probe(node, bound, {.table = &table, .shouldStop = [&](std::uint64_t nodes) { return nodes >= limit; }});
    }

    Random m_random;
    std::uint64_t m_largestProof;
    TableMemory m_searchTable = allocate(8192);
    TableMemory m_smallTable = allocate(32);
    TableMemory m_largeTable = allocate(512);
};

} // namespace

StandardNode ProofSample::node() const {
    const std::uint64_t occupied = mine | theirs;
    return {mine, theirs, threatsOf(kGeometry, mine, occupied), threatsOf(kGeometry, theirs, occupied),
            countBits(occupied)};
}

ProofSample ProofSample::mirrored() const {
    ProofSample image{kGeometry.mirrored(mine), kGeometry.mirrored(theirs), nodes, outcomes, bound};
    std::ranges::reverse(image.nodes);
    std::ranges::reverse(image.outcomes);
    return image;
}

void gatherSamples(std::uint64_t seed, std::size_t count, std::uint64_t largestProof,
                   const std::function<void(const ProofSample&)>& keep) {
    Gatherer gatherer(seed, largestProof);
    for (std::size_t kept = 0; kept < count;) {
        for (const Proof& proof : gatherer.searchOpening()) {
            if (const auto sample = kept < count ? gatherer.measure(proof) : std::nullopt) {
                keep(*sample);
                ++kept;
            }
        }
    }
}

} // namespace parlour::connect4::tools
