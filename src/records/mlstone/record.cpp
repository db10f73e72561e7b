#include "records/mlstone/record.h"

#include "engine/mlstone/deals.h"
#include "engine/mlstone/decks.h"
#include "engine/mlstone/heroes.h"
#include "formats/mlstone/deck_file.h"
#include "language/common/printable.h"
#include "language/mlstone/card_text.h"
#include "language/mlstone/codes.h"
#include "language/mlstone/hero_text.h"
#include "language/mlstone/wording.h"
#include "records/mlstone/game_reader.h"
#include "records/mlstone/game_writer.h"

#include <QRandomGenerator>

#include <algorithm>

namespace parlour::mlstone {
namespace {

QString keyOf(std::string_view name) {
    return QString::fromStdString(std::string(name));
}

/// The names of the built-in deal or decks from which this seed gives this start.
std::optional<PerSide<QString>> builtInCards(const State& start, std::uint64_t seed) {
    for (const Deal deal : kDeals) {
        if (makeDeal(deal, seed) == start) {
            return PerSide<QString>{keyOf(dealName(deal)), keyOf(dealName(deal))};
        }
    }
    const auto decksWith = [&](Side side) {
        std::vector<const DeckList*> decks;
        const auto& hand = start.camps[side].hand;
        for (const DeckList& deck : builtInDecks()) {
            if (start.hasDecks() && !hand.empty() && deck.find(hand.front().name) != nullptr) {
                decks.push_back(&deck);
            }
        }
        return decks;
    };
    for (const DeckList* first : decksWith(Side::Player)) {
        for (const DeckList* second : decksWith(Side::Ai)) {
            if (dealGame(*first, *second, seed) == start) {
                return PerSide<QString>{keyOf(first->name), keyOf(second->name)};
            }
        }
    }
    return std::nullopt;
}

} // namespace

bool sharesScreen(const GameHeader& header) {
    return header.seats[0].isPerson() && header.seats[1].isPerson();
}

Viewpoint viewpointOf(const GameHeader& header, Side acting) {
    const Side alone = header.solePerson() == 1 ? Side::Ai : Side::Player;
    return {sharesScreen(header) ? acting : alone,
            {},
            {!header.seats[0].isHuman(), !header.seats[1].isHuman()},
            header.solePerson().has_value()};
}

Participant computerAt(Level level) {
    return Participant::computer(keyOf(levelName(level)));
}

std::optional<Level> levelOf(const Participant& participant) {
    return participant.isComputer() ? levelNamed(participant.name.toStdString()) : std::nullopt;
}

Result<State, QString> Duel::apply(const State& state, const Action& action) {
    auto next = mlstone::apply(state, action);
    if (!next) {
        return Wording::refusal(state, action, next.error());
    }
    return std::move(next).value();
}

std::optional<Winner> Duel::winner(const State& state) {
    const Outcome result = outcome(state);
    if (result == Outcome::Open) {
        return std::nullopt;
    }
    return result == Outcome::Tie ? Winner::Nobody : winnerIn(result == Outcome::PlayerWon ? 0 : 1);
}

QString Duel::code(const Action& action) {
    return actionCode(action);
}

std::optional<Action> Duel::moveOf(const QString& code) {
    return actionFromCode(code);
}

ReadResult<Record> Duel::read(const QString& text) {
    return readGame(text);
}

QString Duel::write(const Record& record) {
    return writeGame(record);
}

QString Duel::cardsTitle(const QString& key) {
    if (const DeckList* deck = builtInDeck(key.toStdString())) {
        return CardText::title(*deck);
    }
    const std::array<QString, kDeals.size()> titles{
        tr("Standard"), tr("Standard, seats swapped"), tr("Harbour"), tr("Kitchen"), tr("Orchestra"), tr("Garden"),
        tr("Random")};
    if (const auto deal = dealNamed(key.toStdString())) {
        return titles.at(static_cast<std::size_t>(*deal));
    }
    if (bossNamed(key.toStdString()) != nullptr) {
        return HeroText::name(key.toStdString());
    }
    if (key == kRunDeck) {
        return tr("Run");
    }
    return key.isEmpty() ? tr("Own deal") : printable(key);
}

QString Duel::caption(const Record& record) {
    const auto& [first, second] = record.details.cards;
    return first == second ? cardsTitle(first) : tr("%1 against %2").arg(cardsTitle(first), cardsTitle(second));
}

Record Duel::deal(const PerSide<DeckList>& decks, const Seats& seats, std::uint64_t seed, const PerSide<Hero>& heroes) {
    return Record(dealDuel(decks.player, decks.ai, heroes, seed), seats,
                  {seed, {keyOf(decks.player.name), keyOf(decks.ai.name)}});
}

Result<Record, QString> Duel::meet(const std::array<QString, 2>& brought) {
    PerSide<DeckList> decks;
    for (const Side side : kSides) {
        const auto deck = readDeck(brought.at(seatOf(side)));
        if (const auto problem = deck ? whyUnplayable(deck->value) : deck.error().describe()) {
            return tr("A deck cannot be played. %1").arg(*problem);
        }
        decks[side] = deck->value;
    }
    return deal(decks, {}, QRandomGenerator::system()->generate64());
}

void Duel::admit(Record& record) {
    if (record.header.id.isEmpty()) {
        const auto cards = builtInCards(record.start(), record.details.seed);
        record.details.cards = cards.value_or(PerSide<QString>{});
        record.header.assisted = record.header.assisted || !cards;
    }
}

} // namespace parlour::mlstone
