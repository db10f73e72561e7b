#include "engine/mlstone/achievement.h"

#include "engine/mlstone/events.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

/// Whether the enemy's creatures, less those that it takes to get through each Taunt, can kill the hero of `side`.
bool isThreatened(const State& state, Side side) {
    std::vector<int> attacks;
    for (const Creature& creature : state.camps[other(side)].creatures) {
        if (creature.attack > 0) {
            attacks.push_back(creature.attack);
        }
    }
    std::ranges::sort(attacks, std::greater{});
    const auto takeWeakest = [&] {
        const int attack = attacks.back();
        attacks.pop_back();
        return attack;
    };
    const auto falls = [&](int health) {
        while (health > 0 && !attacks.empty()) {
            const auto enough =
                std::find_if(attacks.rbegin(), attacks.rend(), [&](int attack) { return attack >= health; });
            if (enough != attacks.rend()) {
                attacks.erase(std::next(enough).base());
                return true;
            }
            health -= takeWeakest();
        }
        return health <= 0;
    };
    for (const Creature& creature : state.camps[side].creatures) {
        if (state.abilitiesOf(side, creature.name).taunt &&
            ((creature.shielded && !falls(1)) || !falls(creature.health))) {
            return false;
        }
    }
    return falls(state.camps[side].health);
}

void addEvent(Achievement& result, const State& before, const Event& event) {
    const bool isOwn = event.piece.side == before.toMove;
    const bool changesNumbers = event.kind == Event::Kind::AttackChanged || event.kind == Event::Kind::HealthChanged ||
                                event.kind == Event::Kind::Healed;
    if (event.kind == Event::Kind::Died && !isOwn) {
        result.killed.push_back(event.piece.name);
    } else if (event.kind == Event::Kind::Died && placeOf(before, event.piece.id)) {
        result.lost.push_back(event.piece.name);
    } else if (event.kind == Event::Kind::Drew && isOwn) {
        ++result.cardsDrawn;
    } else if (changesNumbers && isOwn && !event.piece.isHero()) {
        int& added = event.kind == Event::Kind::AttackChanged ? result.attackAdded : result.healthAdded;
        added = std::min(added + std::max(event.amount, 0), kMaxNumber);
    } else if (event.kind == Event::Kind::AttackChanged && event.amount < 0) {
        result.attackRemoved = std::min(result.attackRemoved - event.amount, kMaxNumber);
    }
}

} // namespace

Achievement achievementOf(const State& state, const Turn& turn) {
    const Side side = state.toMove;
    const State before = after(state, {});
    State next = before;
    std::vector<Event> events;
    for (const Action& action : turn) {
        assert(next.toMove == side && !whyIllegal(next, action));
        advance(next, action, &events);
    }
    Achievement result;
    for (const Event& event : events) {
        addEvent(result, before, event);
    }
    for (const Creature& creature : next.camps[side].creatures) {
        if (!placeOf(before, creature.id)) {
            result.arrived.push_back(creature.name);
        }
    }
    result.wins = outcome(next) == winOf(side);
    result.avertsDefeat = !isOver(next) && isThreatened(before, side) && !isThreatened(next, side);
    result.damageToHero = std::max(0, before.camps[other(side)].health - next.camps[other(side)].health);
    result.healthGained = next.camps[side].health - before.camps[side].health;
    result.isUnfinished = next.toMove == side && !isOver(next);
    return result;
}

} // namespace parlour::mlstone
