#pragma once

#include "engine/connect4/exact/node.h"

#include <algorithm>

// What the player who has just moved (the follower) can be sure of without search, by answering every move of the
// side to move (the leader) with its partner. The empty cells are divided into pairs:
//
//  - One cell above the other. The leader has to take the lower one, so the follower claims the upper one.
//  - A column with an odd number of cells left has its landing cell to spare. Spare cells partner one another.
//
// That needs an even number of empty cells. With an odd number it still works if the follower has a threat on a lower
// cell: the column ends there, and is paired from that threat downwards instead.
namespace parlour::connect4::exact {

template <typename Bits>
struct Pairing {
    Bits claimed = 0;   ///< Empty cells that go to the follower.
    Bits spare = 0;     ///< Landing cells that partner one another.
    Bits reachable = 0; ///< The cells under the threats that the follower claims; the game ends before any other.
    Bits failure = 0;   ///< Every bit if the cells cannot be paired.
};

template <typename Bits>
constexpr Pairing<Bits> pairCells(const Geometry<Bits>& geometry, const Node<Bits>& node) {
    const Bits landing = geometry.landingCells(node.occupied());
    const Bits whenOdd = Bits{0} - static_cast<Bits>((geometry.cells - node.discs) & 1);
    const Bits pivot = lowestBit(node.theirThreats & ~geometry.upperCells & ~landing) & whenOdd;
    const Bits upper = geometry.upperCells ^ geometry.columnsOf(pivot);
    const Bits claimed = upper & ~node.occupied() & ~landing;
    return {claimed, upper & landing, geometry.beneath(node.theirThreats & claimed), whenOdd & allIfEmpty(pivot)};
}

/// Not zero if the leader can complete a four when the cells fall as given. A four that lies straight above one of the
/// follower's comes too late.
template <typename Bits>
constexpr Bits leaderFours(const Geometry<Bits>& geometry, Bits follower, Bits reachable) {
    const Bits leader = reachable & ~follower;
    const auto inTime = [&](int step) {
        return lineStarts(leader, step) & geometry.beneath(lineStarts(follower, step));
    };
    return lineStarts(leader, 1) | inTime(geometry.stride - 1) | inTime(geometry.stride) | inTime(geometry.stride + 1);
}

/// The fours that following up does not stop, one bit for each, or every bit if the cells cannot be paired. Zero means
/// that the leader can never win.
template <typename Bits>
constexpr Bits followUpLeaks(const Geometry<Bits>& geometry, const Node<Bits>& node) {
    const Pairing<Bits> pairing = pairCells(geometry, node);
    const Bits follower = node.theirs | pairing.claimed;
    const Bits fours = leaderFours(geometry, follower, pairing.reachable);
    return fours | pairing.failure;
}

/// The least that the follower scores, given that following up has no leaks.
template <typename Bits>
constexpr int followUpScore(const Geometry<Bits>& geometry, const Node<Bits>& node) {
    const Pairing<Bits> pairing = pairCells(geometry, node);
    const Bits follower = node.theirs | pairing.claimed;
    const auto scoreLeaving = [](int emptyCells) { return (emptyCells / 2) + 1; };
    int score = 0;
    if ((lineStarts(follower, geometry.stride - 1) | lineStarts(follower, geometry.stride + 1)) != 0) {
        score = scoreLeaving(0);
    }
    // When a row is completed, the cells above its last disc are still empty.
    Bits rows = lineStarts(follower, geometry.stride);
    for (int row = 0; rows != 0; ++row, rows >>= 1) {
        if ((rows & geometry.bottom) != 0) {
            score = scoreLeaving(geometry.height - 1 - row);
            break;
        }
    }
    // The leader puts off playing under a threat until nothing else is left.
    if (const Bits cutOff = geometry.board & ~pairing.reachable; cutOff != 0) {
        const int threats = countBits(cutOff & ~(cutOff << 1));
        score = std::max(score, scoreLeaving(countBits(cutOff) + threats - 2));
    }
    return score;
}

} // namespace parlour::connect4::exact
