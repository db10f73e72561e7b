#pragma once

#include "engine/connect4/exact/children.h"

#include <algorithm>
#include <array>
#include <cstdint>

// What the move network is told about a position and a move. Each feature is the number of a row of weights.
namespace parlour::connect4::exact::feature {

inline constexpr int kCellRows = Size::kMaxSide * Size::kMaxSide;
inline constexpr int kBoundReach = 5;
inline constexpr int kSlackRows = 10;
inline constexpr int kLeakRows = 12;
inline constexpr int kGuardRows = 8;
inline constexpr int kThreatPatterns = 3 * 3 * 2 * 2;
inline constexpr int kColumnPatterns = 2 * 4 * 8 * 8;

inline constexpr int kBias = 0;
inline constexpr int kThreat = kBias + 1;
inline constexpr int kMove = kThreat + kCellRows;
inline constexpr int kBound = kMove + kCellRows;
inline constexpr int kSlack = kBound + (2 * kBoundReach);
inline constexpr int kReplies = kSlack + (2 * kSlackRows);
inline constexpr int kLeaks = kReplies + Size::kMaxSide + 1;
inline constexpr int kGuardLeaks = kLeaks + kLeakRows;
inline constexpr int kShortfall = kGuardLeaks + kGuardRows;
inline constexpr int kThreatPattern = kShortfall + kGuardRows;
inline constexpr int kColumnPattern = kThreatPattern + kThreatPatterns;
inline constexpr int kRowsPerSide = kColumnPattern + kColumnPatterns;
inline constexpr int kRows = 2 * kRowsPerSide;
inline constexpr int kHeads = 2 * kCellRows;

/// Where each bit of a board lies on the 9x9 frame that the network knows. Columns count from the nearer edge, and rows
/// from the top: who is forced to play under a threat depends on the cells above it, whatever the height.
using Frame = std::array<std::uint8_t, static_cast<std::size_t>(Size::kMaxSide) * (Size::kMaxSide + 1)>;

constexpr Frame frameOf(Size size) {
    Frame frame{};
    for (int column = 0; column < size.width; ++column) {
        const int fromRight = size.width - 1 - column;
        int frameColumn = Size::kMaxSide / 2;
        if (column != fromRight) {
            frameColumn = column < fromRight ? column : Size::kMaxSide - 1 - fromRight;
        }
        for (int row = 0; row < size.height; ++row) {
            const int bit = (column * strideOf(size)) + row;
            frame[static_cast<std::size_t>(bit)] =
                static_cast<std::uint8_t>((frameColumn * Size::kMaxSide) + size.height - 1 - row);
        }
    }
    return frame;
}

/// The empty cells in which a disc would make a threat across or along a diagonal: the mover's, then the opponent's.
template <typename Bits>
constexpr std::pair<Bits, Bits> promisingCells(const Geometry<Bits>& geometry, const Node<Bits>& node) {
    auto [mine, theirs] = byDirection(geometry, [&]<typename Lanes>(Lanes zero, auto step) {
        const auto cellsOf = [&](Bits own, Bits other) {
            const Lanes discs = zero | own;
            const Lanes both = discs & (discs >> step);
            const Lanes either = discs | (discs >> step);
            const Lanes twoOrMore = both | (both >> (2 * step)) | (either & (either >> (2 * step)));
            return lineCells(twoOrMore & lineStarts(zero | (geometry.board & ~other), step), step);
        };
        return TwoResults<Lanes>{cellsOf(node.mine, node.theirs), cellsOf(node.theirs, node.mine)};
    });
    return {mine.falling | mine.level | mine.rising, theirs.falling | theirs.level | theirs.rising};
}

/// Every feature of a node has a row for each side. A side is the parity of the empty cells on its turns, which is all
/// that matters about who started.
template <typename Bits>
class Reader {
public:
    Reader(const Frame& frame, const Geometry<Bits>& geometry, const Node<Bits>& node)
        : m_frame(frame), m_geometry(geometry), m_node(node), m_side((geometry.cells - node.discs) & 1) {
        // Three bitboards tell cells apart: who has or could make a threat there, and whether it is one yet.
        const auto [mine, theirs] = promisingCells(geometry, node);
        const Bits threats = node.myThreats | node.theirThreats;
        m_kinds = {node.myThreats | (mine & ~threats), node.theirThreats | (theirs & ~threats),
                   threats | ~geometry.board};
    }

