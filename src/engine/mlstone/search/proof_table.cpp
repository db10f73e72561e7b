#include "engine/mlstone/search/proof_table.h"

#include <algorithm>
#include <bit>

namespace parlour::mlstone {

std::optional<Proof> ProofTable::find(std::uint64_t key, PerSide<int> health) const {
    for (const Entry& entry : m_buckets[key & (m_buckets.size() - 1)].entries) {
        if (entry.isFor(key) && entry.proof().covers(health)) {
            return entry.proof();
        }
    }
    return std::nullopt;
}

void ProofTable::store(std::uint64_t key, const Proof& proof, std::int64_t effort) {
    constexpr std::size_t kMaxBuckets = (std::size_t{256} << 20U) / sizeof(Bucket);
    if (++m_stored > m_buckets.size() && m_buckets.size() < kMaxBuckets) {
        grow();
    }
    auto& entries = m_buckets[key & (m_buckets.size() - 1)].entries;
    std::uint64_t logEffort = std::bit_width(static_cast<std::uint64_t>(effort) + 1);
    for (Entry& entry : entries) {
        if (entry.isFor(key) && proof.covers(entry.proof())) {
            logEffort = std::max<std::uint64_t>(logEffort, entry.effort());
            entry = {};
        }
    }
    const std::uint64_t tag = (key >> 8U << 8U) | (logEffort << 1U) | (proof.side == Side::Ai ? 1U : 0U);
    *std::ranges::min_element(entries, {}, &Entry::effort) = {tag, proof.ownHealth, proof.enemyHealth};
}

void ProofTable::grow() {
    const std::size_t half = m_buckets.size();
    m_buckets.resize(half * 2);
    for (std::size_t index = 0; index < half; ++index) {
        auto& lower = m_buckets[index].entries;
        auto& upper = m_buckets[index + half].entries;
        for (std::size_t place = 0; place < lower.size(); ++place) {
            if ((lower.at(place).tag & half) != 0) {
                std::swap(lower.at(place), upper.at(place));
            }
        }
    }
}

} // namespace parlour::mlstone
