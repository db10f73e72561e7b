#pragma once

#include "engine/connect4/exact/geometry.h"
#include "engine/connect4/exact/table_memory.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <span>
#include <utility>

// The transposition tables, which threads share without waiting for one another. Both identify a position by its whole
// key, so neither can mistake one position for another.
namespace parlour::connect4::exact {

/// What is known about a position.
struct Entry {
    static constexpr int kUnbounded = 63;

    int lowest = -kUnbounded;
    int highest = kUnbounded;
    int work = 0; ///< 1 to 15, growing with the logarithm of the nodes spent; 0 if nothing is known.

    [[nodiscard]] constexpr Entry merged(const Entry& other) const {
        return {std::max(lowest, other.lowest), std::min(highest, other.highest), std::max(work, other.work)};
    }

    static constexpr unsigned kPackedBits = 18;
    static constexpr unsigned kWorkBits = 4;
    static constexpr std::uint32_t kWorkMask = (1U << kWorkBits) - 1;

    /// Zero stands for an entry that knows nothing.
    [[nodiscard]] constexpr std::uint32_t packed() const {
        return static_cast<std::uint32_t>(((lowest + kUnbounded) << 11) | ((kUnbounded - highest) << 4) | work);
    }

    [[nodiscard]] static constexpr Entry unpacked(std::uint64_t bits) {
        return {static_cast<int>((bits >> 11U) & 127U) - kUnbounded, kUnbounded - static_cast<int>((bits >> 4U) & 127U),
                static_cast<int>(bits & kWorkMask)};
    }

    /// A word that ends in a packed entry, with half the work.
    template <typename Word>
    [[nodiscard]] static constexpr Word aged(Word word) {
        return word - ((word & kWorkMask) / 2);
    }
};

/// A permutation of the keys of one word.
constexpr std::uint64_t hashOf(std::uint64_t key) {
    return key * 0x9E3779B97F4A7C15;
}

constexpr std::uint64_t hashOf(Bitboard key) {
    const std::uint64_t high = hashOf(static_cast<std::uint64_t>(key >> 45U));
    return hashOf(static_cast<std::uint64_t>(key) ^ high ^ (high >> 32U));
}

/// Maps a hash evenly, and in order, onto 0..count-1.
constexpr std::size_t scaleHash(std::uint64_t hash, std::size_t count) {
    return static_cast<std::size_t>((Bitboard{hash} * count) >> 64U);
}

/// For keys of one word: an entry is one atomic word. The hash is a permutation of the keys; its high bits choose the
/// bucket and the word holds the others.
class NarrowTable {
public:
    using Key = std::uint64_t;

    /// With less memory, two keys could share both the bucket and the stored bits.
    static constexpr std::size_t leastBytes(Size board) {
        return sizeof(Bucket) << std::max(0, bitsOf(board) - kStoredBits);
    }

    NarrowTable(const TableMemory& memory, Size board)
        : m_buckets(static_cast<Bucket*>(memory.data()), memory.size() / sizeof(Bucket)),
          m_unusedBits(64 - std::max(bitsOf(board), kStoredBits + 1)) {}

    [[nodiscard]] std::size_t capacity() const { return m_buckets.size() * Bucket().size(); }

    void prefetch(Key key) const { __builtin_prefetch(&bucketOf(key)); }

    [[nodiscard]] Entry find(Key key) const {
        const std::uint64_t check = checkOf(key);
        std::uint64_t found = 0;
        for (std::uint64_t& slot : bucketOf(key)) {
            const std::uint64_t data = load(slot) ^ check;
            found = data >> Entry::kPackedBits == 0 ? data : found;
        }
        return Entry::unpacked(found);
    }

    /// Adds to what is known about the key, or else replaces the entry that cost least.
    void store(Key key, Entry entry) {
        const std::uint64_t check = checkOf(key);
        Bucket& bucket = bucketOf(key);
        std::uint64_t cheapest = ~std::uint64_t{0};
        for (std::size_t i = 0; i < bucket.size(); ++i) {
            const std::uint64_t word = load(bucket[i]);
            if ((word ^ check) >> Entry::kPackedBits == 0) {
                entry = entry.merged(Entry::unpacked(word));
                cheapest = i;
                break;
            }
            cheapest = std::min(cheapest, ((word & Entry::kWorkMask) * bucket.size()) + i);
        }
        std::atomic_ref(bucket[cheapest % bucket.size()]).store(check | entry.packed(), std::memory_order_relaxed);
    }

