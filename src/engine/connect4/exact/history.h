#pragma once

#include "engine/connect4/exact/node.h"
#include "engine/connect4/exact/table.h"

#include <array>
#include <cstdint>

namespace parlour::connect4::exact {

/// What came of a move.
enum class Merit : std::int8_t { Worked = 120, Failed = -60, NotNeeded = -120 };

/// Which moves have lately worked in positions that are alike: after the same move, with the same threats, or with the
/// same discs near by. They often work again, and answering like with like makes more lines of play meet in the table.
/// It only orders moves, so situations may share a slot.
template <typename Bits>
class History {
public:
    /// What the moves of a node have in common.
    struct Situation {
        Situation(const Geometry<Bits>& geometry, const Node<Bits>& node, Bits lastMove)
            : side(static_cast<std::size_t>(node.discs & 1) * kMostCells), afterMove(slotOf(lastMove) + side),
              withThreats(slotOf((3 * node.myThreats) + node.theirThreats + 7) + side), discs(node.mine),
              nearness(geometry.stride + 3) {}

        std::size_t side;
        std::size_t afterMove;
        std::size_t withThreats;
        Bits discs;
        int nearness; ///< In bits: the columns on both sides, up to three rows away.
    };

    /// In the units of the move network's ranks.
    [[nodiscard]] int bonus(const Situation& situation, Bits move) const {
        const auto [afterMove, withThreats, nearDiscs] = slotsOf(situation, move);
        return (12 * m_merits[afterMove]) + (7 * (m_merits[withThreats] + m_merits[nearDiscs]));
    }

    /// Takes what is known of the move a quarter of the way to `merit`.
    void note(const Situation& situation, Bits move, Merit merit) {
        for (const std::size_t slot : slotsOf(situation, move)) {
            m_merits[slot] =
                static_cast<std::int8_t>(m_merits[slot] + ((static_cast<int>(merit) - m_merits[slot]) >> 2));
        }
    }

private:
    static constexpr unsigned kSlotBits = 15;
    static constexpr std::size_t kMostCells = 8 * sizeof(Bits);

    static std::size_t slotOf(Bits context) { return hashOf(context) >> (64 - kSlotBits); }

    static std::array<std::size_t, 3> slotsOf(const Situation& situation, Bits move) {
        const auto cell = static_cast<std::size_t>(lowestIndex(move));
        const Bits around = ((move << situation.nearness) - 1) & ~((move - 1) >> situation.nearness);
        return {situation.afterMove + cell, situation.withThreats + cell,
                slotOf(situation.discs & around) + situation.side + cell};
    }

    std::array<std::int8_t, (std::size_t{1} << kSlotBits) + (2 * kMostCells)> m_merits{};
};

} // namespace parlour::connect4::exact
