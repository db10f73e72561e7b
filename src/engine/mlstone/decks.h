#pragma once

#include "engine/mlstone/state.h"

#include <string_view>

namespace parlour::mlstone {

/// The decks that come with the game, of twenty cards each.
enum class Deck : std::uint8_t { Pack, Keep, Storm, Clockwork };
inline constexpr std::array kDecks{Deck::Pack, Deck::Keep, Deck::Storm, Deck::Clockwork};

/// The name in the settings and on the command line.
std::string_view deckName(Deck deck);
std::optional<Deck> deckNamed(std::string_view name);

/// A new game with both decks shuffled and the opening hands drawn.
State dealDecks(PerSide<Deck> decks, std::uint64_t seed);
/// The same game with both decks in a new order.
State withDecksShuffled(State state, std::uint64_t seed);

} // namespace parlour::mlstone
