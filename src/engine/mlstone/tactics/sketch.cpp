#include "engine/mlstone/tactics/sketch.h"

#include "engine/mlstone/resolution.h"

namespace parlour::mlstone {
namespace {

struct SketchedCards {
    using Game = Sketch;
    using Effect = Sketch::Effect;

    static std::span<const Effect> effects(const Sketch& /*sketch*/, Side /*side*/, const Species* name) {
        return name->effects;
    }
    static Abilities abilities(const Sketch& /*sketch*/, Side /*side*/, const Species* name) { return name->abilities; }
    static const Sketch::Card& token(const Sketch& /*sketch*/, Side /*side*/, const Effect& effect) {
        return effect.summoned;
    }
    static const Sketch::Hero& hero(const Sketch& sketch, Side side) { return (*sketch.heroes)[side]; }
    static bool listens(const Sketch& sketch, Side side, When when) {
        return (hero(sketch, side).triggers & bitOf(when)) != 0;
    }
    static Sketch::Card takeTop(std::span<const Sketch::Card>& deck) {
        const Sketch::Card card = deck.back();
        deck = deck.first(deck.size() - 1);
        return card;
    }
};

std::uint64_t pairOf(int high, int low) {
    return (std::uint64_t{static_cast<std::uint32_t>(high)} << 32U) | static_cast<std::uint32_t>(low);
}

/// More energy than this is of no use to a side.
int mostToSpend(const Sketch& sketch, Side side) {
    const auto& power = (*sketch.heroes)[side].power;
    int cost = power ? power->cost : 0;
    for (const Sketch::Card& card : sketch.camps[side].hand) {
        cost += card.isBlank() ? 0 : card.cost;
    }
    return cost;
}

std::uint64_t keyOf(const Sketch& sketch, bool keepsOrder) {
    const int ownCost = mostToSpend(sketch, sketch.toMove);
    const int usefulTurn = sketch.hasDecks()
                               ? sketch.turn
                               : std::min(sketch.turn, std::max(ownCost, mostToSpend(sketch, other(sketch.toMove))));
    std::uint64_t key = pairOf(usefulTurn, (std::min(sketch.energy, ownCost) * 4) + (sketch.powerUsed ? 2 : 0) +
                                               (sketch.toMove == Side::Ai ? 1 : 0));
    for (const Side side : kSides) {
        const Sketch::Camp& camp = sketch.camps[side];
        key = mixBits(mixBits(key) + pairOf(camp.health, camp.fatigue)) + (camp.deck ? camp.deck->size() : 0);
        for (const Sketch::Card& card : camp.hand) {
            const std::uint64_t label = pairOf(card.cost, (card.name->number * 2) + (card.spell ? 1 : 0));
            key += mixBits(mixBits(~label) + pairOf(card.attack, card.health));
        }
        for (const Sketch::Creature& creature : camp.creatures) {
            const std::uint64_t label =
                pairOf(creature.name->number, (creature.ready ? 1 : 0) + (creature.shielded ? 2 : 0));
            key =
                (keepsOrder ? mixBits(key) : key) + mixBits(mixBits(label) + pairOf(creature.attack, creature.health));
        }
    }
    return mixBits(key);
}

/// In the order of allTargets().
void addEveryAim(const Sketch& sketch, Action action, bool onlyEnemies, std::vector<Action>& actions) {
    const auto add = [&](Target target) {
        if (!onlyEnemies || target.side != sketch.toMove) {
            action.target = target;
            actions.push_back(action);
        }
    };
    add({sketch.toMove, kHero});
    add({other(sketch.toMove), kHero});
    for (const Side side : {sketch.toMove, other(sketch.toMove)}) {
        for (int index = 0; index < count(sketch.camps[side].creatures); ++index) {
            add({side, index});
        }
    }
}

void addEveryAttack(const Sketch& sketch, std::vector<Action>& actions) {
    const auto& enemies = sketch.enemy().creatures;
    const auto taunts = [](const Sketch::Creature& creature) { return creature.name->abilities.taunt; };
    const bool isTaunted = std::ranges::any_of(enemies, taunts);
    for (int source = 0; source < count(sketch.mover().creatures); ++source) {
        for (int index = kHero; index < count(enemies) && at(sketch.mover().creatures, source).ready; ++index) {
            if (!isTaunted || (index != kHero && taunts(at(enemies, index)))) {
                actions.push_back(Action::attack(source, {other(sketch.toMove), index}));
            }
        }
    }
}

} // namespace

const Sketch::Rule* Sketch::usablePower() const {
    const auto& power = (*heroes)[toMove].power;
    return power && !powerUsed && power->cost <= energy ? &*power : nullptr;
}

void advance(Sketch& sketch, const Action& action) {
    Resolution<SketchedCards>(sketch, nullptr).act(action);
}

bool canStillWin(const Sketch& sketch, Side side) {
    const Sketch::Camp& camp = sketch.camps[side];
    int spellDamage = 0;
    for (const Sketch::Card& card : camp.hand) {
        if ((!card.spell && card.attack > 0) || !card.name->effects.empty()) {
            return true;
        }
        spellDamage += card.attack;
    }
    const Sketch::Hero& hero = (*sketch.heroes)[side];
    return spellDamage >= sketch.camps[other(side)].health || hero.power || !hero.rules.empty() ||
           std::ranges::any_of(camp.creatures, [](const Sketch::Creature& creature) {
               return creature.attack > 0 || !creature.name->effects.empty();
           });
}

Outcome outcome(const Sketch& sketch) {
    return outcomeIn(sketch);
}

std::vector<Action> legalActions(const Sketch& sketch) {
    std::vector<Action> actions;
    if (isOver(sketch)) {
        return actions;
    }
    actions.reserve(32);
    for (int source = 0; source < count(sketch.mover().hand); ++source) {
        const Sketch::Card& card = at(sketch.mover().hand, source);
        if (card.cost <= sketch.energy && (card.spell || card.name->isAimed())) {
            addEveryAim(sketch, Action::play(source), card.spell && card.attack > 0, actions);
        } else if (card.cost <= sketch.energy) {
            actions.push_back(Action::play(source));
        }
    }
    if (const Sketch::Rule* power = sketch.usablePower(); power != nullptr && power->name->isAimed()) {
        addEveryAim(sketch, Action::power(), false, actions);
    } else if (power != nullptr) {
        actions.push_back(Action::power());
    }
    addEveryAttack(sketch, actions);
    actions.push_back(Action::end());
    return actions;
}

std::uint64_t exactKey(const Sketch& sketch) {
    return keyOf(sketch, true);
}

std::uint64_t roughKey(const Sketch& sketch) {
    return keyOf(sketch, false);
}

int weightOf(const Sketch& sketch) {
    const auto& [player, ai] = sketch.camps;
    return 1 + ((count(player.hand) + count(ai.hand) + count(player.creatures) + count(ai.creatures)) / 24);
}

} // namespace parlour::mlstone
