#pragma once

#include "engine/mlstone/search/position.h"

namespace parlour::mlstone {

/// Damage that the side to move can deal to the enemy hero in this turn.
struct Burst {
    int damage = 0;
    bool isMost = true; ///< false if more may be possible: behind a Taunt, or from a hand too large to try in full
};

Burst burst(const Position& position);
/// The moves that deal the burst.
std::vector<Move> burstMoves(Position position);

/// The damage that one side has left for the rest of a game without decks.
struct Arsenal {
    int spellDamage = 0;
    int attackersHealth = 0; ///< of its creatures with attack, on the table and in hand

    bool hasAttackers() const { return attackersHealth > 0; }
    bool canKill(int health) const { return hasAttackers() || spellDamage >= health; }
};

Arsenal arsenal(const Position& position, Side side);

} // namespace parlour::mlstone
