#pragma once

#include "engine/mlstone/rules.h"

namespace parlour::mlstone {

/// What some actions of one turn achieve for the side that makes them. It tells nothing of hidden cards.
struct Achievement {
    bool wins = false;
    /// The enemy's creatures had the attack to kill the hero in their next turn, and no longer have.
    bool avertsDefeat = false;
    int damageToHero = 0;
    int healthGained = 0;             ///< by the own hero; negative for a loss
    std::vector<std::string> killed;  ///< enemy creatures
    std::vector<std::string> lost;    ///< own creatures that were on the table before
    std::vector<std::string> arrived; ///< own creatures that are new and still there
    int attackAdded = 0;              ///< to own creatures
    int healthAdded = 0;              ///< likewise
    int attackRemoved = 0;            ///< from enemy creatures, by effects
    int cardsDrawn = 0;
    /// The actions stop before the end of the turn, because the rest depends on a card that they draw.
    bool isUnfinished = false;
};

/// The actions are legal, and none follows End.
Achievement achievementOf(const State& state, const Turn& turn);

} // namespace parlour::mlstone
