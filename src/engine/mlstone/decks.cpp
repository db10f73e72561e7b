#include "engine/mlstone/decks.h"

#include "engine/common/random.h"
#include "engine/mlstone/cards/sets.h"

#include <algorithm>

namespace parlour::mlstone {

std::span<const DeckList> builtInDecks() {
    static const std::vector<DeckList> decks{sets::pack(),  sets::keep(),   sets::storm(), sets::clockwork(),
                                             sets::hive(),  sets::crypt(),  sets::grove(), sets::frost(),
                                             sets::study(), sets::hackers()};
    return decks;
}

std::span<const DeckList> plainDecks() {
    return builtInDecks().first(4);
}

std::span<const DeckList> effectDecks() {
    return builtInDecks().subspan(plainDecks().size());
}

const DeckList* builtInDeck(std::string_view name) {
    const auto decks = builtInDecks();
    const auto found = std::ranges::find(decks, name, &DeckList::name);
    return found == decks.end() ? nullptr : &*found;
}

const DeckList& cardPool() {
    static const DeckList pool = [] {
        DeckList all;
        for (const DeckList& deck : builtInDecks()) {
            for (const DeckEntry& entry : deck.entries) {
                all.add(entry.design, deck.tokens);
            }
        }
        return all;
    }();
    return pool;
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
