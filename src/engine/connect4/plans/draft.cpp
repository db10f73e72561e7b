#include "engine/connect4/plans/draft.h"

#include "engine/connect4/exact/geometry.h"

#include <algorithm>
#include <numeric>

namespace parlour::connect4::plans {

namespace {

Bitboard cellBit(int cell) {
    static constexpr auto kBits = [] {
        std::array<Bitboard, 8 * sizeof(Bitboard)> bits{};
        for (std::size_t index = 0; index < bits.size(); ++index) {
            bits[index] = Bitboard{1} << index;
        }
        return bits;
    }();
    return kBits[cell];
}

} // namespace

Draft::Draft(const Position& opened) : m_stride(opened.height() + 1), m_bottom(opened.bottomRow()) {
    std::iota(m_partners.begin(), m_partners.end(), 0);
    for (int row = opened.height() - 2; row >= 0; row -= 2) {
        m_usual |= (m_bottom << row) & ~opened.occupied();
    }
    for (int column = 0; column < opened.width(); ++column) {
        stackAsUsual(column * m_stride);
    }
}

Draft::Draft(const Position& opened, const Plan& plan) : Draft(opened) {
    const auto indexOf = [this](Cell cell) { return (cell.column * m_stride) + cell.row; };
    const auto isEmpty = [&](Cell cell) { return (opened.occupied() & opened.bit(cell)) == 0; };
    const Bitboard openThere = opened.allCells() & ~plan.start.played(plan.column).occupied();
    for (Bitboard rest = m_stacked & openThere; rest != 0; rest &= rest - 1) {
        unpair(exact::lowestIndex(rest));
    }
    for (const CellPair& cells : plan.pairs) {
        if (isEmpty(cells.first) && isEmpty(cells.second)) {
            pair(indexOf(cells.first), indexOf(cells.second));
        }
    }
    for (const Cell cell : plan.order) {
        if (isEmpty(cell)) {
            putInOrder(indexOf(cell), m_orderSize);
        }
    }
}

int Draft::factCount() const {
    // Each column with an unusual pair carries into its spare bit.
    const Bitboard lids = m_bottom << (m_stride - 1);
    return 1 + ruleCount() + exact::countBits((unusualPairs() + (lids - m_bottom)) & lids);
}

void Draft::pair(int one, int other) {
    unpair(one);
    unpair(other);
    m_partners[one] = other;
    m_partners[other] = one;
    const Bitboard cells = cellBit(one) | cellBit(other);
    m_changedPartners |= cells;
    if (isPairedApart(one)) {
        ++m_apartPairs;
        m_apart |= cells;
    } else {
        m_stacked |= cellBit(std::min(one, other));
    }
}

void Draft::unpair(int cell) {
    const int partner = m_partners[cell];
    if (partner == cell) {
        return;
    }
    m_apartPairs -= isPairedApart(cell) ? 1 : 0;
    m_partners[partner] = partner;
    m_partners[cell] = cell;
    const Bitboard cells = cellBit(cell) | cellBit(partner);
    m_changedPartners |= cells;
    m_apart &= ~cells;
    m_stacked &= ~cells;
}

void Draft::stackAsUsual(int cell) {
    const int lid = lidOf(cell);
    const int bottom = lid + 1 - m_stride;
    unstackFrom(bottom);
    for (int lower = bottom; lower < lid; ++lower) {
        if ((unusualPairs() & cellBit(lower)) != 0) {
            pair(lower, lower + 1);
        }
    }
}

void Draft::stackFrom(int cell) {
    unstackFrom(cell);
    for (const int lid = lidOf(cell); cell + 1 < lid; ++cell) {
        if (m_partners[cell] == cell && m_partners[cell + 1] == cell + 1) {
            pair(cell, cell + 1);
        }
    }
}

void Draft::unstackFrom(int cell) {
    for (const int lid = lidOf(cell); cell < lid; ++cell) {
        if (!isPairedApart(cell)) {
            unpair(cell);
        }
    }
}

void Draft::putInOrder(int cell, int place) {
    takeFromOrder(cell);
    if (m_orderSize == kLongestOrder) {
        takeFromOrder(m_order.back());
    }
    ++m_orderSize;
    place = std::min(place, m_orderSize - 1);
    std::shift_right(m_order.begin() + place, m_order.begin() + m_orderSize, 1);
    m_order[place] = cell;
}

void Draft::takeFromOrder(int cell) {
    m_changedPlaces |= cellBit(cell);
    const auto kept = std::remove(m_order.begin(), m_order.begin() + m_orderSize, cell) - m_order.begin();
    m_orderSize = static_cast<int>(kept);
    std::fill(m_order.begin() + kept, m_order.end(), 0);
}

Plan Draft::toPlan(const Position& start, int column, bool wins) const {
    const auto cellAt = [this](int index) { return Cell{index / m_stride, index % m_stride}; };
    Plan plan{start, column, wins};
    for (int cell = 0; cell < std::ssize(m_partners); ++cell) {
        if (m_partners[cell] > cell) {
            plan.pairs.push_back({cellAt(cell), cellAt(m_partners[cell])});
        }
    }
    for (int place = 0; place < m_orderSize; ++place) {
        plan.order.push_back(cellAt(m_order[place]));
    }
    return plan;
}

} // namespace parlour::connect4::plans
