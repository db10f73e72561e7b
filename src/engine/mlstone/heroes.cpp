#include "engine/mlstone/heroes.h"

#include "engine/mlstone/decks.h"
#include "engine/mlstone/events.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

template <typename Item, typename NameOf>
const Item* itemNamed(std::span<const Item> items, std::string_view name, NameOf nameOf) {
    const auto found = std::ranges::find_if(items, [&](const Item& item) { return nameOf(item) == name; });
    return found == items.end() ? nullptr : &*found;
}

} // namespace

const HeroDesign* heroNamed(std::string_view name) {
    return itemNamed(builtInHeroes(), name, [](const HeroDesign& design) { return design.hero.name; });
}

const HeroDesign* heroOfDeck(std::string_view deck) {
    return itemNamed(builtInHeroes(), deck, [](const HeroDesign& design) { return design.deck; });
}

const CardTheme* themeNamed(std::string_view name) {
    return itemNamed(themes(), name, [](const CardTheme& theme) { return theme.name; });
}

const Treasure* treasureNamed(std::string_view name) {
    return itemNamed(treasures(), name, [](const Treasure& treasure) { return treasure.rule.name; });
}

const Boss* bossNamed(std::string_view name) {
    return itemNamed(bosses(), name, [](const Boss& boss) { return boss.hero.name; });
}

State withHeroes(State state, const PerSide<Hero>& heroes) {
    PerSide<Lore> lore{state.loreOf(Side::Player), state.loreOf(Side::Ai)};
    for (const Side side : kSides) {
        for (const CardEffect& effect : heroes[side].effects()) {
            if (effect.what == What::Summon) {
                // Both sides get it, so that a lore that they share stays shared.
                lore.player.tokens.emplace(effect.token, cardPool().find(effect.token)->card);
                lore.ai.tokens.emplace(effect.token, cardPool().find(effect.token)->card);
            }
        }
    }
    state.setLore(std::move(lore), heroes);
    beginGame(state);
    return state;
}

State dealDuel(const DeckList& player, const DeckList& ai, const PerSide<Hero>& heroes, std::uint64_t seed) {
    return withHeroes(dealGame(player, ai, seed), heroes);
}

} // namespace parlour::mlstone
