#include "models/mlstone/setup.h"

#include "engine/common/random.h"
#include "engine/mlstone/decks.h"
#include "engine/mlstone/heroes.h"
#include "library/profile.h"
#include "models/common/preferences.h"

#include <QRandomGenerator>

namespace parlour::mlstone {
namespace {

constexpr Setting<bool> kWithDecks{"mlstone/withDecks", false};
constexpr Setting<bool> kWithHeroes{"mlstone/withHeroes", false};
constexpr Setting<bool> kMovesSecond{"mlstone/movesSecond", false};
const Setting<QString> kDeal{"mlstone/deal", {}};
const Setting<QString> kOwnDeck{"mlstone/deck", "pack"};
const Setting<QString> kOtherDeck{"mlstone/aiDeck", Setup::kRandomDeck};
const Setting<QString> kLevel{"mlstone/level", {}};

/// A choice that Parlour 1.1 has remembered is a file's name.
QString rememberedDeck(const Setting<QString>& setting) {
    const QString key = Preferences::get(setting);
    return key.endsWith(u".deck", Qt::CaseInsensitive) ? Things::idFrom("mlstone-decks/" + key) : key;
}

bool hasEffects(const DeckList& deck) {
    return std::ranges::any_of(deck.entries,
                               [](const DeckEntry& entry) { return !entry.design.traits.effects.empty(); });
}

DeckList chosenDeck(const Setup& setup, int player, const std::vector<ShelfDeck>& shelf) {
    const auto deckAt = [&](int place) {
        const auto found = std::ranges::find(shelf, setup.decks.at(place), &ShelfDeck::key);
        return (found == shelf.end() ? shelf.front() : *found).deck;
    };
    if (setup.decks.at(player) != Setup::kRandomDeck) {
        return deckAt(player);
    }
    const DeckList met = deckAt(otherSeat(player));
    std::vector<DeckList> others;
    std::ranges::copy_if(builtInDecks(), std::back_inserter(others),
                         [&](const DeckList& deck) { return deck != met && hasEffects(deck) == hasEffects(met); });
    return at(others, Random(mixBits(setup.seed) + player).below(count(others)));
}

/// The hero whose own deck has most of these cards. Of equals the seed picks one, but not `taken`.
Hero heroFor(const DeckList& deck, std::uint64_t seed, const Hero& taken = {}) {
    std::vector<HeroDesign> heroes(builtInHeroes().begin(), builtInHeroes().end());
    Random(seed).shuffle(heroes);
    std::ranges::partition(heroes, [&](const HeroDesign& design) { return design.hero != taken; });
    const auto sharedCards = [&deck](const HeroDesign& design) {
        return std::ranges::count_if(deck.entries, [&](const DeckEntry& entry) {
            return builtInDeck(design.deck)->find(entry.design.card.name) != nullptr;
        });
    };
    return std::ranges::max(heroes, {}, sharedCards).hero;
}

} // namespace

std::uint64_t Setup::freshSeed() {
    constexpr quint32 kSeeds = 1'000'000;
    return QRandomGenerator::global()->bounded(kSeeds);
}

Setup Setup::remembered(const Profile& profile) {
    return {Preferences::get(kWithDecks),
            dealNamed(Preferences::get(kDeal).toStdString()).value_or(Deal::Standard),
            {profile.person().seated(),
             computerAt(levelNamed(Preferences::get(kLevel).toStdString()).value_or(Level::Classic))},
            {rememberedDeck(kOwnDeck), rememberedDeck(kOtherDeck)},
            Preferences::get(kMovesSecond),
            freshSeed(),
            Preferences::get(kWithHeroes)};
}

void Setup::remember() const {
    Preferences::set(kWithDecks, withDecks);
    Preferences::set(kWithHeroes, withHeroes);
    Preferences::set(kDeal, QString::fromStdString(std::string(dealName(deal))));
    Preferences::set(kOwnDeck, decks[0]);
    Preferences::set(kOtherDeck, decks[1]);
    if (players[1].isComputer()) {
        Preferences::set(kLevel, players[1].name);
        Preferences::set(kMovesSecond, movesSecond);
    }
}

Record Setup::record(const std::vector<ShelfDeck>& shelf) const {
    const int first = movesSecond ? 1 : 0;
    const Seats seats{players.at(first), players.at(otherSeat(first))};
    if (withDecks) {
        const PerSide<DeckList> lists{chosenDeck(*this, first, shelf), chosenDeck(*this, otherSeat(first), shelf)};
        PerSide<Hero> heroes;
        if (withHeroes) {
            heroes.player = heroFor(lists.player, seed);
            heroes.ai = heroFor(lists.ai, seed, heroes.player);
        }
        return Duel::deal(lists, seats, seed, heroes);
    }
    const QString name = QString::fromStdString(std::string(dealName(deal)));
    return Record(makeDeal(deal, seed), seats, {seed, {name, name}});
}

Record Setup::replayOf(const Record& last) {
    Record again(last.start(), last.header.nextSeats(), last.details);
    // With decks, the order of the cards is known by now.
    again.header.assisted = last.start().hasDecks() || last.details.cards.player.isEmpty();
    return again;
}

Record Setup::rematchOf(const Record& last, std::uint64_t seed) {
    const PerSide<QString>& names = last.details.cards;
    const Seats seats = last.header.nextSeats();
    if (const auto known = dealNamed(names.player.toStdString()); known && !last.start().hasDecks()) {
        return Setup{.deal = *known, .players = seats, .seed = seed}.record();
    }
    if (names.player.isEmpty() || !last.start().hasDecks()) {
        return replayOf(last);
    }
    PerSide<DeckList> lists;
    PerSide<Hero> heroes;
    for (const Side side : kSides) {
        const Side before = last.header.isBetweenPeople() ? other(side) : side;
        lists[side] = deckOf(last.start(), before);
        heroes[side] = last.start().hero(before);
        lists[side].name = names[before].toStdString();
    }
    return Duel::deal(lists, seats, seed, heroes);
}

QString Setup::description(Deal deal) {
    const std::array<QString, kDeals.size()> descriptions{tr("C moves first, against Lisp."),
                                                          tr("Lisp moves first, against C."),
                                                          tr("A ship’s crew against the creatures of the deep."),
                                                          tr("The cooks against the pests."),
                                                          tr("The strings against the brass."),
                                                          tr("The gardener against the weeds."),
                                                          tr("Eight new cards a side, each time.")};
    return descriptions.at(static_cast<std::size_t>(deal));
}

QString Setup::title(Level level) {
    const std::array<QString, kLevels.size()> titles{tr("Classic"), tr("Greedy"), tr("Expert")};
    return titles.at(static_cast<std::size_t>(level));
}

QString Setup::description(Level level) {
    const std::array<QString, kLevels.size()> descriptions{tr("An easy opponent, who picks targets at random."),
                                                           tr("Plays the best single turn."),
                                                           tr("Thinks several turns ahead.")};
    return descriptions.at(static_cast<std::size_t>(level));
}

QList<std::pair<QString, QString>> Setup::levels() {
    QList<std::pair<QString, QString>> all;
    for (const Level level : kLevels) {
        all.append({computerAt(level).name, title(level)});
    }
    return all;
}

} // namespace parlour::mlstone
