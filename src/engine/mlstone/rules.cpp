#include "engine/mlstone/rules.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

bool canStillWin(const Camp& camp, const Camp& enemy) {
    int spellDamage = 0;
    for (const Card& card : camp.hand) {
        if (!card.spell && card.attack > 0) {
            return true;
        }
        spellDamage += card.attack;
    }
    return spellDamage >= enemy.health ||
           std::ranges::any_of(camp.creatures, [](const Creature& creature) { return creature.attack > 0; });
}

bool exists(const State& state, Target target) {
    return target.index >= kHero && target.index < count(state.camps[target.side].creatures);
}

bool isGuarded(const State& state, Target target) {
    const auto& creatures = state.camps[target.side].creatures;
    const auto taunts = [&](const Creature& creature) { return state.abilitiesOf(creature.name).taunt; };
    return (target.isHero() || !taunts(at(creatures, target.index))) && std::ranges::any_of(creatures, taunts);
}

std::optional<Illegal> whyNotPlay(const State& state, const Action& action) {
    if (action.source < 0 || action.source >= count(state.mover().hand)) {
        return Illegal::NoSuchSource;
    }
    const Card& card = at(state.mover().hand, action.source);
    if (card.cost > state.energy) {
        return Illegal::TooDear;
    }
    if (!card.spell) {
        return action.target ? std::optional(Illegal::CreatureTakesNoTarget) : std::nullopt;
    }
    if (!action.target || !exists(state, *action.target)) {
        return Illegal::NoSuchTarget;
    }
    if (action.target->side == state.toMove && card.attack > 0) {
        return Illegal::FriendlyTarget;
    }
    return std::nullopt;
}

std::optional<Illegal> whyNotAttack(const State& state, const Action& action) {
    if (action.source < 0 || action.source >= count(state.mover().creatures)) {
        return Illegal::NoSuchSource;
    }
    if (!at(state.mover().creatures, action.source).ready) {
        return Illegal::NotReady;
    }
    if (!action.target || !exists(state, *action.target)) {
        return Illegal::NoSuchTarget;
    }
    if (action.target->side == state.toMove) {
        return Illegal::FriendlyTarget;
    }
    return isGuarded(state, *action.target) ? std::optional(Illegal::Taunted) : std::nullopt;
}

void addChange(std::vector<Effect>& effects, const State& state, Target target, int change) {
    if (change == 0) {
        return;
    }
    const Camp& camp = state.camps[target.side];
    if (target.isHero()) {
        effects.push_back({target, change, camp.health + change <= 0, false});
    } else if (const Creature& creature = at(camp.creatures, target.index); creature.shielded && change < 0) {
        effects.push_back({target, 0, false, true});
    } else {
        effects.push_back({target, change, creature.health + change <= 0, false});
    }
}

void suffer(State& state, const std::vector<Effect>& effects) {
    for (const Effect& effect : effects) {
        Camp& camp = state.camps[effect.target.side];
        if (effect.target.isHero()) {
            camp.health += effect.change;
        } else {
            Creature& creature = at(camp.creatures, effect.target.index);
            creature.health += effect.change;
            creature.shielded = creature.shielded && !effect.losesShield;
        }
    }
    for (const Side side : kSides) {
        std::erase_if(state.camps[side].creatures, [](const Creature& creature) { return creature.health <= 0; });
    }
}

int nextFatigue(const Camp& camp) {
    return std::min(camp.fatigue + 1, kMaxNumber);
}

void playCard(State& state, int index) {
    Camp& camp = state.mover();
    const Card card = at(camp.hand, index);
    camp.hand.erase(camp.hand.begin() + index);
    state.energy -= card.cost;
    if (!card.spell) {
        camp.creatures.push_back(freshCreature(state, card.name, card.attack, card.health));
        camp.creatures.back().ready = state.abilitiesOf(card.name).charge;
    }
}

void passTurn(State& state) {
    for (Creature& creature : state.mover().creatures) {
        creature.ready = true;
    }
    if (state.toMove == Side::Ai) {
        state.turn = std::min(state.turn + 1, kMaxNumber);
    }
    state.toMove = other(state.toMove);
    state.energy = state.turn;

    Camp& camp = state.mover();
    if (camp.deck && camp.deck->empty()) {
        camp.fatigue = nextFatigue(camp);
    } else if (camp.deck) {
        camp.hand.push_back(camp.deck->front());
        camp.deck->erase(camp.deck->begin());
    }
}

} // namespace

