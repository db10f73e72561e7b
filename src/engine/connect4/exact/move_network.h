#pragma once

#include "engine/connect4/exact/children.h"

#include <algorithm>
#include <array>
#include <cstdint>

// A small neural network that guesses which move on the standard board has the cheapest proof. It only orders moves, so
// it can cost time but never change a score. Each feature of a position adds its row of weights to one hidden layer;
// a move's rank is the positive part of that layer, weighted by a head. All of it is integer arithmetic, so every
// processor searches the same nodes.
namespace parlour::connect4::exact {

using StandardNode = Node<std::uint64_t>;
using StandardChildren = Children<std::uint64_t, 8, 4>;

/// Every feature has a row for each side. A side is the parity of the disc count on its turns, which is all that
/// matters about who started.
namespace feature {

inline constexpr int kCellRows = 42;
inline constexpr int kBoundReach = 8;
inline constexpr int kSlackRows = 14;
inline constexpr int kLeakRows = 12;
inline constexpr int kGuardRows = 8;

inline constexpr int kDisc = 0;
inline constexpr int kThreat = kDisc + kCellRows;
inline constexpr int kMove = kThreat + kCellRows;
inline constexpr int kBound = kMove + kCellRows;
inline constexpr int kSlack = kBound + (2 * kBoundReach);
inline constexpr int kReplies = kSlack + (2 * kSlackRows);
inline constexpr int kLeaks = kReplies + 8;
inline constexpr int kGuardLeaks = kLeaks + kLeakRows;
inline constexpr int kShortfall = kGuardLeaks + kGuardRows;
inline constexpr int kRowsPerSide = kShortfall + kGuardRows;
inline constexpr int kRows = 2 * kRowsPerSide;
inline constexpr int kHeads = 2 * kCellRows;

constexpr int sideRow(int discs) {
    return (discs & 1) * kRowsPerSide;
}

constexpr int lowestCell(std::uint64_t cells) {
    const int bit = lowestIndex(cells);
    return bit - (2 * (bit >> 3));
}

template <typename Visit>
[[gnu::always_inline]] inline void ofCells(std::uint64_t cells, int firstRow, Visit visit) {
    for (; cells != 0; cells &= cells - 1) {
        visit(firstRow + lowestCell(cells));
    }
}

/// The node's discs, except those in `known`.
template <typename Visit>
[[gnu::always_inline]] inline void ofDiscs(const StandardNode& node, std::uint64_t known, Visit visit) {
    ofCells(node.mine & ~known, sideRow(node.discs) + kDisc, visit);
    ofCells(node.theirs & ~known, sideRow(node.discs + 1) + kDisc, visit);
}

/// The threats, the score to be reached, and how many moves are left for whoever has to win.
template <typename Visit>
[[gnu::always_inline]] inline void ofTask(const StandardNode& node, int bound, Visit visit) {
    const int side = sideRow(node.discs);
    ofCells(node.myThreats, side + kThreat, visit);
    ofCells(node.theirThreats, sideRow(node.discs + 1) + kThreat, visit);
    visit(side + kBound + std::clamp(bound + kBoundReach - 1, 0, (2 * kBoundReach) - 1));
    const int slack = kStandardGeometry.winScore(node.discs + 3) - std::max(bound, 1 - bound);
    visit(side + kSlack + (bound > 0 ? kSlackRows : 0) + std::clamp(slack, 0, kSlackRows - 1));
}

/// What one move changes, and how near it comes to settling the question without search.
template <typename Visit>
[[gnu::always_inline]] inline void ofMove(const StandardNode& node, int bound, const StandardChildren& children,
                                          std::size_t i, Visit visit) {
    const int side = sideRow(node.discs);
    const bool forcing = (children.replies[i] & children.threats[i]) != 0;
    ofCells(children.threats[i] & ~node.myThreats, side + kThreat, visit);
    visit(side + kMove + lowestCell(children.moves[i]));
    visit(side + kReplies + (forcing ? 0 : countBits(children.replies[i])));
    visit(side + kLeaks + std::min(countBits(children.followUpLeaks[i]), kLeakRows - 1));
    if (bound <= 0) {
        visit(side + kGuardLeaks + std::min(countBits(children.guardLeaks[i]), kGuardRows - 1));
        visit(side + kShortfall +
              std::clamp(-children.spareMoves(kStandardGeometry, node, bound, i), 0, kGuardRows - 1));
    }
}

/// There is a head for each side's move into each cell.
constexpr int headOf(const StandardNode& node, std::uint64_t move) {
    return ((node.discs & 1) * kCellRows) + lowestCell(move);
}

} // namespace feature

struct alignas(64) MoveNetwork {
    static constexpr std::size_t kWidth = 64;
    /// The stored weight that stands for 1.
    static constexpr int kUnit = 128;
    using Layer = std::array<std::int16_t, kWidth>;

    std::array<Layer, feature::kRows> rows;
    std::array<Layer, feature::kHeads> heads;
};

/// Made by parlour-train-ordering.
extern const MoveNetwork kMoveNetwork;

} // namespace parlour::connect4::exact
