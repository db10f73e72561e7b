#pragma once

#include "engine/connect4/exact/table.h"

namespace parlour::connect4::exact {

/// One thread's latest results, few enough to stay near the processor. A wait for the table in main memory takes as
/// long as a whole node, and most small positions come up again soon or never. Like the table, it keeps whole keys.
template <typename Key>
class Cache {
public:
    /// The size must be a power of two. With less than 128 KB, two keys of 64 bits could share a slot and its bits.
    explicit Cache(const TableMemory& memory)
        : m_slots(static_cast<Key*>(memory.data())), m_shift(64 - std::countr_zero(memory.size() / sizeof(Key))) {}

    void prefetch(Key key) const { __builtin_prefetch(&slotOf(key)); }

    [[nodiscard]] Entry find(Key key) const {
        const Key bounds = slotOf(key) ^ checkOf(key);
        const std::uint64_t found = bounds >> kBoundsBits == 0 ? static_cast<std::uint64_t>(bounds) : 0;
        return Entry::unpacked(found << Entry::kWorkBits);
    }

    void store(Key key, Entry entry) { slotOf(key) = checkOf(key) | (entry.packed() >> Entry::kWorkBits); }

private:
    static constexpr unsigned kBoundsBits = Entry::kPackedBits - Entry::kWorkBits;

    static Key checkOf(Key key) {
        if constexpr (sizeof(Key) == sizeof(std::uint64_t)) {
            return hashOf(key) << kBoundsBits; // The slot's number is the rest of the hash.
        } else {
            return key << kBoundsBits;
        }
    }

    [[nodiscard]] Key& slotOf(Key key) const { return m_slots[hashOf(key) >> m_shift]; }

    Key* m_slots;
    int m_shift;
};

inline constexpr std::size_t kCacheBytes = std::size_t{512} << 10U;

} // namespace parlour::connect4::exact
