#include "engine/connect4/exact/growing_table.h"

#include "engine/connect4/exact/cache.h"

namespace parlour::connect4::exact {
namespace {

constexpr std::size_t kFirstBytes = std::size_t{1} << 20U;
/// Few nodes are large enough to be stored.
constexpr std::uint64_t kNodesPerEntry = 24;

template <typename Work>
auto withTable(Size board, const TableMemory& memory, Work work) {
    return fitsOneWord(board) ? work(NarrowTable(memory, board)) : work(WideTable(memory, board));
}

std::size_t leastBytes(Size board) {
    return fitsOneWord(board) ? NarrowTable::leastBytes(board) : 0;
}

} // namespace

GrowingTable::GrowingTable(Size board, std::size_t mostBytes)
    : m_board(board), m_memory(std::max(mostBytes, leastBytes(board))), m_cache(kCacheBytes) {
    // Every size on the way must be a whole number of buckets.
    constexpr std::size_t kHalvable = 128;
    std::size_t bytes = m_memory.size();
    while (bytes % kHalvable == 0 && bytes / 2 >= std::max(kFirstBytes, leastBytes(board))) {
        bytes /= 2;
    }
    m_memory.resize(bytes);
}

bool GrowingTable::isOutgrownBy(std::uint64_t nodes) const {
    return m_memory.size() < m_memory.reserved() && nodes > kNodesPerEntry * capacity();
}

void GrowingTable::grow() {
    m_memory.resize(2 * m_memory.size());
    withTable(m_board, m_memory, [](auto table) { table.spreadFirstHalf(); });
}

void GrowingTable::beginQuestion(std::uint64_t nodesOfTheLast) {
    m_nodesSinceAgeing += nodesOfTheLast;
    if (m_nodesSinceAgeing > kNodesPerEntry * capacity() / 2) {
        m_nodesSinceAgeing = 0;
        withTable(m_board, m_memory, [](auto table) { table.age(); });
    }
}

std::uint64_t GrowingTable::capacity() const {
    return withTable(m_board, m_memory, [](auto table) { return table.capacity(); });
}

} // namespace parlour::connect4::exact
