#pragma once

#include "engine/mlstone/events.h"

#include <algorithm>
#include <span>

namespace parlour::mlstone {

template <typename Game>
std::optional<Target> placeIn(const Game& game, PieceId id) {
    for (const Side side : kSides) {
        const auto& row = game.camps[side].creatures;
        if (id == heroId(side)) {
            return Target{side, kHero};
        }
        for (int index = 0; index < count(row) && id != kNoPiece; ++index) {
            if (at(row, index).id == id) {
                return Target{side, index};
            }
        }
    }
    return std::nullopt;
}

template <typename Game>
Outcome outcomeIn(const Game& game) {
    const auto& [player, ai] = game.camps;
    if (player.health <= 0) {
        return ai.health <= 0 ? Outcome::Tie : Outcome::AiWon;
    }
    if (ai.health <= 0) {
        return Outcome::PlayerWon;
    }
    return game.hasDecks() || canStillWin(game, Side::Player) || canStillWin(game, Side::Ai) ? Outcome::Open
                                                                                             : Outcome::Tie;
}

/// What an action does: the only place where a game changes. `Book` says where a game keeps its effects, so that the
/// same code plays a State and a search's Sketch. Only a State has events.
template <typename Book>
class Resolution {
public:
    using Game = typename Book::Game;

    Resolution(Game& state, std::vector<Event>* events) : m_state(state), m_events(events) {}

    void begin() {
        for (const Side side : kSides) {
            runRules(side, When::Play, kNoPiece);
        }
        trigger(m_state.toMove, When::TurnStart, m_state.nextId);
    }

    void act(const Action& action) {
        assert(action.kind != Action::Kind::Attack || action.target);
        if (action.kind == Action::Kind::End) {
            endTurn();
        } else if (action.kind == Action::Kind::Play) {
            play(action.source, action.target);
        } else if (action.kind == Action::Kind::Power) {
            usePower(action.target);
        } else if (action.target) {
            attack({m_state.toMove, action.source}, *action.target);
        }
    }

private:
    using Kind = Event::Kind;
    using Effect = typename Book::Effect;
    using Creature = typename decltype(std::declval<Game>().camps.player.creatures)::value_type;
    using Name = decltype(Creature::name);
    static constexpr bool kHasEvents = std::is_same_v<Game, State>;

    /// The card, creature, power or rule whose effects run. It may have left the table.
    struct Origin {
        PieceId id = kNoPiece;
        Side side = Side::Player;
        Name name = {};
        std::span<const Effect> effects = {};
        bool selfIsHero = false;
        PieceId target = kNoPiece;
    };

    void play(int index, std::optional<Target> target) {
        const Side side = m_state.toMove;
        auto& hand = m_state.mover().hand;
        const auto card = std::move(at(hand, index));
        hand.erase(hand.begin() + index);
        m_state.energy -= card.cost;
        const Origin origin{card.id,    side,        card.name, Book::effects(m_state, side, card.name),
                            card.spell, idAt(target)};
        noteDeed(card.spell ? Kind::Cast : Kind::Played, origin, target);
        const PieceId firstNewcomer = m_state.nextId;
        if (!card.spell) {
            enter(side, card, card.id);
        } else if (target) {
            damage(*target, card.attack);
            heal(target->side == side ? *target : Target{side, kHero}, card.health);
            bury();
        }
        if (!heroHasFallen()) {
            run(origin, When::Play);
        }
        if (card.spell) {
            trigger(side, When::SpellCast, firstNewcomer);
        } else {
            trigger(side, When::AllyPlayed, firstNewcomer, card.id);
            trigger(other(side), When::EnemyPlayed, firstNewcomer, card.id);
        }
    }

    void usePower(std::optional<Target> target) {
        const Side side = m_state.toMove;
        if (const auto& power = Book::hero(m_state, side).power) {
            m_state.energy -= power->cost;
            m_state.powerUsed = true;
            const Origin origin{heroId(side), side, power->name, power->effects, true, idAt(target)};
            noteDeed(Kind::PowerUsed, origin, target);
            const PieceId firstNewcomer = m_state.nextId;
            run(origin, When::Play);
            trigger(side, When::PowerUsed, firstNewcomer);
        }
    }

