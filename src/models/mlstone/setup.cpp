#include "models/mlstone/setup.h"

#include "models/common/preferences.h"

#include <QRandomGenerator>

namespace parlour::mlstone {
namespace {

constexpr Setting<bool> kWithDecks{"mlstone/withDecks", false};
const Setting<QString> kDeal{"mlstone/deal", {}};
const Setting<QString> kOwnDeck{"mlstone/deck", {}};
const Setting<QString> kAiDeck{"mlstone/aiDeck", {}};
const Setting<QString> kLevel{"mlstone/level", {}};

std::string stored(const Setting<QString>& setting) {
    return Preferences::get(setting).toStdString();
}

void store(const Setting<QString>& setting, std::string_view name) {
    Preferences::set(setting, QString::fromStdString(std::string(name)));
}

} // namespace

Setup Setup::remembered() {
    constexpr quint32 kSeeds = 1'000'000;
    Setup setup;
    setup.withDecks = Preferences::get(kWithDecks);
    setup.deal = dealNamed(stored(kDeal)).value_or(setup.deal);
    setup.decks.player = deckNamed(stored(kOwnDeck)).value_or(setup.decks.player);
    setup.decks.ai = deckNamed(stored(kAiDeck)).value_or(setup.decks.ai);
    setup.level = levelNamed(stored(kLevel)).value_or(setup.level);
    setup.seed = QRandomGenerator::global()->bounded(kSeeds);
    return setup;
}

void Setup::remember() const {
    Preferences::set(kWithDecks, withDecks);
    store(kDeal, dealName(deal));
    store(kOwnDeck, deckName(decks.player));
    store(kAiDeck, deckName(decks.ai));
    store(kLevel, levelName(level));
}

Game Setup::game() const {
    return Game(withDecks ? dealDecks(decks, seed) : makeDeal(deal, seed), level, seed);
}

QString Setup::title(Deal deal) {
    const std::array<QString, kDeals.size()> titles{
        tr("Standard"), tr("Standard, seats swapped"), tr("Harbour"), tr("Kitchen"), tr("Orchestra"), tr("Garden"),
        tr("Random")};
    return titles.at(static_cast<std::size_t>(deal));
}

QString Setup::description(Deal deal) {
    const std::array<QString, kDeals.size()> descriptions{
        tr("You play C against Lisp."),
        tr("You play Lisp against C."),
        tr("A ship’s crew against the creatures of the deep."),
        tr("The cooks against the pests."),
        tr("The strings against the brass."),
        tr("The gardener against the weeds."),
        tr("Eight new cards a side. The same seed gives the same deal.")};
    return descriptions.at(static_cast<std::size_t>(deal));
}

QString Setup::title(Deck deck) {
    const std::array<QString, kDecks.size()> titles{tr("Wolf Pack"), tr("Stone Keep"), tr("Storm"), tr("Clockwork")};
    return titles.at(static_cast<std::size_t>(deck));
}

QString Setup::description(Deck deck) {
    const std::array<QString, kDecks.size()> descriptions{
        tr("Cheap creatures that strike at once."), tr("Walls that hold until the giants come."),
        tr("Spells that clear the table and heal you."), tr("Shields that win every first fight.")};
    return descriptions.at(static_cast<std::size_t>(deck));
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

} // namespace parlour::mlstone