    /// The threats, the score to be reached, and how many moves are left for whoever has to win.
    template <typename Visit>
    [[gnu::always_inline]] void ofTask(int bound, Visit visit) const {
        visit(mine() + kBias);
        ofCells(m_node.myThreats, mine() + kThreat, visit);
        ofCells(m_node.theirThreats, theirs() + kThreat, visit);
        visit(mine() + kBound + std::clamp(bound + kBoundReach - 1, 0, (2 * kBoundReach) - 1));
        const int slack = m_geometry.winScore(m_node.discs + 3) - std::max(bound, 1 - bound);
        visit(mine() + kSlack + (bound > 0 ? kSlackRows : 0) + std::clamp(slack, 0, kSlackRows - 1));
    }

    /// What one move changes, and how near it comes to settling the question without search.
    template <typename Children, typename Visit>
    [[gnu::always_inline]] void ofMove(int bound, const Children& children, std::size_t i, Visit visit) const {
        const bool forcing = (children.replies[i] & children.threats[i]) != 0;
        ofCells(children.threats[i] & ~m_node.myThreats, mine() + kThreat, visit);
        visit(mine() + kMove + lowestCell(children.moves[i]));
        visit(mine() + kReplies + (forcing ? 0 : countBits(children.replies[i])));
        visit(mine() + kLeaks + std::min(countBits(children.followUpLeaks[i]), kLeakRows - 1));
        visit(mine() + kThreatPattern + threatPattern(children.moves[i], children.threats[i]));
        visit(mine() + kColumnPattern + columnPattern(lowestIndex(children.moves[i])));
        if (bound <= 0) {
            visit(mine() + kGuardLeaks + std::min(countBits(children.guardLeaks[i]), kGuardRows - 1));
            visit(mine() + kShortfall +
                  std::clamp(-children.spareMoves(m_geometry, m_node, bound, i), 0, kGuardRows - 1));
        }
    }

    /// There is a head for each side's move into each cell.
    [[nodiscard]] int headOf(Bits move) const { return (m_side * kCellRows) + lowestCell(move); }

private:
    [[nodiscard]] int mine() const { return m_side * kRowsPerSide; }
    [[nodiscard]] int theirs() const { return kRowsPerSide - mine(); }
    [[nodiscard]] int lowestCell(Bits cells) const { return m_frame[static_cast<std::size_t>(lowestIndex(cells))]; }

    /// What a move's threats are good for, wherever they lie. One just above the opponent's comes too late to count.
    [[nodiscard]] int threatPattern(Bits move, Bits allThreats) const {
        const Bits threats = allThreats & ~(m_node.theirThreats << 1);
        const Bits myRows = m_side != 0 ? m_geometry.upperCells : ~m_geometry.upperCells;
        const int imminent = std::min(countBits(threats & (m_geometry.landingCells(m_node.occupied() | move) << 1)), 2);
        const int onMyRows = std::min(countBits(threats & myRows), 2);
        const int givesOneUp = (m_node.myThreats & (move << 1)) != 0 ? 1 : 0;
        const int stacked = (threats & (threats << 1)) != 0 ? 1 : 0;
        return (((imminent * 3) + onMyRows) * 4) + (givesOneUp * 2) + stacked;
    }

    /// The kinds of a move's cell and of the two above it, and whose row it is on.
    [[nodiscard]] int columnPattern(int cell) const {
        const auto from = [&](Bits cells) { return static_cast<int>(cells >> cell) & 7; };
        return (from(m_kinds[0]) * 64) + (from(m_kinds[1]) * 8) + (from(m_kinds[2]) & 6) +
               (from(m_geometry.upperCells) & 1);
    }

    template <typename Visit>
    [[gnu::always_inline]] void ofCells(Bits cells, int firstRow, Visit visit) const {
        for (; cells != 0; cells &= cells - 1) {
            visit(firstRow + lowestCell(cells));
        }
    }

    const Frame& m_frame;
    const Geometry<Bits>& m_geometry;
    const Node<Bits>& m_node;
    int m_side;
    std::array<Bits, 3> m_kinds;
};

} // namespace parlour::connect4::exact::feature
