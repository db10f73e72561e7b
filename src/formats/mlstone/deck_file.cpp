#include "formats/mlstone/deck_file.h"

#include "formats/mlstone/file_limits.h"
#include "formats/mlstone/lore_reader.h"
#include "formats/mlstone/sml_lexer.h"
#include "formats/mlstone/sml_parser.h"
#include "formats/mlstone/sml_writer.h"
#include "formats/mlstone/typed_deck.h"
#include "language/mlstone/wording.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace parlour::mlstone {
namespace {

constexpr int kDeckVersion = 1;

const Datum& required(Bindings& bindings, const QString& name) {
    const Datum* datum = bindings.find(name);
    if (datum == nullptr) {
        refuse({1, 1}, Bindings::tr("%1 is missing: a deck needs DeckName and Cards.").arg(name));
    }
    return *datum;
}

void readCards(const Datum& cards, Lore& lore, DeckList& deck) {
    for (const Datum& item : toList(cards, "Cards")) {
        const auto& fields = toTuple(item, "Cards", "(copies, card)");
        const int copies = toNumber(fields[0], "Cards, copies", 1, kMaxCardsASide);
        const Card card = toCard(fields[1], "Cards");
        if (const CardDesign* known = deck.find(card.name); known != nullptr && known->card != card) {
            refuse(item.place, Bindings::tr("Two different cards are named \"%1\".").arg(toDisplay(card.name)));
        }
        deck.add({card, lore.traits[card.name]}, {}, copies);
        if (deck.size() > kMaxCardsASide) {
            refuse(item.place, Bindings::tr("A deck file holds at most %1 cards.").arg(kMaxCardsASide));
        }
    }
}

Parsed<DeckList> parseDeck(const QString& text) {
    Bindings bindings = parseSml(text);
    const Datum* version = bindings.find("ParlourDeck");
    if (version != nullptr && toNumber(*version, "ParlourDeck", 1, kMaxNumber) > kDeckVersion) {
        throw Problem::fromNewerVersion(version->place.line);
    }
    Parsed<DeckList> result{{toText(required(bindings, "DeckName"), "DeckName")}};
    DeckList& deck = result.value;
    Lore lore = readLore(bindings, {}, true);
    readCards(required(bindings, "Cards"), lore, deck);
    for (const auto& [name, token] : lore.tokens) {
        deck.tokens.push_back({token, lore.traits[name]});
    }
    if (const auto cause = whyUnsavable(deck)) {
        refuse({}, *cause);
    }
    for (const auto& [name, traits] : lore.traits) {
        if (deck.find(name) == nullptr && result.notices.isEmpty()) {
            result.notices << Bindings::tr("No card is named \"%1\", so what the file says of it was skipped.")
                                  .arg(toDisplay(name));
        }
    }
    result.notices << bindings.skipped();
    result.imported = bindings.hasComments() || !result.notices.isEmpty();
    return result;
}

std::optional<QString> faultOf(const DeckList& deck, const CardDesign& design) {
    if (*deck.find(design.card.name) != design) {
        return Bindings::tr("Two different cards are named \"%1\".").arg(toDisplay(design.card.name));
    }
    for (const CardEffect& effect : design.traits.effects) {
        const auto isSummoned = [&](const CardDesign& token) { return token.card.name == effect.token; };
        if (effect.what == What::Summon && std::ranges::none_of(deck.tokens, isSummoned)) {
            return Bindings::tr("\"%1\" summons \"%2\", which is not among the deck's tokens.")
                .arg(toDisplay(design.card.name), toDisplay(effect.token));
        }
    }
    return std::nullopt;
}

} // namespace

ReadResult<DeckList> readDeck(const QString& text, const std::vector<DeckList>& sources) {
    if (text.size() > kMaxFileBytes) {
        return tooLarge(kMaxFileBytes);
    }
    static const QRegularExpression kSml(QStringLiteral(R"(^[ \t]*(val\b|\(\*))"), QRegularExpression::MultilineOption);
    if (!text.contains(kSml)) {
        return TypedDeck::read(text, sources);
    }
    try {
        return parseDeck(text);
    } catch (const Problem& problem) {
        return problem;
    }
}

ReadResult<DeckList> readDeckFile(const QString& path) {
    const auto text = readTextFile(path, kMaxFileBytes);
    if (!text) {
        return text.error();
    }
    auto deck = readDeck(text->value);
    if (deck) {
        if (deck->value.name.empty()) {
            deck->value.name = QFileInfo(path).completeBaseName().toStdString();
        }
        deck->notices = text->notices + deck->notices;
    }
    return deck;
}

QString writeDeck(const DeckList& deck) {
    QStringList cards;
    for (const DeckEntry& entry : deck.entries) {
        cards << smlTuple({smlNumber(entry.copies), smlCard(entry.design.card)});
    }
    SmlWriter writer;
    writer.bind("ParlourDeck", smlNumber(kDeckVersion));
    writer.bind("DeckName", smlString(deck.name));
    writer.bind("Cards", smlList(cards));
    writer.addLore(deck.lore());
    return writer.text();
}

std::optional<QString> whyUnsavable(const DeckList& deck) {
    if (deck.size() > kMaxCardsASide) {
        return Bindings::tr("A deck file holds at most %1 cards.").arg(kMaxCardsASide);
    }
    std::vector<CardDesign> designs = deck.tokens;
    std::ranges::transform(deck.entries, std::back_inserter(designs), &DeckEntry::design);
    for (const CardDesign& design : designs) {
        if (auto fault = faultOf(deck, design)) {
            return fault;
        }
    }
    return namesFitAnyGame(deck) ? std::nullopt : std::optional(Bindings::tr("The names of the cards are too long."));
}

std::optional<QString> whyUnplayable(const DeckList& deck) {
    if (deck.size() < kMinDeckCards || deck.size() > kMaxDeckCards) {
        return Bindings::tr("A deck needs %1 to %2 cards, and this one has %3.")
            .arg(kMinDeckCards)
            .arg(kMaxDeckCards)
            .arg(deck.size());
    }
    return whyUnsavable(deck);
}

} // namespace parlour::mlstone
