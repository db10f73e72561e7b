#include "engine/mlstone/tactics/appraisal.h"

#include <algorithm>
#include <bit>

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
    HasAttackers,
    HealthUpTo2,
    SpendableNext,
    SpendableSoon,
    SpellsWorth,
    Synergy,
    Prey,
    Victims,
    TauntedAttack,
    Guards,
    Race
};
static_assert(Race + 1 == kFeatureCount);

/// What a hidden card is taken to cost.
constexpr int kUsualCost = 3;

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
    features[HealthUpTo2] += std::min(creature.health, 2);
    features[Guards] += species.abilities.taunt ? 1 : 0;
    features[TauntedAttack] += species.abilities.taunt ? creature.attack : 0;
    features[AttackUpTo4] += std::min(creature.attack, 4);
}

void addHand(const Sketch& sketch, Side side, Features& features) {
    const auto& hand = sketch.camps[side].hand;
    const auto& power = (*sketch.heroes)[side].power;
    const int energy = std::min(sketch.turn, kMaxCardNumber) + (side == sketch.toMove || side == Side::Player ? 1 : 0);
    int cost = 0;
    for (const Sketch::Card& card : hand) {
        features[CardsWorth] += card.worth;
        features[card.spell ? SpellsWorth : CreatureCardsWorth] += card.isBlank() ? 0 : card.worth;
        features[SpellDamage] += card.spell ? card.attack : 0;
        cost += card.isBlank() ? kUsualCost : card.cost;
    }
    features[Cards] = count(hand);
    features[CardsUpTo2] = std::min(count(hand), 2);
    features[SpendableNext] = spendable(hand, power ? &*power : nullptr, energy, kUsualCost);
    features[SpendableSoon] = std::min(cost, (2 * energy) + 1);
}

/// The enemy creatures that one of the side's could kill, and those that it could kill and live.
void addFights(const Sketch::Camp& own, const Sketch::Camp& enemy, Features& features) {
    for (const Sketch::Creature& target : enemy.creatures) {
        int toughest = 0;
        for (const Sketch::Creature& creature : own.creatures) {
            toughest = std::max(toughest, creature.attack >= target.health && !target.shielded ? creature.health : 0);
        }
        const int size = 1 + target.attack + (target.name->eachTurn / 8);
        features[Victims] += toughest > 0 ? size : 0;
        features[Prey] += toughest > target.attack ? size : 0;
    }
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
const Weights kWithDecks{-1580,
                         {378,  424, 1010, 0, 47,  191,  745, 431, 0, 1088, 559, 815, 94, 171, 15,  18, 17,   522, 664,
                          1564, 0,   266,  0, 157, 1452, 0,   0,   0, 778,  341, 0,   13, 155, 155, 0,  1610, 128},
                         {297, 548, 876, 164, 377, 325,   763, 142, 0, 0,    478, 881, 85, 202, 45,  0,  32,  756, 971,
                          0,   0,   106, 0,   705, 17077, 0,   0,   0, 1576, 671, 8,   37, 29,  125, 76, 896, 0}};
const Weights kWithOpenHands{
    2647,
    {364, 342, 993, 0,  3134, 60,  844,  382, 60, 800, 0,   60, 42, 60,  40,  10, 169, 644, 2075,
     0,   71,  61,  13, 240,  759, 3269, 0,   0,  165, 116, 2,  0,  107, 155, 0,  0,   0},
    {384, 451, 804, 52, 2286, 639,  767,  586, 60, 800, 0,   60, 42, 60,  40,  10, 182, 494, 2168,
     0,   50,  0,   28, 710,  2191, 3874, 0,   0,  0,   458, 32, 0,  808, 252, 0,  0,   0}};

Features featuresOf(const Sketch& sketch, Side side) {
    const Sketch::Camp& camp = sketch.camps[side];
    const std::int64_t health = lastingHealth(camp);
    Features features{health, std::min<std::int64_t>(health, 20), std::min<std::int64_t>(health, 12),
                      std::min<std::int64_t>(health, 6)};
    for (const Sketch::Creature& creature : camp.creatures) {
        addCreature(creature, features);
    }
    addHand(sketch, side, features);
    addFights(camp, sketch.camps[other(side)], features);
    features[Synergy] = features[OnOccasion] * std::min(count(camp.creatures), 6);
    const std::int64_t goal = std::max<std::int64_t>(1, guardedHealth(sketch.camps[other(side)]));
    features[Pressure] = std::min<std::int64_t>(32, 32 * features[AttackSum] / goal);
    features[Race] = std::min<std::int64_t>(features[Pressure], 16);
    features[ThreatensToWin] = features[AttackSum] + features[SpellDamage] >= goal ? 1 : 0;
    features[CanWin] = !sketch.hasDecks() && canStillWin(sketch, side) ? 1 : 0;
    features[HasAttackers] = features[Attackers] > 0 ? 1 : 0;
    return features;
}

int spendable(const std::vector<Sketch::Card>& hand, const Sketch::Rule* power, int energy, int blankCost) {
    const auto most = static_cast<unsigned>(std::min(energy, 62));
    std::uint64_t sums = 1;
    const auto add = [&](unsigned cost) { sums |= cost <= most ? sums << cost : 0; };
    for (const Sketch::Card& card : hand) {
        add(static_cast<unsigned>(card.isBlank() ? blankCost : card.cost));
    }
    if (power != nullptr) {
        add(static_cast<unsigned>(power->cost));
    }
    return static_cast<int>(std::bit_width(sums & ((std::uint64_t{2} << most) - 1))) - 1;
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