    void age() {
        for (Bucket& bucket : m_buckets) {
            std::ranges::transform(bucket, bucket.begin(), Entry::aged<std::uint64_t>);
        }
    }

    /// Moves the entries of a table of half the size to where they belong in this one.
    void spreadFirstHalf() {
        const std::uint64_t storedMask = ~std::uint64_t{0} >> (Entry::kPackedBits - m_unusedBits);
        const Bitboard bucketSpan = (Bitboard{1} << 96U) / (m_buckets.size() / 2);
        for (std::size_t old = m_buckets.size() / 2; old-- > 0;) {
            // Of the hashes from the old bucket's first on, the next with the stored bits is the entry's.
            const auto first = static_cast<std::uint64_t>((bucketSpan * old) >> 32U);
            const Bucket words = std::exchange(m_buckets[old], {});
            for (std::size_t i = 0; i < words.size(); ++i) {
                const std::uint64_t stored = (words[i] >> Entry::kPackedBits) << m_unusedBits;
                const std::uint64_t hash = first + ((stored - first) & storedMask);
                m_buckets[(2 * old) + (scaleHash(hash, m_buckets.size()) > 2 * old ? 1 : 0)][i] = words[i];
            }
        }
    }

private:
    using Bucket = std::array<std::uint64_t, 4>;
    static constexpr int kStoredBits = 64 - Entry::kPackedBits;

    static std::uint64_t load(std::uint64_t& slot) { return std::atomic_ref(slot).load(std::memory_order_relaxed); }
    static std::uint64_t checkOf(Key key) { return hashOf(key) << Entry::kPackedBits; }
    [[nodiscard]] Bucket& bucketOf(Key key) const {
        return m_buckets[scaleHash(hashOf(key) << m_unusedBits, m_buckets.size())];
    }

    std::span<Bucket> m_buckets;
    int m_unusedBits;
};

/// For longer keys, which do not fit one atomic word. A thread that finds a bucket in use does without it.
class WideTable {
public:
    using Key = Bitboard;

    WideTable(const TableMemory& memory, Size /*board*/)
        : m_buckets(static_cast<Bucket*>(memory.data()), memory.size() / sizeof(Bucket)) {}

    [[nodiscard]] std::size_t capacity() const { return m_buckets.size() * Bucket().entries.size(); }

    void prefetch(Key key) const { __builtin_prefetch(&bucketOf(key)); }

    [[nodiscard]] Entry find(Key key) const {
        Bucket& bucket = bucketOf(key);
        Entry entry;
        if (bucket.tryLock()) {
            for (const Bitboard slot : bucket.entries) {
                if (slot >> Entry::kPackedBits == key) {
                    entry = Entry::unpacked(static_cast<std::uint64_t>(slot));
                }
            }
            bucket.unlock();
        }
        return entry;
    }

    void store(Key key, Entry entry) {
        Bucket& bucket = bucketOf(key);
        if (!bucket.tryLock()) {
            return;
        }
        Bitboard* target = bucket.entries.data();
        for (Bitboard& slot : bucket.entries) {
            if (slot >> Entry::kPackedBits == key) {
                entry = entry.merged(Entry::unpacked(static_cast<std::uint64_t>(slot)));
                target = &slot;
                break;
            }
            if ((slot & Entry::kWorkMask) < (*target & Entry::kWorkMask)) {
                target = &slot;
            }
        }
        *target = (key << Entry::kPackedBits) | entry.packed();
        bucket.unlock();
    }

    void age() {
        for (Bucket& bucket : m_buckets) {
            std::ranges::transform(bucket.entries, bucket.entries.begin(), Entry::aged<Bitboard>);
        }
    }

    /// See NarrowTable.
    void spreadFirstHalf() {
        for (std::size_t old = m_buckets.size() / 2; old-- > 0;) {
            const auto entries = std::exchange(m_buckets[old].entries, {});
            for (std::size_t i = 0; i < entries.size(); ++i) {
                if (entries[i] != 0) {
                    bucketOf(entries[i] >> Entry::kPackedBits).entries[i] = entries[i];
                }
            }
        }
    }

private:
    struct alignas(64) Bucket {
        std::array<Bitboard, 3> entries;
        bool locked;

        bool tryLock() { return !std::atomic_ref(locked).exchange(true, std::memory_order_acquire); }
        void unlock() { std::atomic_ref(locked).store(false, std::memory_order_release); }
    };

    [[nodiscard]] Bucket& bucketOf(Key key) const { return m_buckets[scaleHash(hashOf(key), m_buckets.size())]; }

    std::span<Bucket> m_buckets;
};

} // namespace parlour::connect4::exact
