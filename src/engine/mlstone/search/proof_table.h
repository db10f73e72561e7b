#pragma once

#include "engine/mlstone/state.h"

namespace parlour::mlstone {

/// That one side gets its way at a table, and for which health of the heroes.
/// More health is never worse, so one proof settles a whole range of positions.
struct Proof {
    static constexpr int kAnyHealth = kMaxNumber;

    Side side = Side::Player;
    int ownHealth = 1;            ///< at least
    int enemyHealth = kAnyHealth; ///< at most

    bool covers(PerSide<int> health) const { return health[side] >= ownHealth && health[other(side)] <= enemyHealth; }
    bool covers(const Proof& proof) const {
        return side == proof.side && proof.ownHealth >= ownHealth && proof.enemyHealth <= enemyHealth;
    }
};

/// A transposition table of proofs. It starts small, and once at its full size gives up the cheapest proofs.
class ProofTable {
public:
    std::optional<Proof> find(std::uint64_t key, PerSide<int> health) const;
    /// `effort` is the number of positions that the proof took.
    void store(std::uint64_t key, const Proof& proof, std::int64_t effort);

private:
    struct Entry {
        /// The key's low byte, which the bucket's number repeats, gives way to the side (1 bit) and the effort's
        /// logarithm (7 bits, never 0 in a used entry).
        std::uint64_t tag = 0;
        int ownHealth = 0;
        int enemyHealth = 0;

        bool isFor(std::uint64_t key) const { return tag != 0 && (tag ^ key) >> 8U == 0; }
        unsigned effort() const { return (tag & 0xFFU) >> 1U; }
        Proof proof() const { return {(tag & 1U) != 0 ? Side::Ai : Side::Player, ownHealth, enemyHealth}; }
    };

    struct alignas(64) Bucket {
        std::array<Entry, 4> entries;
    };

    void grow();

    std::vector<Bucket> m_buckets = std::vector<Bucket>(256);
    std::size_t m_stored = 0;
};

} // namespace parlour::mlstone
