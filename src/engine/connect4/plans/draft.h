#pragma once

#include "engine/connect4/plans/plan.h"

#include <array>
#include <cstdint>

namespace parlour::connect4::plans {

/// The pairs and the order of a plan while it is searched for: small, quick to copy, and not yet proved. A cell is the
/// index of its bit.
class Draft {
public:
    /// Far more than most plans end with: one is found sooner with room to spare, and is shortened afterwards.
    static constexpr int kLongestOrder = 24;

    /// The usual pairs, which give the plan the top cell of each column and every second one below it, and no order.
    /// For the board after the plan's first move.
    explicit Draft(const Position& opened);

    /// This plan, or one of a similar position, as far as its cells are empty here.
    Draft(const Position& opened, const Plan& plan);

    /// A cell without a partner is its own.
    [[nodiscard]] int partnerOf(int cell) const { return m_partners[cell]; }
    [[nodiscard]] int orderSize() const { return m_orderSize; }
    [[nodiscard]] int orderAt(int place) const { return m_order[place]; }
    [[nodiscard]] int ruleCount() const { return m_apartPairs + m_orderSize; }
    /// See Plan::factCount().
    [[nodiscard]] int factCount() const;
    /// The lower cells of the pairs that are stacked though not usual, or usual though missing.
    [[nodiscard]] Bitboard unusualPairs() const { return m_stacked ^ (m_usual & ~m_apart & ~(m_apart >> 1U)); }
    [[nodiscard]] bool isPairedApart(int cell) const {
        return m_partners[cell] > cell + 1 || m_partners[cell] < cell - 1;
    }

    /// The partner of the opponent's disc in `last`, if it is among `landing`.
    template <typename Bits>
    [[nodiscard]] Bits answer(int last, Bits landing) const {
        return (Bits{1} << m_partners[last]) & landing;
    }

    /// The cells among `landing` that the pairs and the order allow after the opponent's disc in `last`.
    template <typename Bits>
    [[nodiscard]] Bits choices(int last, Bits landing) const {
        if (const Bits partner = answer(last, landing); partner != 0) {
            return partner;
        }
        for (int place = 0; place < m_orderSize; ++place) {
            if (const Bits wanted = (Bits{1} << m_order[place]) & landing; wanted != 0) {
                return wanted;
            }
        }
        return landing;
    }

    /// Their former partners are left single.
    void pair(int one, int other);
    void unpair(int cell);
    /// Makes stacked pairs from this cell to the top of its column, around the cells that are paired apart.
    void stackFrom(int cell);
    /// Undoes the stacked pairs from this cell to the top of its column.
    void unstackFrom(int cell);
    /// Gives the column of this cell its usual pairs, around the cells that are paired apart.
    void stackAsUsual(int cell);
    /// Moves or inserts a cell; in a full order the last one makes way.
    void putInOrder(int cell, int place);
    void takeFromOrder(int cell);

    [[nodiscard]] Plan toPlan(const Position& start, int column, bool wins) const;

    /// The cells whose partner, or whose place in the order, may have changed since forgetChanges().
    [[nodiscard]] Bitboard changedPartners() const { return m_changedPartners; }
    [[nodiscard]] Bitboard changedPlaces() const { return m_changedPlaces; }
    void forgetChanges() { m_changedPartners = m_changedPlaces = 0; }

    bool operator==(const Draft& other) const {
        return m_partners == other.m_partners && m_orderSize == other.m_orderSize && m_order == other.m_order;
    }

private:
    [[nodiscard]] int lidOf(int cell) const { return (((cell / m_stride) + 1) * m_stride) - 1; }

    std::array<std::uint8_t, std::size_t{Size::kMaxSide} * (Size::kMaxSide + 1)> m_partners{};
    std::array<std::uint8_t, kLongestOrder> m_order{};
    int m_orderSize = 0;
    int m_apartPairs = 0;
    int m_stride;
    Bitboard m_stacked = 0; ///< The lower cells of the stacked pairs.
    Bitboard m_usual = 0;   ///< The lower cells of the usual pairs.
    Bitboard m_apart = 0;   ///< The cells of the other pairs.
    Bitboard m_bottom;
    Bitboard m_changedPartners = 0;
    Bitboard m_changedPlaces = 0;
};

} // namespace parlour::connect4::plans
