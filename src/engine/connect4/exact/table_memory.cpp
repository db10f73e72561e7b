#include "engine/connect4/exact/table_memory.h"

#include "engine/connect4/exact/pages.h"

#include <cstring>
#include <limits>

namespace parlour::connect4::exact {
namespace {

constexpr std::size_t kHugePage = std::size_t{2} << 20U;

} // namespace

TableMemory::TableMemory(std::size_t bytes) {
    if (bytes > std::numeric_limits<std::size_t>::max() / 4) {
        return;
    }
    std::size_t space = bytes + kHugePage;
    m_block = {takePages(space), Release{space}};
    void* start = m_block.get();
    if (start == nullptr) {
        return;
    }
    m_data = std::align(kHugePage, bytes, start, space);
    m_size = bytes;
    m_reserved = bytes;
}

void TableMemory::clear() {
    std::memset(m_data, 0, m_size);
}

void TableMemory::Release::operator()(void* block) const {
    returnPages(block, bytes);
}

} // namespace parlour::connect4::exact
