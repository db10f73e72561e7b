#pragma once

#include <cstdint>
#include <vector>

namespace parlour::mlstone {

/// A set of well-mixed keys that empties in time proportional to its contents and keeps its memory.
class KeySet {
public:
    /// False if the key was there already.
    bool insert(std::uint64_t key) {
        if (m_used.size() * 2 >= m_places.size()) {
            grow();
        }
        return place(key == 0 ? 1 : key);
    }

    void clear() {
        for (const std::size_t index : m_used) {
            m_places[index] = 0;
        }
        m_used.clear();
    }

private:
    bool place(std::uint64_t key) {
        const std::size_t mask = m_places.size() - 1;
        std::size_t index = key & mask;
        for (; m_places[index] != 0; index = (index + 1) & mask) {
            if (m_places[index] == key) {
                return false;
            }
        }
        m_places[index] = key;
        m_used.push_back(index);
        return true;
    }

    void grow() {
        std::vector<std::uint64_t> old(m_places.size() * 2);
        old.swap(m_places);
        m_used.clear();
        for (const std::uint64_t key : old) {
            if (key != 0) {
                place(key);
            }
        }
    }

    std::vector<std::uint64_t> m_places = std::vector<std::uint64_t>(1024); ///< 0 marks a free place
    std::vector<std::size_t> m_used;
};

} // namespace parlour::mlstone
