#pragma once

#include "engine/connect4/exact/follow_up.h"
#include "engine/connect4/exact/stalling.h"

#include <array>
#include <limits>

namespace parlour::connect4::exact {

/// The moves that the opponent has, after this one, in which to win and so keep the mover below `bound`.
template <typename Bits>
constexpr int opponentMovesLeft(const Geometry<Bits>& geometry, const Node<Bits>& node, int bound) {
    return geometry.winScore(node.discs + 1) + bound;
}

/// What can be seen without search of the positions after a node's moves, from the left. There is an array for each
/// fact rather than a record for each move, so that the compiler can work out `kLanes` moves in one vector register.
template <typename Bits, std::size_t kCapacity, std::size_t kLanes>
struct Children {
    using Facts = std::array<Bits, kCapacity>;

    alignas(32) Facts moves; ///< The cell played.
    Facts threats;           ///< The mover's threats.
    Facts replies;           ///< The opponent's safe moves.
    Facts followUpLeaks;
    Facts guards; ///< This and the next only when the mover does not need to win.
    Facts guardLeaks;
    Facts keys; ///< Only after findKeys().
    std::size_t count;

    Children(const Geometry<Bits>& geometry, const Node<Bits> parent, Bits cells)
        : count(static_cast<std::size_t>(countBits(cells))) {
        for (Bits& move : moves) {
            move = lowestBit(cells);
            cells ^= move;
        }
        forEachLane([&](std::size_t i) {
            const Node<Bits> child = played(geometry, parent, moves[i]);
            threats[i] = child.theirThreats;
            replies[i] = safeMoves(geometry, child);
            followUpLeaks[i] = exact::followUpLeaks(geometry, child);
        });
    }

    void findGuards(const Geometry<Bits>& geometry, const Node<Bits> parent, int bound) {
        const Reach<Bits> reach(geometry, parent, opponentMovesLeft(geometry, parent, bound));
        forEachLane([&](std::size_t i) {
            const Guards<Bits> chosen = chooseGuards(geometry, node(parent, i), reach.after(geometry, moves[i]));
            guards[i] = chosen.cells;
            guardLeaks[i] = chosen.leaks;
        });
    }

    void findKeys(const Geometry<Bits>& geometry, const Node<Bits> parent) {
        forEachLane([&](std::size_t i) { keys[i] = keyOf(geometry, node(parent, i)); });
    }

    [[nodiscard]] Node<Bits> node(const Node<Bits>& parent, std::size_t i) const {
        return childOf(parent, moves[i], threats[i]);
    }

    /// See movesToSpare().
    [[nodiscard]] int spareMoves(const Geometry<Bits>& geometry, const Node<Bits>& parent, int bound,
                                 std::size_t i) const {
        return movesToSpare(geometry, parent.occupied() | moves[i], guards[i],
                            opponentMovesLeft(geometry, parent, bound));
    }

private:
    /// Runs over whole registers; what comes of the lanes past `count` is never read.
    template <typename Work>
    [[gnu::always_inline]] void forEachLane(Work work) const {
        const std::size_t last = count;
        for (std::size_t first = 0; first < last; first += kLanes) {
#pragma GCC unroll 1
            for (std::size_t lane = 0; lane < kLanes; ++lane) {
                work(first + lane);
            }
        }
    }
};

/// Which of a node's children are still to be searched, each with a rank. The highest rank comes out first.
template <std::size_t kCapacity>
class MoveList {
public:
    /// Holds the first `count` children.
    explicit MoveList(std::size_t count) : m_members((1U << count) - 1) {}

    [[nodiscard]] bool empty() const { return m_members == 0; }

    [[nodiscard]] bool hasChoice() const { return (m_members & (m_members - 1)) != 0; }

    void add(std::size_t child) { m_members |= 1U << child; }
    void removeIf(std::size_t child, bool unwanted) { m_members &= ~(static_cast<unsigned>(unwanted) << child); }
    void raise(std::size_t child, int rank) { m_ranks[child] += rank; }

    template <typename Visit>
    [[gnu::always_inline]] void forEach(Visit visit) const {
        for (unsigned rest = m_members; rest != 0; rest &= rest - 1) {
            visit(static_cast<std::size_t>(std::countr_zero(rest)));
        }
    }

    std::size_t takeBest() {
        int best = std::numeric_limits<int>::min();
        forEach([&](std::size_t child) { best = std::max(best, (m_ranks[child] * 16) + static_cast<int>(child)); });
        const auto child = static_cast<std::size_t>(best & 15);
        m_members ^= 1U << child;
        return child;
    }

private:
    std::array<int, kCapacity> m_ranks{};
    unsigned m_members;
};

} // namespace parlour::connect4::exact
