#include "engine/mlstone/search/turns.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

constexpr std::size_t kMostMovesListed = 8'000'000;

Rating lossFrom(const Army& army, int target, int damage) {
    if (target == kHero) {
        return rateHero(army.health) - rateHero(army.health - damage);
    }
    const Unit& unit = at(army.units, target);
    Unit hurt = unit;
    hurt.health -= unit.shielded ? 0 : damage;
    hurt.shielded = unit.shielded && damage == 0;
    return rateUnit(unit) - (hurt.health > 0 ? rateUnit(hurt) : 0);
}

/// A quick guess at what a move earns, to decide which choices deserve the quota.
Rating gainOf(const Position& position, Move move) {
    const Army& own = position.mover();
    const Army& enemy = position.enemy();
    if (move.kind == Move::Kind::Attack) {
        const int answer = move.target == kHero ? 0 : at(enemy.units, move.target).attack;
        return lossFrom(enemy, move.target, at(own.units, move.source).attack) - lossFrom(own, move.source, answer);
    }
    const CardKind& card = position.cardInHand(move.source);
    if (move.kind == Move::Kind::Summon) {
        return rateCard(card);
    }
    if (move.kind == Move::Kind::Heal) {
        return -lossFrom(own, move.target, -card.health) - rateCard(card);
    }
    return lossFrom(enemy, move.target, card.attack) - lossFrom(own, kHero, -card.health) - rateCard(card);
}

/// Calls `visit` with the place of each creature that differs from all before it.
template <typename Visit>
void forDistinct(const std::vector<Unit>& units, Visit visit) {
    for (auto unit = units.begin(); unit != units.end(); ++unit) {
        if (std::find(units.begin(), unit, *unit) == unit) {
            visit(static_cast<int>(unit - units.begin()), *unit);
        }
    }
}

bool canAttack(const Unit& unit) {
    return unit.ready && unit.attack > 0;
}

int nextDifferentCard(const std::vector<CardId>& hand, int index) {
    return static_cast<int>(std::ranges::upper_bound(hand, at(hand, index)) - hand.begin());
}

} // namespace

void TurnList::play(const TurnOption& option, Position& position) const {
    for (const Move move : movesOf(option)) {
        position.play(move);
    }
    position.endTurn();
}

void TurnLister::list(const Position& position, std::int64_t quota, TurnList& turns) {
    turns.options.clear();
    turns.moves.clear();
    turns.complete = true;
    m_turns = &turns;
    m_seen.clear();
    m_positions.front() = position;
    expand(0, {}, quota);
    // Ties are broken by key, so that every standard library sorts alike.
    std::ranges::sort(turns.options, std::greater{}, [](const TurnOption& option) {
        return std::tuple(option.rating, option.tableKey, option.health.player, option.health.ai);
    });
}

/// Makes the next decision in every way that the quota allows, and returns how much of it was used.
std::int64_t TurnLister::expand(std::size_t depth, Stage stage, std::int64_t quota) {
    const Position& position = m_positions[depth];
    const std::size_t first = m_choices.size();
    m_budget.spend(position.weight());
    if (position.enemy().health > 0) {
        const bool orderIsFree = stage.phase == Phase::Breach || stage.phase == Phase::Attack;
        if (orderIsFree && !m_seen.insert(position.fullKey(position.tableKey()) + static_cast<unsigned>(stage.phase))) {
            return 0;
        }
        addChoices(position, stage);
    }
    const std::size_t last = m_choices.size();
    if (first == last) {
        record(position);
        return 1;
    }
    if (m_positions.size() == depth + 1) {
        m_positions.emplace_back();
    }

    std::int64_t used = 0;
    for (std::size_t index = first; index < last; ++index) {
        if (used >= quota || m_turns->moves.size() > kMostMovesListed ||
            (!m_turns->options.empty() && m_budget.exhausted())) {
            m_turns->complete = false;
            break;
        }
        const auto rest = std::span(m_choices).subspan(index);
        std::swap(rest.front(), *std::ranges::max_element(rest, {}, &Choice::gain));
        const Choice choice = rest.front();
        const std::int64_t share = index + 1 == last ? quota - used : (quota - used + 1) / 2;
        if (choice.move) {
            m_positions[depth + 1] = position;
            m_positions[depth + 1].play(*choice.move);
            m_line.push_back(*choice.move);
            used += expand(depth + 1, choice.next, share);
            m_line.pop_back();
        } else {
            used += expand(depth, choice.next, share);
        }
    }
    m_choices.resize(first);
    return used;
}

