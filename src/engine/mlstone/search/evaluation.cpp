#include "engine/mlstone/search/evaluation.h"

#include "engine/mlstone/search/damage.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

Rating rateCarefully(const Position& position, const Army& army) {
    Rating rating = rateHero(army.health);
    for (const Unit& unit : army.units) {
        rating += rateUnit(unit);
    }
    for (const CardId id : army.hand) {
        rating += rateCard(position.kind(id));
    }
    return rating;
}

/// The end of a game without decks: once a side cannot win, its health and cards only count towards a tie.
Rating capByArsenals(const Position& position, Side side, Rating rating) {
    const bool canWin = arsenal(position, side).canKill(position.armies[other(side)].health);
    const bool canLose = arsenal(position, other(side)).canKill(position.armies[side].health);
    constexpr Rating kSafety = 100;
    if (canWin == canLose) {
        return canWin ? rating : 0;
    }
    return canWin ? std::max(rating + kSafety, kSafety) : std::min(rating - kSafety, -kSafety);
}

} // namespace

Rating rateHero(int health) {
    return (2 * Rating{health}) + (3 * Rating{std::min(health, 15)}) + (6 * Rating{std::min(health, 7)});
}

Rating rateUnit(const Unit& unit) {
    const Rating toughness = Rating{unit.health} + (unit.shielded ? 2 : 0);
    if (unit.attack == 0) {
        return toughness * (unit.taunt ? 6 : 1);
    }
    return 6 + (9 * Rating{unit.attack}) + (toughness * (unit.taunt ? 8 : 7)) +
           (3 * std::min<Rating>(unit.attack, toughness));
}

Rating rateCard(const CardKind& card) {
    if (card.spell) {
        return (8 * Rating{card.attack}) + (2 * Rating{card.health});
    }
    return rateUnit({card.attack, card.health, true, card.abilities.taunt, card.abilities.shield}) * 6 / 10;
}

Rating rate(const Position& position, Side side) {
    const Army& own = position.armies[side];
    const Army& enemy = position.armies[other(side)];
    if (enemy.health <= 0) {
        return kWon;
    }
    const Rating rating = rateCarefully(position, own) - rateCarefully(position, enemy);
    return position.hasDecks() ? rating : capByArsenals(position, side, rating);
}

} // namespace parlour::mlstone
