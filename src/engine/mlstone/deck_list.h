#pragma once

#include "engine/mlstone/state.h"

#include <span>

namespace parlour::mlstone {

inline constexpr int kMinDeckCards = 10;
inline constexpr int kMaxDeckCards = 60;
/// The Player's hand includes the first turn's draw, so the AI, which has that to come, is a card ahead.
inline constexpr int kOpeningHand = 4;
/// Moving first is worth more than that card, but less than two: health makes up the rest.
inline constexpr int kSecondSeatHealth = 8;
/// Effects turn a head start into more, so with them the second seat gets another card, and a creature on the
/// table in place of the health.
inline constexpr int kSecondSeatCardsWithEffects = 1;
inline constexpr auto kSquire = "Squire";

/// A card with all that goes with its name.
struct CardDesign {
    Card card;
    Traits traits = {};

    bool operator==(const CardDesign&) const = default;
};

struct DeckEntry {
    CardDesign design;
    int copies = 1;

    bool operator==(const DeckEntry&) const = default;
};

/// One side's cards, in no order of play. Within a deck a name means one card.
struct DeckList {
    std::string name;
    std::vector<DeckEntry> entries = {};
    std::vector<CardDesign> tokens = {};

    /// The number of cards, with copies.
    int size() const;
    /// The card or token of that name, or null.
    const CardDesign* find(const std::string& cardName) const;
    Lore lore() const;

    /// Adds copies of a card, and from `source` the tokens that it needs. A card of that name stays as it is.
    void add(const CardDesign& design, std::span<const CardDesign> source = {}, int copies = 1);
    /// Takes out one copy, and the tokens that nothing summons any more.
    void remove(const std::string& cardName);

    bool operator==(const DeckList&) const = default;
};

/// Both changes that were made to `base`: copies add up. Nothing if a name now means two cards.
std::optional<DeckList> mergedDeck(const DeckList& base, const DeckList& mine, const DeckList& theirs);

/// The cards that a side has in its hand and its deck.
DeckList deckOf(const State& state, Side side);

/// A new game with both decks shuffled and the opening hands drawn. Each deck holds the tokens that it summons.
State dealGame(const DeckList& player, const DeckList& ai, std::uint64_t seed);

} // namespace parlour::mlstone
