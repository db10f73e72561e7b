#pragma once

#include "engine/mlstone/deck_list.h"

#include <string_view>

// The built-in heroes, and what a run is made of. All go by their English names.

namespace parlour::mlstone {

/// Cards that work together.
struct CardTheme {
    std::string name;
    std::vector<std::string> cards; ///< of cardPool()
};

struct HeroDesign {
    Hero hero;
    std::string deck; ///< the built-in deck that it plays in duels
    int runHealth = kStartingHealth;
    std::vector<std::string> startingCards = {};
    std::vector<std::string> themes = {}; ///< of the bundles that it is offered
};

struct Treasure {
    Rule rule;
    std::string picture; ///< the name of a built-in card
};

struct Boss {
    Hero hero;    ///< with one rule
    int tier = 0; ///< a run meets two of each
    int healthPercent = 100;
    std::vector<std::string> themes = {}; ///< its deck
};

std::span<const HeroDesign> builtInHeroes();
std::span<const CardTheme> themes();
std::span<const Treasure> treasures();
std::span<const Boss> bosses();

// Null for an unknown name.
const HeroDesign* heroNamed(std::string_view name);
const HeroDesign* heroOfDeck(std::string_view deck);
const CardTheme* themeNamed(std::string_view name);
const Treasure* treasureNamed(std::string_view name);
const Boss* bossNamed(std::string_view name);

/// Brings heroes, whose tokens are built-in ones, to a game that has just been dealt.
State withHeroes(State state, const PerSide<Hero>& heroes);
/// dealGame() with heroes, or without if both are plain.
State dealDuel(const DeckList& player, const DeckList& ai, const PerSide<Hero>& heroes, std::uint64_t seed);

} // namespace parlour::mlstone
