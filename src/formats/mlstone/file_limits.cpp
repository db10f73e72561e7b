#include "formats/mlstone/file_limits.h"

#include "formats/mlstone/sml_lexer.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

/// A file holds every name twice, for the start and for now, and then the actions.
constexpr qint64 kMaxNameBytes = 300'000;

std::vector<Card> unplayedCards(const Camp& camp) {
    std::vector<Card> cards = camp.deck.value_or(std::vector<Card>{});
    cards.insert(cards.end(), camp.hand.begin(), camp.hand.end());
    return cards;
}

qint64 writtenNameBytes(const State& state) {
    constexpr qint64 kBytesAnAbility = 20;
    qint64 bytes = 0;
    for (const Side side : kSides) {
        for (const Card& card : unplayedCards(state.camps[side])) {
            bytes += smlString(card.name).size();
        }
        for (const Creature& creature : state.camps[side].creatures) {
            bytes += smlString(creature.name).size();
        }
    }
    for (const auto& [name, abilities] : state.abilities) {
        const auto rows = std::ranges::count(std::array{abilities.taunt, abilities.charge, abilities.shield}, true);
        bytes += rows * (smlString(name).size() + kBytesAnAbility);
    }
    return bytes;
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
        if (highestReachableHealth(camp) > kMaxNumber) {
            return Bindings::tr("With the cards left, health could rise above %1.").arg(kMaxNumber);
        }
    }
    if (writtenNameBytes(state) > kMaxNameBytes) {
        return Bindings::tr("The names of the cards are too long.");
    }
    return std::nullopt;
}

int maxSavedActions(const State& start) {
    constexpr qint64 kMostActions = 10'000;
    constexpr qint64 kMemory = 64 * kMebibyte;
    constexpr qint64 kBytesBesideNames = 4096;
    return static_cast<int>(std::min(kMostActions, kMemory / (writtenNameBytes(start) + kBytesBesideNames)));
}

} // namespace parlour::mlstone
