#include "engine/mlstone/deck_list.h"

#include "engine/common/random.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

const std::string& nameOfDesign(const CardDesign& design) {
    return design.card.name;
}

const std::string& nameOfEntry(const DeckEntry& entry) {
    return entry.design.card.name;
}

void addTokensOf(const CardDesign& design, std::span<const CardDesign> source, std::vector<CardDesign>& tokens) {
    for (const CardEffect& effect : design.traits.effects) {
        const auto token = std::ranges::find(source, effect.token, nameOfDesign);
        if (effect.what == What::Summon && token != source.end() &&
            std::ranges::count(tokens, effect.token, nameOfDesign) == 0) {
            tokens.push_back(*token);
            addTokensOf(*token, source, tokens);
        }
    }
}

template <typename Map>
bool disagree(const Map& left, const Map& right) {
    return std::ranges::any_of(left, [&](const auto& entry) {
        const auto found = right.find(entry.first);
        return found != right.end() && found->second != entry.second;
    });
}

} // namespace

int DeckList::size() const {
    int cards = 0;
    for (const DeckEntry& entry : entries) {
        cards += entry.copies;
    }
    return cards;
}

const CardDesign* DeckList::find(const std::string& cardName) const {
    if (const auto entry = std::ranges::find(entries, cardName, nameOfEntry); entry != entries.end()) {
        return &entry->design;
    }
    const auto token = std::ranges::find(tokens, cardName, nameOfDesign);
    return token == tokens.end() ? nullptr : &*token;
}

Lore DeckList::lore() const {
    Lore result;
    for (const DeckEntry& entry : entries) {
        result.traits.emplace(entry.design.card.name, entry.design.traits);
    }
    for (const CardDesign& token : tokens) {
        result.traits.emplace(token.card.name, token.traits);
        result.tokens.emplace(token.card.name, token.card);
    }
    return result;
}

void DeckList::add(const CardDesign& design, std::span<const CardDesign> source, int copies) {
    assert(copies > 0);
    if (const auto entry = std::ranges::find(entries, design.card.name, nameOfEntry); entry != entries.end()) {
        entry->copies += copies;
        return;
    }
    entries.push_back({design, copies});
    addTokensOf(entries.back().design, source, tokens);
}

void DeckList::remove(const std::string& cardName) {
    const auto entry = std::ranges::find(entries, cardName, nameOfEntry);
    if (entry == entries.end() || --entry->copies > 0) {
        return;
    }
    entries.erase(entry);
    const std::vector<CardDesign> source = std::exchange(tokens, {});
    for (const DeckEntry& kept : entries) {
        addTokensOf(kept.design, source, tokens);
    }
}

std::optional<DeckList> mergedDeck(const DeckList& base, const DeckList& mine, const DeckList& theirs) {
    const auto copiesIn = [](const DeckList& deck, const CardDesign& design) {
        const auto entry = std::ranges::find(deck.entries, design, &DeckEntry::design);
        return entry == deck.entries.end() ? 0 : entry->copies;
    };
    std::vector<CardDesign> tokens;
    for (const DeckList* deck : {&mine, &theirs}) {
        for (const CardDesign& token : deck->tokens) {
            const auto known = std::ranges::find(tokens, token.card.name, nameOfDesign);
            if (known == tokens.end()) {
                tokens.push_back(token);
            } else if (std::ranges::count(base.tokens, *known) > 0) {
                *known = token;
            } else if (*known != token && std::ranges::count(base.tokens, token) == 0) {
                return std::nullopt;
            }
        }
    }
    DeckList merged{mine.name == base.name ? theirs.name : mine.name};
    for (const DeckList* deck : {&mine, &theirs}) {
        for (const DeckEntry& entry : deck->entries) {
            const CardDesign& design = entry.design;
            const int copies = copiesIn(mine, design) + copiesIn(theirs, design) - copiesIn(base, design);
            if (copies <= 0 || copiesIn(merged, design) > 0) {
                continue;
            }
            if (std::ranges::count(merged.entries, design.card.name, nameOfEntry) > 0) {
                return std::nullopt;
            }
            merged.add(design, tokens, copies);
        }
    }
    return merged;
}

DeckList deckOf(const State& state, Side side) {
    std::vector<CardDesign> tokens;
    for (const auto& [name, token] : state.loreOf(side).tokens) {
        tokens.push_back({token, state.traitsOf(side, name)});
    }
    DeckList deck;
    for (const auto& cards : {state.camps[side].hand, state.camps[side].deck.value_or(std::vector<Card>{})}) {
        for (const Card& card : cards) {
            deck.add({card, state.traitsOf(side, card.name)}, tokens);
        }
    }
    return deck;
}

State dealGame(const DeckList& player, const DeckList& ai, std::uint64_t seed) {
    Random random(seed);
    State state;
    // The sides share one lore unless they use a name for different things.
    PerSide<Lore> lore{player.lore(), ai.lore()};
    if (!disagree(lore.player.traits, lore.ai.traits) && !disagree(lore.player.tokens, lore.ai.tokens)) {
        lore.player.traits.merge(lore.ai.traits);
        lore.player.tokens.merge(lore.ai.tokens);
        lore.ai = lore.player;
    }
    state.setLore(std::move(lore));

    for (const Side side : kSides) {
        std::vector<Card> cards;
        for (const DeckEntry& entry : (side == Side::Player ? player : ai).entries) {
            cards.insert(cards.end(), static_cast<std::size_t>(entry.copies), entry.design.card);
        }
        for (Card& card : cards) {
            card.id = kNoPiece;
        }
        random.shuffle(cards);
        const int opening = kOpeningHand + (side == Side::Ai && state.hasEffects() ? kSecondSeatCardsWithEffects : 0);
        const auto firstInDeck = cards.begin() + std::min(opening, count(cards));
        state.camps[side].hand.assign(cards.begin(), firstInDeck);
        state.camps[side].deck.emplace(firstInDeck, cards.end());
    }
    if (state.hasEffects()) {
        state.camps.ai.creatures.push_back({kSquire, 1, 1, 1, true, state.abilitiesOf(Side::Ai, kSquire).shield});
    } else {
        state.camps.ai.health += kSecondSeatHealth;
    }
    state.numberPieces();
    return state;
}

} // namespace parlour::mlstone
