#include "engine/mlstone/classic.h"

#include "engine/mlstone/events.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

std::optional<Action> nextAttack(const State& state, Random& random) {
    for (int creature = 0; creature < count(state.mover().creatures); ++creature) {
        if (at(state.mover().creatures, creature).ready) {
            const auto attacks = legalUses(state, Action::Kind::Attack, creature);
            return random.pick(attacks);
        }
    }
    return std::nullopt;
}

std::optional<int> dearestAffordable(const State& state) {
    const auto& hand = state.mover().hand;
    std::optional<int> dearest;
    for (int card = 0; card < count(hand); ++card) {
        if (const int cost = at(hand, card).cost;
            cost <= state.energy && (!dearest || cost > at(hand, *dearest).cost)) {
            dearest = card;
        }
    }
    return dearest;
}

/// On the side of `hero`.
Target aim(const State& state, Target hero, const std::vector<CardEffect>& effects, Random& random) {
    const auto& creatures = state.camps[hero.side].creatures;
    const bool isForCreatures = std::ranges::any_of(effects, [](const CardEffect& effect) {
        return effect.isAimed() &&
               (effect.what == What::Attack || effect.what == What::Health || effect.what == What::Destroy);
    });
    const bool anyCreature = isForCreatures || hero.side != state.toMove;
    std::vector<Target> targets;
    if (!isForCreatures || creatures.empty()) {
        targets.push_back(hero);
    }
    for (int index = 0; index < count(creatures); ++index) {
        if (anyCreature || at(creatures, index).health < at(creatures, index).fullHealth) {
            targets.push_back({hero.side, index});
        }
    }
    return random.pick(targets);
}

Action nextPlay(const State& state, Random& random) {
    const auto index = dearestAffordable(state);
    if (!index) {
        const auto& power = state.hero(state.toMove).power;
        if (!power || state.powerUsed || power->cost > state.energy) {
            return Action::end();
        }
        const auto hero = defaultPowerTarget(state);
        return hero ? Action::power(aim(state, *hero, power->effects, random)) : Action::power();
    }
    const Card& card = at(state.mover().hand, *index);
    const auto& effects = state.rulebook.traitsOf(state.toMove, card.name).effects;
    return takesTarget(state, card) ? Action::play(*index, aim(state, defaultTarget(state, card), effects, random))
                                    : Action::play(*index);
}

} // namespace

Turn classicTurn(State state, Random& random) {
    Turn turn;
    const Side side = state.toMove;
    while (state.toMove == side && !isOver(state)) {
        // A creature with Charge is ready as soon as it is played, so attacks are looked for at every step.
        const auto attack = count(turn) < kLongestTurn ? nextAttack(state, random) : Action::end();
        turn.push_back(attack ? *attack : nextPlay(state, random));
        state = after(std::move(state), {turn.back()});
    }
    return turn;
}

} // namespace parlour::mlstone