    void attack(Target attacker, Target target) {
        noteDeed(Kind::Attacked, originAt(attacker), target);
        creatureAt(attacker).ready = false;
        if (!Book::listens(m_state, attacker.side, When::AllyAttacks)) {
            fight(attacker, target);
            return;
        }
        const PieceId attackerId = idAt(attacker);
        const PieceId targetId = idAt(target);
        trigger(attacker.side, When::AllyAttacks, m_state.nextId, attackerId);
        const auto from = placeIn(m_state, attackerId);
        if (const auto to = placeIn(m_state, targetId); from && to && !heroHasFallen()) {
            fight(*from, *to);
        }
    }

    void fight(Target attacker, Target target) {
        damage(target, creatureAt(attacker).attack);
        damage(attacker, target.isHero() ? 0 : creatureAt(target).attack);
        bury();
    }

    void endTurn() {
        note(Kind::TurnEnded, {m_state.toMove, kHero});
        trigger(m_state.toMove, When::TurnEnd, m_state.nextId);
        if (heroHasFallen()) {
            return;
        }
        for (Creature& creature : m_state.mover().creatures) {
            creature.ready = true;
        }
        if (m_state.toMove == Side::Ai) {
            m_state.turn = std::min(m_state.turn + 1, kMaxNumber);
        }
        m_state.toMove = other(m_state.toMove);
        m_state.energy = m_state.turn;
        m_state.powerUsed = false;
        trigger(m_state.toMove, When::TurnStart, m_state.nextId);
        draw(m_state.toMove, heroHasFallen() ? 0 : 1);
    }

    Creature& creatureAt(Target place) { return at(m_state.camps[place.side].creatures, place.index); }
    int& healthAt(Target place) { return place.isHero() ? m_state.camps[place.side].health : creatureAt(place).health; }
    bool heroHasFallen() const { return m_state.camps.player.health <= 0 || m_state.camps.ai.health <= 0; }

    PieceId idAt(std::optional<Target> place) {
        if (!place) {
            return kNoPiece;
        }
        return place->isHero() ? heroId(place->side) : creatureAt(*place).id;
    }

    Origin originAt(Target place) {
        return {idAt(place), place.side, place.isHero() ? Name() : creatureAt(place).name};
    }
    static Actor actorOf(const Origin* origin) {
        return origin != nullptr ? Actor{origin->id, origin->side, origin->name} : Actor{};
    }

    void tell(Kind kind, const Origin& piece, const Origin* second, int amount = 0, bool fatal = false) {
        if constexpr (kHasEvents) {
            if (m_events != nullptr) {
                m_events->push_back({kind, actorOf(&piece), actorOf(second), amount, fatal});
            }
        }
    }

    void noteDeed(Kind kind, const Origin& origin, std::optional<Target> target) {
        if (kHasEvents && m_events != nullptr) {
            const Origin aim = target ? originAt(*target) : Origin{};
            tell(kind, origin, &aim);
        }
    }

    void note(Kind kind, Target place, int amount = 0) {
        if (kHasEvents && m_events != nullptr) {
            tell(kind, originAt(place), m_cause, amount, healthAt(place) <= 0);
        }
    }

    /// Nothing brings back a hero that has fallen, or hurts it further.
    void changeHealth(Kind kind, Target place, int change) {
        int& health = healthAt(place);
        change = health > 0 ? std::min(change, kMaxNumber - health) : 0;
        if (change != 0) {
            health += change;
            m_hasDead = m_hasDead || health <= 0;
            note(kind, place, kind == Kind::HealthChanged ? change : std::abs(change));
        }
    }

    void damage(Target place, int amount) {
        if (amount > 0 && !place.isHero() && std::exchange(creatureAt(place).shielded, false)) {
            note(Kind::ShieldLost, place);
        } else {
            changeHealth(Kind::Damaged, place, -amount);
        }
    }

    void heal(Target place, int amount) { changeHealth(Kind::Healed, place, amount); }

