#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace parlour {

/// SplitMix64's finaliser: every bit of the input affects every bit of the result.
constexpr std::uint64_t mixBits(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebULL;
    return bits ^ (bits >> 31);
}

/// A seeded generator with its own range reduction and shuffle, so that a seed gives the same game with every
/// standard library. Saved games hold seeds: the sequence must never change.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t next() { return mixBits(m_state += 0x9e3779b97f4a7c15ULL); }
    /// Evenly from 0 to `bound` - 1; `bound` is positive.
    int below(int bound);
    /// Evenly from `low` to `high`, both included.
    int between(int low, int high) { return low + below(high - low + 1); }
    /// Evenly from 0 up to, but not including, 1.
    double unit();

    template <class Range>
    void shuffle(Range& range) {
        for (int last = static_cast<int>(std::size(range)) - 1; last > 0; --last) {
            std::swap(range[last], range[below(last + 1)]);
        }
    }

    /// One element of a range that is not empty.
    template <class Range>
    auto pick(const Range& range) {
        return range[below(static_cast<int>(std::size(range)))];
    }

private:
    std::uint64_t m_state;
};

} // namespace parlour
