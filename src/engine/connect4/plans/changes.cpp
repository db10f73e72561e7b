#include "engine/connect4/plans/changes.h"

#include "engine/connect4/exact/geometry.h"

namespace parlour::connect4::plans {
namespace {

bool hasCell(Bitboard cells, int cell) {
    return ((cells >> cell) & 1U) != 0;
}

} // namespace

int anyOf(Bitboard cells, Random& random) {
    for (int skip = random.below(exact::countBits(cells)); skip > 0; --skip) {
        cells &= cells - 1;
    }
    return exact::lowestIndex(cells);
}

Changes::Changes(const Position& opened, Random& random) : m_board(opened.allCells()), m_random(&random) {
    for (Bitboard empty = m_board & ~opened.occupied(); empty != 0; empty &= empty - 1) {
        m_emptyCells.push_back(exact::lowestIndex(empty));
    }
}

void Changes::redirect(Draft& draft, const Decision& decision, int wanted) {
    constexpr double kWithdrawShare = 0.2;
    constexpr double kPairShare = 0.25;
    if (chance(kWithdrawShare)) {
        withdraw(draft, decision);
        return;
    }
    const bool isOnTop = wanted == decision.last + 1;
    if (isOnTop || chance(kPairShare)) {
        draft.pair(decision.last, wanted);
    } else {
        if (draft.partnerOf(decision.last) == decision.chosen) {
            draft.unpair(decision.last);
        }
        int outOfReach = 0;
        while (outOfReach < draft.orderSize() && !hasCell(decision.landing, draft.orderAt(outOfReach))) {
            ++outOfReach;
        }
        draft.putInOrder(wanted, m_random->between(0, outOfReach));
    }
    perhapsStackFrom(draft, wanted + 1);
    if (!isOnTop) {
        perhapsStackFrom(draft, decision.last + 1);
    }
}

void Changes::withdraw(Draft& draft, const Decision& decision) {
    const int last = decision.last;
    if (draft.partnerOf(last) == decision.chosen) {
        draft.unpair(last);
        perhapsStackFrom(draft, last + 1);
    } else if (hasCell(decision.landing, last + 1) && chance(0.5)) {
        draft.pair(last, last + 1);
        perhapsStackFrom(draft, last + 2);
    } else {
        draft.takeFromOrder(decision.chosen);
    }
}

void Changes::perhapsStackFrom(Draft& draft, int cell) {
    constexpr double kStackShare = 0.35;
    if (chance(kStackShare)) {
        draft.stackFrom(cell);
    }
}

void Changes::shake(Draft& draft) {
    const int cell = m_random->pick(m_emptyCells);
    switch (m_random->below(5)) {
    case 0:
        draft.stackFrom(cell);
        break;
    case 1:
        draft.unpair(cell);
        break;
    case 2:
        if (draft.orderSize() > 1) {
            const int moved = draft.orderAt(m_random->below(draft.orderSize()));
            draft.putInOrder(moved, m_random->below(draft.orderSize()));
        }
        break;
    case 3:
        if (hasCell(m_board, cell + 1)) {
            draft.pair(cell, cell + 1);
        }
        break;
    default:
        dropFact(draft);
    }
}

void Changes::dropFact(Draft& draft) {
    if (m_random->below(draft.factCount()) < draft.ruleCount() || draft.unusualPairs() == 0) {
        dropRule(draft);
    } else {
        draft.stackAsUsual(anyOf(draft.unusualPairs(), *m_random));
    }
}

std::vector<Draft> Changes::shorterThan(const Draft& draft) const {
    std::vector<Draft> drafts;
    for (int place = draft.orderSize() - 1; place >= 0; --place) {
        drafts.emplace_back(draft).takeFromOrder(draft.orderAt(place));
    }
    for (const int cell : m_emptyCells) {
        if (const int partner = draft.partnerOf(cell); partner > cell + 1) {
            drafts.emplace_back(draft).unpair(cell);
            Draft& usual = drafts.emplace_back(Draft(drafts.back()));
            usual.stackAsUsual(cell);
            usual.stackAsUsual(partner);
        }
        if (hasCell(draft.unusualPairs(), cell)) {
            drafts.emplace_back(draft).stackAsUsual(cell);
        }
    }
    std::erase_if(drafts, [&](const Draft& other) { return other.factCount() >= draft.factCount(); });
    return drafts;
}

void Changes::dropRule(Draft& draft) {
    if (draft.ruleCount() == 0) {
        return;
    }
    int rule = m_random->below(draft.ruleCount());
    if (rule < draft.orderSize()) {
        draft.takeFromOrder(draft.orderAt(rule));
        return;
    }
    rule -= draft.orderSize();
    for (const int cell : m_emptyCells) {
        if (draft.partnerOf(cell) > cell + 1 && rule-- == 0) {
            draft.unpair(cell);
            return;
        }
    }
}

} // namespace parlour::connect4::plans