    void enter(Side side, const auto& card, PieceId id) {
        const Abilities abilities = Book::abilities(m_state, side, card.name);
        const bool ready = abilities.charge || side != m_state.toMove;
        m_state.camps[side].creatures.push_back(
            {card.name, card.attack, card.health, card.health, ready, abilities.shield, id});
    }

    void summon(Side side, const Effect& effect) {
        const auto& camp = m_state.camps[side];
        const auto hasRoom = [&] {
            const int unplayed = count(camp.hand) + (camp.deck ? count(*camp.deck) : 0);
            return count(camp.creatures) < std::min(kFullRow, kMaxCardsASide - unplayed);
        };
        for (int left = std::min(effect.amount, kFullRow); left > 0 && hasRoom(); --left) {
            const PieceId id = m_state.nextId++;
            enter(side, Book::token(m_state, side, effect), id);
            note(Kind::Summoned, {side, count(camp.creatures) - 1});
            trigger(side, When::AllySummoned, id, id);
        }
    }

    void draw(Side side, int cards) {
        auto& camp = m_state.camps[side];
        for (; cards > 0 && camp.deck && camp.health > 0; --cards) {
            if (camp.deck->empty()) {
                camp.fatigue = std::min(camp.fatigue + 1, kMaxNumber);
                changeHealth(Kind::Fatigued, {side, kHero}, -camp.fatigue);
                continue;
            }
            camp.hand.push_back(Book::takeTop(*camp.deck));
            camp.hand.back().id = m_state.nextId++;
            tell(Kind::Drew, {camp.hand.back().id, side, camp.hand.back().name}, m_cause);
            trigger(side, When::CardDrawn, m_state.nextId);
        }
    }

    void affect(Target place, const Effect& effect) {
        if (effect.what == What::Damage) {
            damage(place, effect.amount);
        } else if (effect.what == What::Heal) {
            heal(place, effect.amount);
        } else if (effect.what == What::Health) {
            changeHealth(Kind::HealthChanged, place, effect.amount);
        }
        if (place.isHero()) {
            return;
        }
        Creature& creature = creatureAt(place);
        if (effect.what == What::Health) {
            creature.fullHealth = std::clamp(creature.fullHealth + effect.amount, 1, kMaxNumber);
        } else if (effect.what == What::Destroy) {
            changeHealth(Kind::Destroyed, place, -creature.health);
        } else if (effect.what == What::Shield && !std::exchange(creature.shielded, true)) {
            note(Kind::ShieldGained, place);
        } else if (effect.what == What::Ready && !std::exchange(creature.ready, true)) {
            note(Kind::Readied, place);
        } else if (const int change = std::clamp(effect.amount, -creature.attack, kMaxCardNumber - creature.attack);
                   effect.what == What::Attack && change != 0) {
            creature.attack += change;
            note(Kind::AttackChanged, place, change);
        }
    }

    void affectRow(Side side, const Origin& origin, const Effect& effect) {
        const auto& row = m_state.camps[side].creatures;
        const bool picksOne = effect.whom == Whom::WeakestAlly || effect.whom == Whom::StrongestEnemy;
        const auto rank = [&](int index) {
            return (at(row, index).attack + at(row, index).health) * (effect.whom == Whom::WeakestAlly ? -1 : 1);
        };
        int picked = kHero;
        for (int index = 0; index < count(row); ++index) {
            if (at(row, index).id == origin.id) {
                continue;
            }
            if (!picksOne) {
                affect({side, index}, effect);
            } else if (picked == kHero || rank(index) > rank(picked)) {
                picked = index;
            }
        }
        if (picked != kHero) {
            affect({side, picked}, effect);
        }
    }

