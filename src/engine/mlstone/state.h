#pragma once

#include "engine/mlstone/rulebook.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace parlour::mlstone {

inline constexpr int kStartingHealth = 30;

struct Creature {
    std::string name;
    int attack = 0;
    int health = 0;
    int fullHealth = 0; ///< below this the creature counts as wounded
    bool ready = true;  ///< only the side to move has creatures that are not
    bool shielded = false;
    PieceId id = kNoPiece; ///< its card's, if it was played

    static constexpr std::tuple kFields{&Creature::name,       &Creature::attack, &Creature::health,
                                        &Creature::fullHealth, &Creature::ready,  &Creature::shielded};
    bool operator==(const Creature& creature) const { return sameFields(*this, creature); }
};

/// Everything that one side owns.
struct Camp {
    int health = kStartingHealth;
    std::vector<Card> hand;
    std::vector<Creature> creatures;
    std::optional<std::vector<Card>> deck; ///< top card first; a side without one never draws
    int fatigue = 0;                       ///< what the last draw from an empty deck cost

    bool operator==(const Camp&) const = default;
};

struct State {
    PerSide<Camp> camps;
    std::map<std::string, Abilities> abilities; ///< by card name, for both sides
    Side toMove = Side::Player;
    int turn = 1;
    int energy = 1;         ///< what the side to move has left
    Rulebook rulebook = {}; ///< effects, tokens, pictures, and abilities that hold for one side only
    PieceId nextId = 2;
    bool powerUsed = false; ///< in this turn

    Camp& mover() { return camps[toMove]; }
    const Camp& mover() const { return camps[toMove]; }
    /// With decks, the opposing hand and the order of both decks are hidden.
    bool hasDecks() const { return camps.player.deck || camps.ai.deck; }
    bool hasEffects() const { return rulebook.hasEffects(); }
    const Hero& hero(Side side) const { return rulebook.hero(side); }
    PerSide<Hero> heroes() const { return {hero(Side::Player), hero(Side::Ai)}; }
    bool hasHeroes() const { return !hero(Side::Player).name.empty() || !hero(Side::Ai).name.empty(); }

    /// Those that hold for both sides.
    Abilities abilitiesOf(const std::string& name) const {
        const auto found = abilities.find(name);
        return found == abilities.end() ? Abilities{} : found->second;
    }

    Abilities abilitiesOf(Side side, const std::string& name) const {
        return abilitiesOf(name) | rulebook.traitsOf(side, name).abilities;
    }

    /// All that goes with the name of a card of `side`.
    Traits traitsOf(Side side, const std::string& name) const;
    /// The same for all names, and the tokens.
    Lore loreOf(Side side) const;
    /// Replaces `abilities` and `rulebook`.
    void setLore(PerSide<Lore> lore, PerSide<Hero> newHeroes = {});

    /// Gives an id to each card in a hand and each creature that has none. Deals, files and actions do so themselves.
    void numberPieces();

    static constexpr std::tuple kFields{&State::camps, &State::abilities, &State::toMove, &State::turn, &State::energy};
    bool operator==(const State& state) const {
        return sameFields(*this, state) && powerUsed == state.powerUsed && rulebook == state.rulebook;
    }
};

} // namespace parlour::mlstone
