#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>

namespace parlour::connect4::exact {

/// A block of zeroed memory that costs nothing until it is touched, in huge pages where the system has them.
class TableMemory {
public:
    TableMemory() = default;
    /// Check data(): it is null if the system refuses.
    explicit TableMemory(std::size_t bytes);

    [[nodiscard]] void* data() const { return m_data; }
    /// The part in use: at first, all that is reserved.
    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] std::size_t reserved() const { return m_reserved; }
    void resize(std::size_t bytes) { m_size = std::min(bytes, m_reserved); }
    void clear();

private:
    struct Release {
        std::size_t bytes;
        void operator()(void* block) const;
    };

    std::unique_ptr<void, Release> m_block;
    void* m_data = nullptr;
    std::size_t m_size = 0;
    std::size_t m_reserved = 0;
};

} // namespace parlour::connect4::exact
