#include "formats/mlstone/file_limits.h"

#include "formats/mlstone/sml_lexer.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

/// A file holds every name twice, for the start and for now, and then the actions.
constexpr qint64 kMaxNameBytes = 300'000;
constexpr qint64 kBytesARow = 64;

std::vector<Card> unplayedCards(const Camp& camp) {
    std::vector<Card> cards = camp.deck.value_or(std::vector<Card>{});
    cards.insert(cards.end(), camp.hand.begin(), camp.hand.end());
    return cards;
}

qint64 loreBytes(const Lore& lore) {
    constexpr qint64 kBytesAnAbility = 20;
    qint64 bytes = 0;
    for (const auto& [name, traits] : lore.traits) {
        const auto& [taunt, charge, shield] = traits.abilities;
        const qint64 nameBytes = smlString(name).size();
        bytes += std::ranges::count(std::array{taunt, charge, shield}, true) * (nameBytes + kBytesAnAbility);
        bytes += traits.picture.empty() ? 0 : nameBytes + smlString(traits.picture).size() + kBytesARow;
        for (const CardEffect& effect : traits.effects) {
            bytes += nameBytes + smlString(effect.token).size() + kBytesARow;
        }
    }
    for (const auto& [name, token] : lore.tokens) {
        bytes += smlString(name).size() + kBytesARow;
    }
    return bytes;
}

qint64 heroBytes(const Hero& hero) {
    qint64 bytes = hero.name.empty() ? 0 : smlString(hero.name).size();
    const auto add = [&](const auto& owner) {
        const qint64 nameBytes = smlString(owner.name).size();
        bytes += nameBytes;
        for (const CardEffect& effect : owner.effects) {
            bytes += nameBytes + smlString(effect.token).size() + kBytesARow;
        }
    };
    if (hero.power) {
        add(*hero.power);
    }
    std::ranges::for_each(hero.rules, add);
    return bytes;
}

/// Counts a full row of the longest token from the start, so that summoning never adds to the sum.
qint64 pieceBytes(const Camp& camp, const Lore& lore) {
    qint64 longestToken = 0;
    for (const auto& [name, token] : lore.tokens) {
        longestToken = std::max<qint64>(longestToken, smlString(name).size());
    }
    qint64 bytes = 0;
    for (const Card& card : unplayedCards(camp)) {
        bytes += lore.tokens.contains(card.name) ? longestToken : smlString(card.name).size();
    }
    int tokens = 0;
    for (const Creature& creature : camp.creatures) {
        if (lore.tokens.contains(creature.name)) {
            ++tokens;
        } else {
            bytes += smlString(creature.name).size();
        }
    }
    return bytes + (std::max(tokens, kFullRow) * longestToken);
}

qint64 writtenNameBytes(const State& state) {
    const PerSide<Lore> lore{state.loreOf(Side::Player), state.loreOf(Side::Ai)};
    return pieceBytes(state.camps.player, lore.player) + pieceBytes(state.camps.ai, lore.ai) + loreBytes(lore.player) +
           (lore.ai == lore.player ? 0 : loreBytes(lore.ai)) + heroBytes(state.hero(Side::Player)) +
           heroBytes(state.hero(Side::Ai));
}

qint64 highestReachableHealth(const Camp& camp) {
    qint64 health = camp.health;
    for (const Creature& creature : camp.creatures) {
        health = std::max<qint64>(health, creature.health);
    }
    for (const Card& card : unplayedCards(camp)) {
        health += card.health;
    }
    return health;
}

} // namespace

std::optional<QString> whyBeyondLimits(const State& state) {
    for (const Side side : kSides) {
        const Camp& camp = state.camps[side];
        if (count(unplayedCards(camp)) + count(camp.creatures) > kMaxCardsASide) {
            return Bindings::tr("A side has more than %1 cards in hand, in its deck and on the table.")
                .arg(kMaxCardsASide);
        }
        // Effects can raise health without end, so with them it simply stops at the limit.
        if (!state.hasEffects() && highestReachableHealth(camp) > kMaxNumber) {
            return Bindings::tr("With the cards left, health could rise above %1.").arg(kMaxNumber);
        }
    }
    if (writtenNameBytes(state) > kMaxNameBytes) {
        return Bindings::tr("The names of the cards are too long.");
    }
    return std::nullopt;
}

bool namesFitAnyGame(const DeckList& deck) {
    // The other deck's cards may have the name of a token, and then count as long as the longest.
    qint64 longestToken = 0;
    for (const CardDesign& token : deck.tokens) {
        longestToken = std::max<qint64>(longestToken, smlString(token.card.name).size());
    }
    return writtenNameBytes(dealGame(deck, deck, 0)) + (longestToken * 2 * kMaxDeckCards) <= kMaxNameBytes / 2;
}

int maxSavedActions(const State& start) {
    constexpr qint64 kMostActions = 10'000;
    constexpr qint64 kMemory = 64 * kMebibyte;
    constexpr qint64 kBytesBesideNames = 4096;
    return static_cast<int>(std::min(kMostActions, kMemory / (writtenNameBytes(start) + kBytesBesideNames)));
}

} // namespace parlour::mlstone
