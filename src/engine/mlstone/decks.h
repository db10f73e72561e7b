#pragma once

#include "engine/mlstone/deck_list.h"

#include <string_view>

namespace parlour::mlstone {

/// All decks that come with the game: plainDecks(), then effectDecks(). Their names are in lower case.
std::span<const DeckList> builtInDecks();
/// The four without effects, of twenty cards each.
std::span<const DeckList> plainDecks();
/// The six with effects, of thirty cards each.
std::span<const DeckList> effectDecks();
/// Null for an unknown name.
const DeckList* builtInDeck(std::string_view name);
/// Every card of the built-in decks once, with all their tokens. No two have one name.
const DeckList& cardPool();

/// The same game with both decks in a new order.
State withDecksShuffled(State state, std::uint64_t seed);

} // namespace parlour::mlstone
