#include "engine/mlstone/tactics/appraisal.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

enum Feature : std::uint8_t {
    HeroHealth,
    HeroUpTo20,
    HeroUpTo12,
    HeroUpTo6,
    Attackers,
    AttackSum,
    AttackersHealth,
    Evenness,
    TauntHealth,
    Shields,
    ShieldedAttack,
    IdleHealth,
    OnDeath,
    EachTurn,
    OnOccasion,
    LastingEffects,
    HealthUpTo4,
    AttackUpTo4,
    Cards,
    CardsUpTo2,
    CardsWorth,
    SpellDamage,
    CreatureCardsWorth,
    Pressure,
    ThreatensToWin,
    CanWin,
    HasAttackers
};
static_assert(HasAttackers + 1 == kFeatureCount);

/// Less what its next three draws will cost.
std::int64_t lastingHealth(const Sketch::Camp& camp) {
    const std::int64_t empty = camp.deck ? std::max(0, 3 - count(*camp.deck)) : 0;
    return camp.health - (empty * camp.fatigue) - (empty * (empty + 1) / 2);
}

void addCreature(const Sketch::Creature& creature, Features& features) {
    const Species& species = *creature.name;
    features[Attackers] += creature.attack > 0 ? 1 : 0;
    features[AttackSum] += creature.attack;
    features[creature.attack > 0 ? AttackersHealth : IdleHealth] += creature.health;
    features[Evenness] += std::min(creature.attack, creature.health);
    features[TauntHealth] += species.abilities.taunt ? creature.health : 0;
    features[Shields] += creature.shielded ? 1 : 0;
    features[ShieldedAttack] += creature.shielded ? creature.attack : 0;
    features[OnDeath] += species.onDeath;
    features[EachTurn] += species.eachTurn;
    features[OnOccasion] += species.onOccasion;
    features[LastingEffects] += std::int64_t{species.eachTurn + species.onOccasion} * std::min(creature.health, 6);
    features[HealthUpTo4] += std::min(creature.health, 4);
    features[AttackUpTo4] += std::min(creature.attack, 4);
}

/// The hero's health and what Taunt puts before it.
std::int64_t guardedHealth(const Sketch::Camp& camp) {
    std::int64_t health = camp.health;
    for (const Sketch::Creature& creature : camp.creatures) {
        health += creature.name->abilities.taunt ? creature.health + (creature.shielded ? 3 : 1) : 0;
    }
    return health;
}

Rating rateAdvantage(const Sketch& sketch) {
    const Weights& weights = *sketch.weights;
    const Features own = featuresOf(sketch, sketch.toMove);
    const Features enemy = featuresOf(sketch, other(sketch.toMove));
    Rating rating = weights.tempo;
    for (std::size_t feature = 0; feature < own.size(); ++feature) {
        rating += (own[feature] * weights.own[feature]) - (enemy[feature] * weights.enemy[feature]);
    }
    return std::clamp(rating, -kWon / 2, kWon / 2);
}

Rating tablePoints(const Sketch::Camp& camp) {
    Rating points = camp.health;
    for (const Sketch::Creature& creature : camp.creatures) {
        points += Rating{creature.attack} + creature.health;
    }
    return points;
}

} // namespace

// As fit_mlstone_weights prints them.
const Weights kWithDecks{-652,
                         {323, 524, 176, 0,  0,   131,  455, 592, 282, 1326, 465, 447, 76, 136,
                          42,  12,  0,   63, 479, 3290, 0,   227, 0,   302,  419, 0,   230},
                         {270, 396, 542, 0,  0,    432,  623, 335, 119, 0,   714,   523, 72, 65,
                          109, 5,   0,   56, 1173, 3425, 1,   0,   0,   685, 10389, 0,   0}};
const Weights kWithOpenHands{1065,
                             {263, 175, 1101, 0,   942,  60,   615, 423, 60, 800, 0,    60,   42, 60,
                              40,  10,  306,  338, 1286, 1764, 50,  0,   5,  259, 1036, 3310, 0},
                             {289, 354, 764, 14, 593,  198,  549, 1024, 60, 800, 0,    60,   42, 60,
                              40,  10,  193, 0,  1500, 2835, 46,  39,   3,  829, 2661, 2373, 0}};

Features featuresOf(const Sketch& sketch, Side side) {
    const Sketch::Camp& camp = sketch.camps[side];
    const std::int64_t health = lastingHealth(camp);
    Features features{health, std::min<std::int64_t>(health, 20), std::min<std::int64_t>(health, 12),
                      std::min<std::int64_t>(health, 6)};
    for (const Sketch::Creature& creature : camp.creatures) {
        addCreature(creature, features);
    }
    for (const Sketch::Card& card : camp.hand) {
        features[CardsWorth] += card.worth;
        features[SpellDamage] += card.spell ? card.attack : 0;
        features[CreatureCardsWorth] += card.spell || sketch.hasDecks() ? 0 : card.worth;
    }
    features[Cards] = count(camp.hand);
    features[CardsUpTo2] = std::min(count(camp.hand), 2);
    const std::int64_t goal = std::max<std::int64_t>(1, guardedHealth(sketch.camps[other(side)]));
    features[Pressure] = std::min<std::int64_t>(32, 32 * features[AttackSum] / goal);
    features[ThreatensToWin] = features[AttackSum] + features[SpellDamage] >= goal ? 1 : 0;
    features[CanWin] = !sketch.hasDecks() && canStillWin(sketch, side) ? 1 : 0;
    features[HasAttackers] = features[Attackers] > 0 ? 1 : 0;
    return features;
}

Rating rate(const Sketch& sketch, Aim aim) {
    const Sketch::Camp& own = sketch.mover();
    const Sketch::Camp& enemy = sketch.enemy();
    if (own.health <= 0 || enemy.health <= 0) {
        return (own.health > 0 ? kWon : 0) - (enemy.health > 0 ? kWon : 0);
    }
    if (aim == Aim::Advantage) {
        return rateAdvantage(sketch);
    }
    if (aim == Aim::Table) {
        return (tablePoints(own) - tablePoints(enemy)) * kPoint;
    }
    if (aim == Aim::Kill) {
        return -guardedHealth(enemy) * kPoint;
    }
    Rating margin = guardedHealth(own);
    for (const Sketch::Creature& creature : enemy.creatures) {
        margin -= creature.attack;
    }
    return margin * kPoint;
}

} // namespace parlour::mlstone
