#pragma once

#include "engine/connect4/exact/geometry.h"

#include <utility>

// Lines of four on bitboards. Nothing here branches, so that the compiler can work on every column's move at once.
namespace parlour::connect4::exact {

/// The first cells of the lines of four that lie within `cells` in the direction of `step`.
template <typename Bits>
constexpr Bits lineStarts(Bits cells, auto step) {
    const Bits pairs = cells & (cells >> step);
    return pairs & (pairs >> (2 * step));
}

/// All the cells of the lines that begin at `starts`.
template <typename Bits>
constexpr Bits lineCells(Bits starts, auto step) {
    const Bits pairs = starts | (starts << step);
    return pairs | (pairs << (2 * step));
}

template <typename Bits>
constexpr Bits completingCells(Bits discs, int step) {
    const Bits before = discs << step;
    const Bits after = discs >> step;
    const Bits twoBefore = before & (discs << (2 * step));
    const Bits twoAfter = after & (discs >> (2 * step));
    return (twoBefore & (after | (discs << (3 * step)))) | (twoAfter & (before | (discs >> (3 * step))));
}

/// The empty cells that would complete a four of `discs`.
template <typename Bits>
constexpr Bits threatsOf(const Geometry<Bits>& geometry, Bits discs, Bits occupied) {
    const Bits vertical = (discs << 1) & (discs << 2) & (discs << 3);
    return (vertical | completingCells(discs, geometry.stride - 1) | completingCells(discs, geometry.stride) |
            completingCells(discs, geometry.stride + 1)) &
           geometry.board & ~occupied;
}

/// The cells of the lines that lie within `allowed` and are not yet full.
template <typename Bits>
constexpr Bits openLineCells(const Geometry<Bits>& geometry, Bits allowed, Bits occupied) {
    const auto along = [&](int step) {
        return lineCells(lineStarts(allowed, step) & ~lineStarts(occupied, step), step);
    };
    return along(1) | along(geometry.stride - 1) | along(geometry.stride) | along(geometry.stride + 1);
}

/// The lines across and along the diagonals, by their first cells.
template <typename Bits>
struct LineSet {
    Bits falling = 0;
    Bits level = 0;
    Bits rising = 0;

    [[nodiscard]] constexpr Bits cells(int stride) const {
        return lineCells(falling, stride - 1) | lineCells(level, stride) | lineCells(rising, stride + 1);
    }

    [[nodiscard]] constexpr LineSet within(Bits allowed, int stride) const {
        return {falling & lineStarts(allowed, stride - 1), level & lineStarts(allowed, stride),
                rising & lineStarts(allowed, stride + 1)};
    }
};

template <typename Lanes>
struct TwoResults {
    Lanes first;
    Lanes second;
};

/// Two sets from what `pairFor(zero, step)` finds in each direction. A board of one word has all three directions in
/// one vector register, so `pairFor` must work in the type of `zero`.
template <typename Bits, typename PairFor>
constexpr std::pair<LineSet<Bits>, LineSet<Bits>> byDirection(const Geometry<Bits>& geometry, PairFor pairFor) {
    if constexpr (sizeof(Bits) == sizeof(std::uint64_t)) {
        using Lanes [[gnu::vector_size(32)]] = std::uint64_t;
        auto [first, second] = pairFor(Lanes{}, Lanes{0, 1, 2, 2} + static_cast<Bits>(geometry.stride - 1));
        return {{first[0], first[1], first[2]}, {second[0], second[1], second[2]}};
    } else {
        const auto falling = pairFor(Bits{}, geometry.stride - 1);
        const auto level = pairFor(Bits{}, geometry.stride);
        const auto rising = pairFor(Bits{}, geometry.stride + 1);
        return {{falling.first, level.first, rising.first}, {falling.second, level.second, rising.second}};
    }
}

} // namespace parlour::connect4::exact
