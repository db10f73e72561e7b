#include "models/mlstone/setup.h"

#include "engine/mlstone/decks.h"
#include "language/mlstone/viewpoint.h"
#include "library/library.h"
#include "models/common/preferences.h"
#include "models/mlstone/decks/deck_shelf.h"

#include <QRandomGenerator>

namespace parlour::mlstone {
namespace {

constexpr Setting<bool> kWithDecks{"mlstone/withDecks", false};
constexpr Setting<bool> kMovesSecond{"mlstone/movesSecond", false};
const Setting<QString> kDeal{"mlstone/deal", {}};
const Setting<QString> kOwnDeck{"mlstone/deck", "pack"};
const Setting<QString> kOtherDeck{"mlstone/aiDeck", "keep"};
const Setting<QString> kLevel{"mlstone/level", {}};

} // namespace

Setup Setup::remembered() {
    constexpr quint32 kSeeds = 1'000'000;
    Setup setup;
    setup.withDecks = Preferences::get(kWithDecks);
    setup.deal = dealNamed(Preferences::get(kDeal).toStdString()).value_or(setup.deal);
    setup.players = {Library::shared().people().current().seated(),
                     computerAt(levelNamed(Preferences::get(kLevel).toStdString()).value_or(Level::Classic))};
    setup.decks = {Preferences::get(kOwnDeck), Preferences::get(kOtherDeck)};
    setup.movesSecond = Preferences::get(kMovesSecond);
    setup.seed = QRandomGenerator::global()->bounded(kSeeds);
    return setup;
}

Setup Setup::after(const GameHeader& game) {
    Setup setup = remembered();
    if (sharesScreen(game)) {
        setup.movesSecond = game.seats[0] == setup.players[0];
        setup.players = setup.movesSecond ? game.seats : game.nextSeats();
    }
    return setup;
}

void Setup::remember() const {
    Preferences::set(kWithDecks, withDecks);
    Preferences::set(kDeal, QString::fromStdString(std::string(dealName(deal))));
    Preferences::set(kOwnDeck, decks[0]);
    Preferences::set(kOtherDeck, decks[1]);
    if (players[1].isComputer()) {
        Preferences::set(kLevel, players[1].name);
        Preferences::set(kMovesSecond, movesSecond);
    }
}

DeckList Setup::deckOf(const QString& key) {
    const auto shelved = DeckShelf::find(key);
    return shelved ? shelved->deck : builtInDecks().front();
}

Record Setup::record() const {
    const int first = movesSecond ? 1 : 0;
    const Seats seats{players.at(first), players.at(otherSeat(first))};
    if (withDecks) {
        return Duel::deal({deckOf(decks.at(first)), deckOf(decks.at(otherSeat(first)))}, seats, seed);
    }
    const QString name = QString::fromStdString(std::string(dealName(deal)));
    return Record(makeDeal(deal, seed), seats, {seed, {name, name}});
}

QString Setup::description(Deal deal) {
    const std::array<QString, kDeals.size()> descriptions{
        tr("C moves first, against Lisp."),
        tr("Lisp moves first, against C."),
        tr("A ship’s crew against the creatures of the deep."),
        tr("The cooks against the pests."),
        tr("The strings against the brass."),
        tr("The gardener against the weeds."),
        tr("Eight new cards a side. The same seed gives the same deal.")};
    return descriptions.at(static_cast<std::size_t>(deal));
}

QString Setup::title(Level level) {
    const std::array<QString, kLevels.size()> titles{tr("Classic"), tr("Greedy"), tr("Expert")};
    return titles.at(static_cast<std::size_t>(level));
}

QString Setup::description(Level level) {
    const std::array<QString, kLevels.size()> descriptions{tr("Aims at random."), tr("Plays the best single turn."),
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
