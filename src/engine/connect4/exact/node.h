#pragma once

#include "engine/connect4/exact/lines.h"

namespace parlour::connect4::exact {

/// A position as the search sees it, from the side to move. It has no notion of who started.
template <typename Bits>
struct Node {
    Bits mine = 0;
    Bits theirs = 0;
    Bits myThreats = 0;
    Bits theirThreats = 0;
    int discs = 0;

    [[nodiscard]] constexpr Bits occupied() const { return mine | theirs; }
};

template <typename Bits>
Node<Bits> nodeOf(const Geometry<Bits>& geometry, const Position& position) {
    const Bits mine = geometry.discsOf(position, position.toMove());
    const Bits theirs = geometry.discsOf(position, opponent(position.toMove()));
    return {mine, theirs, threatsOf(geometry, mine, mine | theirs), threatsOf(geometry, theirs, mine | theirs),
            position.discCount()};
}

/// The node after a move, given the mover's threats there.
template <typename Bits>
constexpr Node<Bits> childOf(const Node<Bits>& node, Bits move, Bits moverThreats) {
    return {node.theirs, node.mine | move, node.theirThreats & ~move, moverThreats, node.discs + 1};
}

template <typename Bits>
constexpr Node<Bits> played(const Geometry<Bits>& geometry, const Node<Bits>& node, Bits move) {
    return childOf(node, move, threatsOf(geometry, node.mine | move, node.occupied() | move));
}

/// The moves after which the opponent cannot win at once.
template <typename Bits>
constexpr Bits safeMoves(const Geometry<Bits>& geometry, const Node<Bits>& node) {
    const Bits landing = geometry.landingCells(node.occupied());
    const Bits blocks = landing & node.theirThreats;
    const Bits twoBlocks = blocks & (blocks - 1);
    return (blocks | (landing & allIfEmpty(blocks))) & allIfEmpty(twoBlocks) & ~(node.theirThreats >> 1);
}

/// Equal keys mean equal games: the same column heights, and the same lines still open to each player. A disc of the
/// last mover's that is in no open line of theirs, and that blocks nothing which their useful discs do not block as
/// well, is counted as the other colour; that merges positions which differ only in such discs.
template <typename Bits>
constexpr Bits keyOf(const Geometry<Bits>& geometry, const Node<Bits>& node) {
    const Bits occupied = node.occupied();
    const Bits useful = node.theirs & openLineCells(geometry, geometry.board & ~node.mine, occupied);
    const Bits blocking = node.theirs & openLineCells(geometry, geometry.board & ~useful, occupied);
    return useful | blocking | (occupied + geometry.bottom);
}

} // namespace parlour::connect4::exact
