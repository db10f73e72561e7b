#include "engine/mlstone/search/damage.h"

#include <algorithm>
#include <bitset>

namespace parlour::mlstone {
namespace {

/// Picks the cards that deal the most damage for the energy: a knapsack, by branch and bound.
class CardChoice {
public:
    using Cards = std::bitset<kMaxCardsASide>;

    explicit CardChoice(const Position& position) : m_position(position), m_taunted(position.enemy().hasTaunt()) {
        int available = 0;
        for (int index = 0; index < count(position.mover().hand); ++index) {
            available += damageOf(index);
        }
        choose(0, position.energy, 0, available);
    }

    int damage() const { return m_bestDamage; }
    const Cards& cards() const { return m_best; }
    bool isBest() const { return m_stepsLeft > 0; }
    bool taunted() const { return m_taunted; }

private:
    int damageOf(int index) const {
        const CardKind& card = m_position.cardInHand(index);
        const bool reachesHero = card.spell || (card.abilities.charge && !m_taunted);
        return reachesHero && card.cost <= m_position.energy ? card.attack : 0;
    }

    void choose(int from, int energy, int damage, int available) {
        if (damage > m_bestDamage) {
            m_bestDamage = damage;
            m_best = m_chosen;
        }
        const auto& hand = m_position.mover().hand;
        for (int index = from; damage + available > m_bestDamage && m_stepsLeft > 0; ++index, --m_stepsLeft) {
            const int gain = damageOf(index);
            const int cost = m_position.cardInHand(index).cost;
            const bool repeatsSkippedCard = index > from && at(hand, index) == at(hand, index - 1);
            available -= gain;
            if (gain > 0 && cost <= energy && !repeatsSkippedCard) {
                m_chosen.set(static_cast<std::size_t>(index));
                choose(index + 1, energy - cost, damage + gain, available);
                m_chosen.reset(static_cast<std::size_t>(index));
            }
        }
    }

    const Position& m_position;
    bool m_taunted;
    int m_stepsLeft = 20'000;
    int m_bestDamage = 0;
    Cards m_chosen;
    Cards m_best;
};

} // namespace

Burst burst(const Position& position) {
    const CardChoice choice(position);
    Burst result{choice.damage(), choice.isBest() && !choice.taunted()};
    for (const Unit& unit : position.mover().units) {
        result.damage += unit.ready && !choice.taunted() ? unit.attack : 0;
    }
    return result;
}

std::vector<Move> burstMoves(Position position) {
    const auto cards = CardChoice(position).cards();
    std::vector<Move> moves;
    for (int index = count(position.mover().hand) - 1; index >= 0; --index) {
        if (cards.test(static_cast<std::size_t>(index))) {
            moves.push_back(
                Move::of(position.cardInHand(index).spell ? Move::Kind::Strike : Move::Kind::Summon, index));
            position.play(moves.back());
        }
    }
    for (int index = 0; index < count(position.mover().units) && !position.enemy().hasTaunt(); ++index) {
        if (const Unit& unit = at(position.mover().units, index); unit.ready && unit.attack > 0) {
            moves.push_back(Move::of(Move::Kind::Attack, index));
        }
    }
    return moves;
}

Arsenal arsenal(const Position& position, Side side) {
    Arsenal result;
    const auto addAttacker = [&](int attack, int health) {
        result.attackersHealth = std::min(result.attackersHealth + (attack > 0 ? health : 0), kMaxNumber);
    };
    for (const CardId id : position.armies[side].hand) {
        if (const CardKind& card = position.kind(id); card.spell) {
            result.spellDamage += card.attack;
        } else {
            addAttacker(card.attack, card.health);
        }
    }
    for (const Unit& unit : position.armies[side].units) {
        addAttacker(unit.attack, unit.health);
    }
    return result;
}

} // namespace parlour::mlstone
