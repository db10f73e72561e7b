#pragma once

#include "engine/connect4/exact/table.h"

#include <array>
#include <atomic>
#include <cstdint>

namespace parlour::connect4::exact {

/// The nodes that some thread is searching now, so that the others can take their siblings first. It is only advice: a
/// wrong answer changes the order of the work and nothing else.
class BusyNodes {
public:
    [[nodiscard]] bool contains(std::uint64_t key) { return slot(key).load(std::memory_order_relaxed) == key; }
    void enter(std::uint64_t key) { slot(key).store(key, std::memory_order_relaxed); }
    void leave(std::uint64_t key) { slot(key).store(0, std::memory_order_relaxed); }

private:
    std::atomic<std::uint64_t>& slot(std::uint64_t key) { return m_slots[scaleHash(hashOf(key), m_slots.size())]; }

    std::array<std::atomic<std::uint64_t>, 4096> m_slots{};
};

} // namespace parlour::connect4::exact
