#include "engine/mlstone/rules.h"

#include "engine/mlstone/resolution.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

bool exists(const State& state, Target target) {
    return target.index >= kHero && target.index < count(state.camps[target.side].creatures);
}

bool isGuarded(const State& state, Target target) {
    const auto& creatures = state.camps[target.side].creatures;
    const auto taunts = [&](const Creature& creature) { return state.abilitiesOf(target.side, creature.name).taunt; };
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
    if (!takesTarget(state, card)) {
        return action.target ? std::optional(Illegal::CreatureTakesNoTarget) : std::nullopt;
    }
    if (!action.target || !exists(state, *action.target)) {
        return Illegal::NoSuchTarget;
    }
    if (action.target->side == state.toMove && card.spell && card.attack > 0) {
        return Illegal::FriendlyTarget;
    }
    return std::nullopt;
}

std::optional<Illegal> whyNotPower(const State& state, const Action& action) {
    const auto& power = state.hero(state.toMove).power;
    if (!power || action.source != 0) {
        return Illegal::NoSuchSource;
    }
    if (state.powerUsed) {
        return Illegal::PowerSpent;
    }
    if (power->cost > state.energy) {
        return Illegal::TooDear;
    }
    if (!power->isAimed()) {
        return action.target ? std::optional(Illegal::CreatureTakesNoTarget) : std::nullopt;
    }
    return action.target && exists(state, *action.target) ? std::nullopt : std::optional(Illegal::NoSuchTarget);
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

} // namespace

bool canStillWin(const State& state, Side side) {
    const Camp& camp = state.camps[side];
    const auto hasEffect = [&](const auto& piece) {
        return !state.rulebook.traitsOf(side, piece.name).effects.empty();
    };
    if (state.hasEffects() &&
        (state.hero(side).power || !state.hero(side).rules.empty() || std::ranges::any_of(camp.hand, hasEffect) ||
         std::ranges::any_of(camp.creatures, hasEffect))) {
        return true;
    }
    int spellDamage = 0;
    for (const Card& card : camp.hand) {
        if (!card.spell && card.attack > 0) {
            return true;
        }
        spellDamage += card.attack;
    }
    return spellDamage >= state.camps[other(side)].health ||
           std::ranges::any_of(camp.creatures, [](const Creature& creature) { return creature.attack > 0; });
}

Outcome outcome(const State& state) {
    return outcomeIn(state);
}

std::optional<Illegal> whyIllegal(const State& state, const Action& action) {
    if (isOver(state)) {
        return Illegal::GameOver;
    }
    if (action.kind == Action::Kind::End) {
        return std::nullopt;
    }
    if (action.kind == Action::Kind::Power) {
        return whyNotPower(state, action);
    }
    return action.kind == Action::Kind::Play ? whyNotPlay(state, action) : whyNotAttack(state, action);
}

bool takesTarget(const State& state, const Card& card) {
    return card.spell || state.rulebook.traitsOf(state.toMove, card.name).isAimed();
}

bool isHostile(const State& state, const Card& card) {
    const auto& effects = state.rulebook.traitsOf(state.toMove, card.name).effects;
    const auto harms = [](const CardEffect& effect) { return effect.isAimed() && effect.isHarmful(); };
    return (card.spell && card.attack > 0) || std::ranges::any_of(effects, harms);
}

Target defaultTarget(const State& state, const Card& spell) {
    return {isHostile(state, spell) ? other(state.toMove) : state.toMove, kHero};
}

std::optional<Target> defaultPowerTarget(const State& state) {
    const auto& power = state.hero(state.toMove).power;
    if (!power || !power->isAimed()) {
        return std::nullopt;
    }
    const auto harms = [](const CardEffect& effect) { return effect.isAimed() && effect.isHarmful(); };
    return Target{std::ranges::any_of(power->effects, harms) ? other(state.toMove) : state.toMove, kHero};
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
    addUses(Action::Kind::Power, 1);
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
