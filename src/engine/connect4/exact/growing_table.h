#pragma once

#include "engine/connect4/exact/table_memory.h"
#include "engine/connect4/position.h"

#include <cstdint>

namespace parlour::connect4::exact {

/// The memory of a solver's table for one size of board. It starts small, and doubles when one question outgrows it, so
/// that many short searches never touch more than they need. No search may be running while it is changed.
class GrowingTable {
public:
    /// Check memory().data() and cache().data(): they are null if the system refuses.
    GrowingTable(Size board, std::size_t mostBytes);

    [[nodiscard]] Size board() const { return m_board; }
    [[nodiscard]] const TableMemory& memory() const { return m_memory; }
    /// For the thread that asks.
    [[nodiscard]] const TableMemory& cache() const { return m_cache; }

    /// Whether a question that has taken so many nodes should have a larger table, and can.
    [[nodiscard]] bool isOutgrownBy(std::uint64_t nodes) const;
    /// Doubles the table, and keeps all that it knows.
    void grow();
    /// Once a table's worth of nodes has gone by, what earlier questions left becomes easier to replace.
    void beginQuestion(std::uint64_t nodesOfTheLast);

private:
    [[nodiscard]] std::uint64_t capacity() const;

    Size m_board;
    TableMemory m_memory;
    TableMemory m_cache;
    std::uint64_t m_nodesSinceAgeing = 0;
};

} // namespace parlour::connect4::exact
