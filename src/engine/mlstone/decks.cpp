#include "engine/mlstone/decks.h"

#include "engine/common/random.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

/// The Player's hand includes the first turn's draw, so the AI, which has that to come, is a card ahead.
constexpr int kOpeningHand = 4;
/// Moving first is worth more than that card, but less than two: health makes up the rest.
constexpr int kSecondSeatHealth = 8;

constexpr Abilities kTaunt{.taunt = true};
constexpr Abilities kCharge{.charge = true};
constexpr Abilities kShield{.shield = true};
constexpr Abilities kTauntAndShield{.taunt = true, .shield = true};
constexpr Abilities kChargeAndShield{.charge = true, .shield = true};

/// A deck holds two copies of each of its ten cards.
struct Listing {
    Card card;
    Abilities abilities;
};

Listing creature(int cost, std::string name, int attack, int health, Abilities abilities = {}) {
    return {{cost, false, std::move(name), attack, health}, abilities};
}

Listing spell(int cost, std::string name, int attack, int health) {
    return {{cost, true, std::move(name), attack, health}, {}};
}

/// Cheap creatures that strike at once.
std::vector<Listing> pack() {
    return {creature(1, "Cub", 2, 1),
            creature(1, "Stoat", 1, 2, kCharge),
            spell(1, "Bite", 2, 0),
            creature(2, "Fox", 2, 2, kCharge),
            creature(2, "Coyote", 3, 3),
            creature(3, "Grey Wolf", 3, 3, kCharge),
            spell(3, "Ambush", 5, 0),
            creature(4, "Wolverine", 5, 4),
            creature(4, "Snow Leopard", 5, 3, kCharge),
            creature(5, "Pack Leader", 6, 4, kCharge)};
}

/// Walls and healing, until the giants come.
std::vector<Listing> keep() {
    return {creature(1, "Watchman", 1, 2, kTaunt),
            creature(2, "Pikeman", 2, 3, kTaunt),
            spell(2, "Crossbow", 3, 0),
            spell(2, "Masonry", 0, 5),
            creature(3, "Gatekeeper", 2, 5, kTaunt),
            creature(3, "Archer", 3, 3),
            creature(4, "Gargoyle", 3, 6, kTaunt),
            spell(4, "Catapult", 6, 0),
            creature(6, "Castellan", 5, 5, kTauntAndShield),
            creature(7, "Stone Giant", 8, 8)};
}

/// Spells that clear the table and heal their caster.
std::vector<Listing> storm() {
    return {spell(1, "Static", 2, 1),        creature(1, "Wisp", 2, 2),          spell(2, "Hail", 3, 2),
            creature(2, "Petrel", 3, 2),     spell(3, "Lightning", 6, 0),        creature(3, "Fog Bank", 2, 5, kTaunt),
            spell(4, "Cloudburst", 5, 4),    creature(4, "Weather Witch", 4, 5), spell(5, "Tornado", 8, 0),
            creature(6, "Thunderbird", 6, 7)};
}

/// Shields, which win fights between creatures.
std::vector<Listing> clockwork() {
    return {creature(1, "Cog", 1, 1, kShield),
            spell(1, "Oil Can", 0, 3),
            creature(2, "Tin Soldier", 2, 1, kShield),
            spell(2, "Steam Jet", 3, 0),
            creature(2, "Tinker", 2, 3),
            creature(3, "Brass Owl", 3, 2, kShield),
            creature(3, "Cuckoo", 2, 1, kChargeAndShield),
            creature(4, "Iron Butler", 3, 3, kTauntAndShield),
            creature(5, "Automaton", 4, 5, kShield),
            creature(6, "Clock Tower", 6, 6)};
}

std::vector<Listing> listings(Deck deck) {
    constexpr std::array kLists{pack, keep, storm, clockwork};
    return kLists.at(static_cast<std::size_t>(deck))();
}

} // namespace

std::string_view deckName(Deck deck) {
    constexpr std::array<std::string_view, kDecks.size()> kNames{"pack", "keep", "storm", "clockwork"};
    return kNames.at(static_cast<std::size_t>(deck));
}

std::optional<Deck> deckNamed(std::string_view name) {
    const auto* found = std::ranges::find(kDecks, name, deckName);
    return found == kDecks.end() ? std::nullopt : std::optional(*found);
}

State dealDecks(PerSide<Deck> decks, std::uint64_t seed) {
    Random random(seed);
    State state;
    for (const Side side : kSides) {
        std::vector<Card> cards;
        for (const auto& [card, abilities] : listings(decks[side])) {
            cards.insert(cards.end(), 2, card);
            if (abilities != Abilities{}) {
                state.abilities[card.name] = abilities;
            }
        }
        random.shuffle(cards);
        const auto firstInDeck = cards.begin() + kOpeningHand;
        state.camps[side].hand.assign(cards.begin(), firstInDeck);
        state.camps[side].deck.emplace(firstInDeck, cards.end());
    }
    state.camps.ai.health += kSecondSeatHealth;
    return state;
}

State withDecksShuffled(State state, std::uint64_t seed) {
    Random random(seed);
    for (const Side side : kSides) {
        if (auto& deck = state.camps[side].deck) {
            random.shuffle(*deck);
        }
    }
    return state;
}

} // namespace parlour::mlstone