Outcome outcome(const State& state) {
    const auto& [player, ai] = state.camps;
    if (player.health <= 0) {
        return ai.health <= 0 ? Outcome::Tie : Outcome::AiWon;
    }
    if (ai.health <= 0) {
        return Outcome::PlayerWon;
    }
    return state.hasDecks() || canStillWin(player, ai) || canStillWin(ai, player) ? Outcome::Open : Outcome::Tie;
}

std::optional<Illegal> whyIllegal(const State& state, const Action& action) {
    if (isOver(state)) {
        return Illegal::GameOver;
    }
    if (action.kind == Action::Kind::End) {
        return std::nullopt;
    }
    return action.kind == Action::Kind::Play ? whyNotPlay(state, action) : whyNotAttack(state, action);
}

std::vector<Effect> effectsOf(const State& state, const Action& action) {
    std::vector<Effect> effects;
    const Side enemy = other(state.toMove);
    if (action.kind == Action::Kind::End) {
        if (const Camp& camp = state.camps[enemy]; camp.deck && camp.deck->empty()) {
            addChange(effects, state, {enemy, kHero}, -nextFatigue(camp));
        }
    } else if (action.target && action.kind == Action::Kind::Attack) {
        addChange(effects, state, *action.target, -at(state.mover().creatures, action.source).attack);
        if (!action.target->isHero()) {
            const Creature& defender = at(state.camps[enemy].creatures, action.target->index);
            addChange(effects, state, {state.toMove, action.source}, -defender.attack);
        }
    } else if (action.target) {
        const Card& spell = at(state.mover().hand, action.source);
        addChange(effects, state, *action.target, -spell.attack);
        addChange(effects, state, action.target->side == enemy ? Target{state.toMove, kHero} : *action.target,
                  spell.health);
    }
    return effects;
}

Result<State, Illegal> apply(const State& state, const Action& action) {
    if (const auto illegal = whyIllegal(state, action)) {
        return *illegal;
    }
    State next = state;
    switch (action.kind) {
    case Action::Kind::Play:
        playCard(next, action.source);
        break;
    case Action::Kind::Attack:
        at(next.mover().creatures, action.source).ready = false;
        break;
    case Action::Kind::End:
        passTurn(next);
        break;
    }
    suffer(next, effectsOf(state, action));
    return next;
}

Target defaultTarget(const State& state, const Card& spell) {
    return {spell.attack > 0 ? other(state.toMove) : state.toMove, kHero};
}

std::vector<Target> allTargets(const State& state) {
    std::vector<Target> targets{{state.toMove, kHero}, {other(state.toMove), kHero}};
    for (const Side side : {state.toMove, other(state.toMove)}) {
        for (int index = 0; index < count(state.camps[side].creatures); ++index) {
            targets.push_back({side, index});
        }
    }
    return targets;
}

std::vector<Action> legalUses(const State& state, Action::Kind kind, int source) {
    const Action untargeted{kind, source, std::nullopt};
    const auto illegal = whyIllegal(state, untargeted);
    if (!illegal) {
        return {untargeted};
    }
    std::vector<Action> uses;
    if (illegal == Illegal::NoSuchTarget) {
        for (const Target target : allTargets(state)) {
            if (const Action use{kind, source, target}; !whyIllegal(state, use)) {
                uses.push_back(use);
            }
        }
    }
    return uses;
}

std::vector<Action> legalActions(const State& state) {
    std::vector<Action> actions;
    const auto addUses = [&](Action::Kind kind, int sources) {
        for (int source = 0; source < sources; ++source) {
            const auto uses = legalUses(state, kind, source);
            actions.insert(actions.end(), uses.begin(), uses.end());
        }
    };
    addUses(Action::Kind::Play, count(state.mover().hand));
    addUses(Action::Kind::Attack, count(state.mover().creatures));
    if (!isOver(state)) {
        actions.push_back(Action::end());
    }
    return actions;
}

int unusedAttacks(const State& state) {
    return static_cast<int>(std::ranges::count_if(
        state.mover().creatures, [](const Creature& creature) { return creature.ready && creature.attack > 0; }));
}

Creature freshCreature(const State& state, const std::string& name, int attack, int health) {
    return {name, attack, health, health, true, state.abilitiesOf(name).shield};
}

} // namespace parlour::mlstone
