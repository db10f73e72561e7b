#pragma once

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
    [[nodiscard]] std::size_t size() const { return m_size; }
    void clear();

private:
    struct Release {
        void operator()(void* block) const;
    };

    std::unique_ptr<void, Release> m_block;
    void* m_data = nullptr;
    std::size_t m_size = 0;
};

} // namespace parlour::connect4::exact
