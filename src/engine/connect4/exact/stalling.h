#pragma once

#include "engine/connect4/exact/cell_numbers.h"
#include "engine/connect4/exact/node.h"

#include <algorithm>
#include <tuple>

// Most of an exact search shows that a win cannot come by a certain move. The player who has just moved (the defender)
// can often see that without search. Only a few lines can be finished by the side to move (the attacker) in the moves
// that are left, and the defender guards one cell in each: never playing just under it, and taking it as soon as the
// attacker does. That works for as long as the defender has other moves to make.
//
// X attacks, and has two moves left. Only one line is in reach, and O guards its empty cell g:
//
//     . . . . . . .
//     . . . . . . .      O never plays at u.
//     X X X g . . .      If X does, O takes g at once.
//     O O X u O . O
namespace parlour::connect4::exact {

template <typename Bits>
struct Guards {
    Bits cells = 0; ///< Never a landing cell, and never one just above another.
    Bits leaks = 0; ///< The first cells of the lines that have no guard.
};

/// The attacker's lines that `moves` moves can finish: they have no more empty cells than that, and both players
/// together have time to fill the columns up to them. This is worked out once, before the defender's move.
///
///     4 3 4 4      The discs that it takes to fill each cell. The bottom row takes 1 + 1 + 1, which three moves can
///     3 2 3 3      do. The row above takes 2 + 1 + 2 + 2 = 7: more than the 5 discs that fall by the attacker's
///     2 1 2 2      third move.
///     1 X 1 1
template <typename Bits>
class Reach {
public:
    /// The defender is to move.
    [[gnu::always_inline]] Reach(const Geometry<Bits>& geometry, const Node<Bits>& node, int moves) {
        const Bits empty = geometry.board & ~node.occupied();
        const Bits from2 = empty & (empty << 1);
        const Bits from3 = from2 & (from2 << 1);
        const Bits from4 = from3 & (from3 << 1);
        const Bits from5 = from4 & (from4 << 1);
        const Bits from6 = from5 & (from5 << 1);
        const Bits oddDepths = empty ^ from2 ^ from3 ^ from4 ^ from5 ^ from6;
        const int mostDiscs = std::min(2 * moves, 30);
        std::tie(m_alone, m_withHelp) = byDirection(geometry, [&]<typename Lanes>(Lanes zero, auto step) {
            // The discs that it takes to fill each cell, counting no further than 6.
            CellNumbers<Lanes, 3> depths{{zero | oddDepths, zero | (from2 ^ from4 ^ from6), zero | from4}};
            CellNumbers<Lanes, 1> gaps{{zero | empty}};
            const Lanes open =
                lineStarts(zero | (geometry.board & ~node.mine), step) & gaps.lineSums(step).atMost(std::min(moves, 7));
            auto discs = depths.lineSums(step);
            return TwoResults<Lanes>{open & discs.atMost(mostDiscs - 1), open & discs.atMost(mostDiscs)};
        });
    }

    /// The defender's disc ends the lines through its cell, and brings those above it one disc nearer.
    [[nodiscard]] constexpr LineSet<Bits> after(const Geometry<Bits>& geometry, Bits move) const {
        const Bits elsewhere = ~((geometry.board + move) ^ geometry.board);
        const auto along = [&](Bits alone, Bits withHelp, int step) {
            return (alone | (withHelp & ~lineStarts(elsewhere, step))) & lineStarts(~move, step);
        };
        return {along(m_alone.falling, m_withHelp.falling, geometry.stride - 1),
                along(m_alone.level, m_withHelp.level, geometry.stride),
                along(m_alone.rising, m_withHelp.rising, geometry.stride + 1)};
    }

private:
    LineSet<Bits> m_alone;
    LineSet<Bits> m_withHelp; ///< With time for one disc more.
};

/// Guards the attacker's threats first, and then the other lines as high up as it can, which leaves most room below.
template <typename Bits>
constexpr Guards<Bits> chooseGuards(const Geometry<Bits>& geometry, const Node<Bits>& node, LineSet<Bits> unguarded) {
    const Bits empty = geometry.board & ~node.occupied();
    const Bits aboveLanding = empty & (empty << 1);
    // The defender stops upright lines by playing on top of the attacker's disc, so a guard must not forbid that.
    const Bits allowed = aboveLanding & ~((empty << 2) & (node.mine << 3) & (node.mine << 4));
    Bits guards = 0;
    const auto guard = [&](Bits candidates) {
        const Bits fresh = unguarded.cells(geometry.stride) & candidates & allowed & ~(guards << 1) & ~(guards >> 1);
        guards |= fresh & ~(fresh >> 1);
        unguarded = unguarded.within(~guards, geometry.stride);
    };
    guard(node.myThreats);
    guard((aboveLanding << 1) | ~geometry.beneath(guards));
    guard(aboveLanding);
    return {guards, unguarded.falling | unguarded.level | unguarded.rising};
}

/// How many more moves the attacker is sure to be held off for than the `moves` that are left; the guards fail if it
/// is negative. Both players use up the cells that are free of guards until the defender has none.
///
///     g . . f      The cells f are free: they lie below the u under a guard g, or in a column with no guard.
///     u g . f      With these three, the attacker, the defender and the attacker move, and then the defender
///     f u g X      has none left.
///     O X u O
template <typename Bits>
constexpr int movesToSpare(const Geometry<Bits>& geometry, Bits occupied, Bits guards, int moves) {
    const int freeCells = countBits(geometry.beneath(guards >> 1) & ~occupied);
    if (freeCells % 2 != 0) {
        return ((freeCells + 1) / 2) - moves;
    }
    // The attacker runs out first and has to give up a guarded cell. Only an odd number of cells above it turns that.
    return (guards & ~geometry.upperCells) == 0 ? geometry.cells : (freeCells / 2) + 2 - moves;
}

/// Whether guards without leaks hold the attacker off for `moves` moves. They may be one short if, when the defender's
/// free cells run out, there is a guard to give up: one whose cell would make no four even if the attacker had them
/// all.
template <typename Bits>
constexpr bool guardsLast(const Geometry<Bits>& geometry, const Node<Bits>& node, Bits guards, int moves) {
    if (const int spare = movesToSpare(geometry, node.occupied(), guards, moves); spare != -1) {
        return spare >= 0;
    }
    const Bits freeCells = geometry.beneath(guards >> 1) & ~node.occupied();
    const Bits lowest = guards & (geometry.beneath(guards) + geometry.bottom);
    return countBits(freeCells) % 2 != 0 &&
           (lowest & ~threatsOf(geometry, node.mine | freeCells, node.occupied() | freeCells)) != 0;
}

} // namespace parlour::connect4::exact