    /// Runs the part of an effect that falls to one side.
    void runOn(Side side, const Origin& origin, const Effect& effect) {
        if (effect.what == What::Draw) {
            draw(side, effect.amount);
        } else if (effect.what == What::Summon) {
            summon(side, effect);
        } else if (effect.what == What::Energy) {
            if (side == m_state.toMove && effect.amount > 0) {
                m_state.energy = std::min(m_state.energy + effect.amount, kMaxNumber);
                note(Kind::EnergyGained, {side, kHero}, effect.amount);
            }
        } else if (effect.whom == Whom::OwnHero || effect.whom == Whom::EnemyHero ||
                   (effect.whom == Whom::Self && origin.selfIsHero)) {
            affect({side, kHero}, effect);
        } else if (effect.whom != Whom::Self && effect.whom != Whom::Target) {
            affectRow(side, origin, effect);
        } else if (const auto place = placeIn(m_state, effect.whom == Whom::Self ? origin.id : origin.target)) {
            affect(*place, effect);
        }
    }

    void runEffect(const Origin& origin, const Effect& effect) {
        const Side owner = origin.side;
        if (effect.whom == Whom::Target) {
            if (const auto place = placeIn(m_state, origin.target)) {
                runOn(place->side, origin, effect);
            }
        } else if (effect.whom == Whom::AllCreatures) {
            runOn(m_state.toMove, origin, effect);
            runOn(other(m_state.toMove), origin, effect);
        } else {
            runOn(effect.isForEnemy() ? other(owner) : owner, origin, effect);
        }
    }

    void run(const Origin& origin, When when) {
        bool isFirst = true;
        for (const Effect& effect : origin.effects) {
            if (effect.when != when || m_effectsLeft == 0) {
                continue;
            }
            --m_effectsLeft;
            if (std::exchange(isFirst, false)) {
                tell(Kind::Triggered, origin, m_cause);
            }
            const Origin* outer = std::exchange(m_cause, &origin);
            runEffect(origin, effect);
            m_cause = outer;
            bury();
        }
    }

    void runRules(Side side, When when, PieceId subject) {
        for (const auto& rule : Book::hero(m_state, side).rules) {
            if (!heroHasFallen()) {
                run({heroId(side), side, rule.name, rule.effects, true, subject}, when);
            }
        }
    }

    /// Runs the rules of a side's hero, then the effects of its creatures from the left, but not of `subject` or of
    /// those that came since `firstNewcomer`.
    void trigger(Side side, When when, PieceId firstNewcomer, PieceId subject = kNoPiece) {
        if (!Book::listens(m_state, side, when) || m_effectsLeft == 0) {
            return;
        }
        std::vector<Origin> listeners;
        for (const Creature& creature : m_state.camps[side].creatures) {
            const auto effects = Book::effects(m_state, side, creature.name);
            if (creature.id < firstNewcomer && creature.id != subject &&
                std::ranges::count(effects, when, &CardEffect::when) > 0) {
                listeners.push_back({creature.id, side, creature.name, effects, false, subject});
            }
        }
        runRules(side, when, subject);
        for (const Origin& listener : listeners) {
            if (!heroHasFallen() && placeIn(m_state, listener.id)) {
                run(listener, when);
            }
        }
    }

    void bury() {
        if (!std::exchange(m_hasDead, false)) {
            return;
        }
        std::vector<Origin> dead;
        dead.reserve(4);
        for (const Side side : {m_state.toMove, other(m_state.toMove)}) {
            auto& row = m_state.camps[side].creatures;
            for (const Creature& creature : row) {
                if (creature.health <= 0) {
                    dead.push_back({creature.id, side, creature.name, Book::effects(m_state, side, creature.name)});
                    tell(Kind::Died, dead.back(), m_cause);
                }
            }
            std::erase_if(row, [](const Creature& creature) { return creature.health <= 0; });
        }
        const PieceId firstNewcomer = m_state.nextId;
        for (const Origin& origin : dead) {
            run(origin, When::Death);
        }
        for (const Origin& origin : dead) {
            trigger(origin.side, When::AllyDeath, firstNewcomer);
            trigger(other(origin.side), When::EnemyDeath, firstNewcomer);
        }
    }

    Game& m_state;
    std::vector<Event>* m_events;
    const Origin* m_cause = nullptr;
    int m_effectsLeft = kMaxEffectsAnAction;
    bool m_hasDead = false;
};

} // namespace parlour::mlstone