/// Adds the choices of the first decision at or after `stage`; none if the turn is over.
void TurnLister::addChoices(const Position& position, Stage stage) {
    if (stage.phase == Phase::Prepare) {
        if (addCardChoices(position, stage)) {
            return;
        }
        stage = {Phase::Breach};
    }
    if (stage.phase == Phase::Breach) {
        if (addBreachChoices(position)) {
            return;
        }
        stage = {Phase::Cast};
    }
    if (stage.phase == Phase::Cast && addCardChoices(position, stage)) {
        return;
    }
    addAttackChoices(position);
}

bool TurnLister::addCardChoices(const Position& position, Stage stage) {
    const auto& hand = position.mover().hand;
    for (; stage.card < count(hand); ++stage.card) {
        const CardKind& card = position.cardInHand(stage.card);
        const bool damages = card.spell && !card.heals();
        if (card.cost > position.energy || damages != (stage.phase == Phase::Cast)) {
            continue;
        }
        if (card.spell) {
            const Move::Kind kind = damages ? Move::Kind::Strike : Move::Kind::Heal;
            addChoice(position, Move::of(kind, stage.card), stage);
            forDistinct((damages ? position.enemy() : position.mover()).units, [&](int target, const Unit&) {
                addChoice(position, Move::of(kind, stage.card, target), stage);
            });
        } else {
            addChoice(position, Move::of(Move::Kind::Summon, stage.card), stage);
        }
        m_choices.push_back({std::nullopt, {stage.phase, nextDifferentCard(hand, stage.card)}, 0});
        return true;
    }
    return false;
}

bool TurnLister::addBreachChoices(const Position& position) {
    const std::size_t first = m_choices.size();
    const Army& own = position.mover();
    const bool taunted = position.enemy().hasTaunt();
    for (int target = 0; target < count(position.enemy().units); ++target) {
        const Unit& defender = at(position.enemy().units, target);
        if (!defender.taunt && !defender.shielded) {
            continue;
        }
        for (int card = 0; card < count(own.hand); card = nextDifferentCard(own.hand, card)) {
            if (const CardKind& kind = position.cardInHand(card);
                kind.spell && !kind.heals() && kind.cost <= position.energy) {
                addChoice(position, Move::of(Move::Kind::Strike, card, target), {Phase::Breach});
            }
        }
        for (int attacker = 0; attacker < count(own.units) && (defender.taunt || !taunted); ++attacker) {
            if (canAttack(at(own.units, attacker))) {
                addChoice(position, Move::of(Move::Kind::Attack, attacker, target), {Phase::Breach});
            }
        }
    }
    if (m_choices.size() == first) {
        return false;
    }
    m_choices.push_back({std::nullopt, {Phase::Cast}, 0});
    return true;
}

void TurnLister::addAttackChoices(const Position& position) {
    const auto& units = position.mover().units;
    const auto attacker = std::ranges::find_if(units, canAttack);
    if (attacker == units.end() || position.enemy().hasTaunt()) {
        return;
    }
    const int source = static_cast<int>(attacker - units.begin());
    addChoice(position, Move::of(Move::Kind::Attack, source), {Phase::Attack});
    forDistinct(position.enemy().units, [&](int target, const Unit&) {
        addChoice(position, Move::of(Move::Kind::Attack, source, target), {Phase::Attack});
    });
}

void TurnLister::addChoice(const Position& position, Move move, Stage next) {
    m_choices.push_back({move, next, gainOf(position, move)});
    // Weighing a choice is far cheaper than making it, but on a crowded table there are thousands.
    m_budget.spend(m_choices.size() % 16 == 0 ? 1 : 0);
}

void TurnLister::record(const Position& position) {
    m_ended = position;
    m_ended.endTurn();
    const std::uint64_t key = m_ended.tableKey();
    if (m_seen.insert(m_ended.fullKey(key))) {
        m_turns->options.push_back({key,
                                    rate(m_ended, position.toMove),
                                    {m_ended.armies.player.health, m_ended.armies.ai.health},
                                    static_cast<std::uint32_t>(m_turns->moves.size()),
                                    static_cast<std::uint32_t>(m_line.size())});
        m_turns->moves.insert(m_turns->moves.end(), m_line.begin(), m_line.end());
    }
}

} // namespace parlour::mlstone
