#include "engine/mlstone/roster.h"

namespace parlour::mlstone {

Roster::Roster(const State& start) {
    for (const Side side : kSides) {
        while (m_hands[side].size() < start.camps[side].hand.size()) {
            m_hands[side].push_back(m_next++);
        }
        while (m_tables[side].size() < start.camps[side].creatures.size()) {
            m_tables[side].push_back(m_next++);
        }
    }
}

void Roster::advance(const State& before, const Action& action) {
    const Side side = before.toMove;
    if (action.kind == Action::Kind::Play) {
        const PieceId card = sourceOf(side, action);
        std::erase(m_hands[side], card);
        if (!action.target) {
            m_tables[side].push_back(card);
        }
    } else if (const auto& deck = before.camps[other(side)].deck;
               action.kind == Action::Kind::End && deck && !deck->empty()) {
        m_hands[other(side)].push_back(m_next++);
    }
    // An action kills at most one creature a side, so no place shifts before it is used.
    for (const Effect& effect : effectsOf(before, action)) {
        if (effect.dies && !effect.target.isHero()) {
            std::erase(m_tables[effect.target.side], idOf(effect.target));
        }
    }
}

} // namespace parlour::mlstone
