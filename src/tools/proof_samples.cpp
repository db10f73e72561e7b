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

using WordNode = Node<std::uint64_t>;

/// A move is given up on when it has cost this many times as much as the best so far.
constexpr std::uint64_t kPatience = 4;

TableMemory allocate(std::size_t kilobytes) {
    TableMemory table(kilobytes << 10U);
    if (table.data() == nullptr) {
        throw std::bad_alloc();
    }
    return table;
}

/// Half of the openings favour the centre, as people do. They leave about as many cells empty on every board.
WordNode randomOpening(const Geometry<std::uint64_t>& geometry, Random& random) {
    const int discs = std::max(0, random.between(2, 16) + std::max(-6, geometry.cells - Size{}.area()) * 2 / 3);
    const bool central = random.below(2) == 0;
    WordNode node;
    while (node.discs < discs) {
        const int column = central ? random.below((geometry.width + 1) / 2) + random.below((geometry.width / 2) + 1)
                                   : random.below(geometry.width);
        const std::uint64_t moves = safeMoves(geometry, node);
        if (moves == 0) {
            node = {};
        } else if (const std::uint64_t move = moves & geometry.columnCells(column); move != 0) {
            node = played(geometry, node, move);
        }
    }
    return node;
}

class Gatherer {
public:
    Gatherer(Size size, std::uint64_t seed, std::uint64_t largestProof)
        : m_size(size), m_geometry(wordGeometry(size)), m_random(seed), m_largestProof(largestProof) {}

    /// Steps towards the score of one opening, as the solver would, while the node budget lasts.
    std::vector<Proof> searchOpening() {
        std::vector<Proof> proofs;
        const ProbeContext context{.table = &m_searchTable,
                                   .cache = &m_searchCache,
                                   .shouldStop = [&](std::uint64_t nodes) { return nodes >= 8 * m_largestProof; },
                                   .onProof =
                                       [&](const Proof& proof) {
                                           if (proof.nodes <= m_largestProof && m_random.unit() < shareOf(proof)) {
                                               proofs.push_back(proof);
                                           }
                                       }};
        const WordNode node = randomOpening(m_geometry, m_random);
        int bound = m_random.below(4) == 0 ? m_random.between(-11, 12) : m_random.between(-2, 3);
        for (int step = 0; step < 4; ++step) {
            const auto value = probe(m_size, node, bound, context).value;
            if (!value) {
                break;
            }
            bound = *value >= bound ? *value + 1 : *value;
        }
        return proofs;
    }

    /// Measures each safe move from an empty table, beginning with the one that is known to work.
    std::optional<ProofSample> measure(const Proof& proof) {
        const std::uint64_t moves = safeMoves(m_geometry, proof.node);
        if (countBits(moves) < 2) {
            return std::nullopt;
        }
        ProofSample sample{m_size, proof.node.mine, proof.node.theirs, {}, {}, static_cast<std::int8_t>(proof.bound)};
        std::uint64_t limit = (8 * proof.nodes) + 200;
        const auto width = static_cast<std::size_t>(m_size.width);
        for (std::size_t i = 0; i < width; ++i) {
            const std::size_t column =
                (static_cast<std::size_t>(lowestIndex(proof.move) / m_geometry.stride) + i) % width;
            const std::uint64_t move = moves & m_geometry.columnCells(static_cast<int>(column));
            if (move == 0) {
                continue;
            }
            const ProbeResult reply = probeAfresh(played(m_geometry, proof.node, move), 1 - proof.bound, limit);
            sample.nodes[column] = static_cast<std::uint32_t>(reply.nodes);
            if (reply.value && -*reply.value >= proof.bound) {
                sample.outcomes[column] = Outcome::Reaches;
                limit = std::min(limit, (kPatience * reply.nodes) + 40);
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

    ProbeResult probeAfresh(const WordNode& node, int bound, std::uint64_t limit) {
        TableMemory& cache = limit < 4000 ? m_smallCache : m_largeCache;
        cache.clear();
        TableMemory& table = limit < 4000 ? m_smallTable : m_largeTable;
        table.clear();
        return probe(m_size, node, bound, {.table = &table, .cache = &cache, .shouldStop = [&](std::uint64_t nodes) {
                                               return nodes >= limit;
                                           }});
    }

    Size m_size;
    Geometry<std::uint64_t> m_geometry;
    Random m_random;
    std::uint64_t m_largestProof;
    TableMemory m_searchTable = allocate(8192);
    TableMemory m_searchCache = allocate(512);
    // On the largest boards these could confuse two positions, which would only spoil one sample.
    TableMemory m_smallTable = allocate(2);
    TableMemory m_smallCache = allocate(16);
    TableMemory m_largeTable = allocate(64);
    TableMemory m_largeCache = allocate(256);
};

} // namespace

WordNode ProofSample::node() const {
    const auto geometry = wordGeometry(size);
    const std::uint64_t occupied = mine | theirs;
    return {mine, theirs, threatsOf(geometry, mine, occupied), threatsOf(geometry, theirs, occupied),
            countBits(occupied)};
}

ProofSample ProofSample::mirrored() const {
    const auto geometry = wordGeometry(size);
    ProofSample image{size, geometry.mirrored(mine), geometry.mirrored(theirs), nodes, outcomes, bound};
    std::reverse(image.nodes.begin(), image.nodes.begin() + size.width);
    std::reverse(image.outcomes.begin(), image.outcomes.begin() + size.width);
    return image;
}

void gatherSamples(Size size, std::uint64_t seed, std::size_t count, std::uint64_t largestProof,
                   const std::function<void(const ProofSample&)>& keep) {
    Gatherer gatherer(size, seed, largestProof);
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
