#pragma once

#include "engine/connect4/exact/geometry.h"

// Lines of four on bitboards. Nothing here branches, so that the compiler can work on every column's move at once.
namespace parlour::connect4::exact {

/// The first cells of the lines of four that lie within `cells` in the direction of `step`.
template <typename Bits>
constexpr Bits lineStarts(Bits cells, int step) {
    const Bits pairs = cells & (cells >> step);
    return pairs & (pairs >> (2 * step));
}

/// All the cells of the lines that begin at `starts`.
template <typename Bits>
constexpr Bits lineCells(Bits starts, int step) {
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

} // namespace parlour::connect4::exact
