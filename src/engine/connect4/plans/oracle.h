#pragma once

#include "engine/connect4/exact/geometry.h"
#include "engine/connect4/exact/solver.h"

#include <cstdint>
#include <vector>

namespace parlour::connect4::plans {

/// Different for any two positions.
template <typename Bits>
Bits keyOf(Bits mine, Bits theirs) {
    return (mine | theirs) + mine;
}

template <typename Bits>
std::uint64_t hashOf(Bits key) {
    const auto low = static_cast<std::uint64_t>(key);
    const auto high = static_cast<std::uint64_t>(static_cast<Bitboard>(key) >> 64U);
    return (low ^ (high * 0xbf58476d1ce4e5b9U)) * 0x9e3779b97f4a7c15U;
}

/// Knows in which positions, with the opponent to move, the goal has been thrown away.
template <typename Bits>
class Oracle {
public:
    Oracle(Size size, bool mustWin, Solver& solver)
        : m_size(size), m_mustWin(mustWin), m_solver(&solver), m_spoilt(std::size_t{1} << kTableBits),
          m_sound(std::size_t{1} << kTableBits) {}

    [[nodiscard]] bool isKnownSpoilt(Bits mine, Bits theirs) const {
        const Bits key = keyOf(mine, theirs);
        return m_spoilt[slotOf(key)] == key;
    }

    /// A position that is too hard to solve passes for sound; the proof has the last word.
    bool isSpoilt(Bits mine, Bits theirs) {
        const Bits key = keyOf(mine, theirs);
        const std::size_t slot = slotOf(key);
        if (m_spoilt[slot] != key && m_sound[slot] != key) {
            const std::uint64_t before = m_solver->nodes();
            const auto refuted =
                m_solver->scoresAtLeast(positionOf(mine, theirs), m_mustWin ? 0 : 1, {{}, kNodesPerQuestion});
            m_work += kRoundsPerQuestion + ((m_solver->nodes() - before) * kRoundsPerNode);
            (refuted && *refuted ? m_spoilt : m_sound)[slot] = key;
        }
        return m_spoilt[slot] == key;
    }

    /// In the referee's rounds that would take as long.
    [[nodiscard]] std::uint64_t work() const { return m_work; }

private:
    static constexpr int kTableBits = 15;
    static constexpr std::uint64_t kNodesPerQuestion = 3'000;
    static constexpr std::uint64_t kRoundsPerNode = 5;
    static constexpr std::uint64_t kRoundsPerQuestion = 40;

    static std::size_t slotOf(Bits key) { return hashOf(key) >> (64 - kTableBits); }

    [[nodiscard]] Position positionOf(Bits mine, Bits theirs) const {
        Position position(m_size, Player::Two);
        for (Bits rest = mine | theirs; rest != 0; rest &= rest - 1) {
            const Player player = (exact::lowestBit(rest) & mine) != 0 ? Player::One : Player::Two;
            position = position.withDisc(exact::lowestIndex(rest) / (m_size.height + 1), player);
        }
        return position;
    }

    Size m_size;
    bool m_mustWin;
    Solver* m_solver;
    std::vector<Bits> m_spoilt;
    std::vector<Bits> m_sound;
    std::uint64_t m_work = 0;
};

} // namespace parlour::connect4::plans
