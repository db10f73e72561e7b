#include "formats/mlstone/typed_deck.h"

#include "engine/mlstone/decks.h"
#include "formats/mlstone/deck_file.h"
#include "language/common/printable.h"
#include "language/mlstone/card_text.h"
#include "language/mlstone/wording.h"

#include <QRegularExpression>

namespace parlour::mlstone {
namespace {

struct TypedCard {
    const CardDesign* design = nullptr;
    const DeckList* source = nullptr;
    int copies = 1;
};

/// Word processors curl apostrophes.
QString foldedCardName(const QString& name) {
    return name.simplified().toCaseFolded().replace(u'’', u'\'');
}

QHash<QString, TypedCard> cardsByTypedName(const std::vector<DeckList>& sources) {
    QHash<QString, TypedCard> cards;
    const auto learn = [&cards](const DeckList& source) {
        for (const DeckEntry& entry : source.entries) {
            cards[foldedCardName(CardText::name(entry.design.card.name))] = {&entry.design, &source};
        }
        for (const DeckEntry& entry : source.entries) {
            cards[foldedCardName(decodedName(entry.design.card.name))] = {&entry.design, &source};
        }
    };
    learn(cardPool());
    std::for_each(sources.rbegin(), sources.rend(), learn);
    return cards;
}

/// Gives the name that was not found, if it fails.
Result<TypedCard, QString> cardOnLine(const QString& line, const QHash<QString, TypedCard>& cards) {
    static const std::array kForms{
        QRegularExpression(QStringLiteral("^(?<name>.+)$")),
        QRegularExpression(QStringLiteral(R"(^(?<copies>[0-9]{1,9}) (?<name>.+)$)")),
        QRegularExpression(QStringLiteral(R"(^(?<copies>[0-9]{1,9}) ?[xX×*] ?(?<name>.+)$)")),
        QRegularExpression(QStringLiteral(R"(^(?<name>.+?) ?[xX×*] ?(?<copies>[0-9]{1,9})$)"))};
    QString name;
    for (const QRegularExpression& form : kForms) {
        const QRegularExpressionMatch match = form.match(line);
        name = match.hasMatch() ? match.captured("name") : name;
        if (const auto known = cards.find(foldedCardName(name)); match.hasMatch() && known != cards.end()) {
            return TypedCard{known->design, known->source,
                             &form == kForms.data() ? 1 : match.captured("copies").toInt()};
        }
    }
    return name;
}

} // namespace

ReadResult<DeckList> TypedDeck::read(const QString& text, const std::vector<DeckList>& sources) {
    constexpr int kLongestQuote = 60;
    static const QRegularExpression kLineEnd(QStringLiteral("\r\n|[\r\n]"));
    static const QRegularExpression kComment(QStringLiteral("^(#+|//) ?"));
    const QHash<QString, TypedCard> cards = cardsByTypedName(sources);
    DeckList deck;
    int number = 0;
    for (const QString& typed : text.split(kLineEnd)) {
        ++number;
        QString line = typed.simplified();
        if (line.isEmpty() || line.contains(kComment)) {
            if (deck.name.empty() && deck.entries.empty()) {
                deck.name = line.remove(kComment).left(kLongestQuote).toStdString();
            }
            continue;
        }
        const auto card = cardOnLine(line, cards);
        if (!card) {
            return Problem{tr("No card is named “%1”.").arg(printable(card.error().left(kLongestQuote))), number};
        }
        if (card->copies > 0) {
            deck.add(*card->design, card->source->tokens, card->copies);
        }
        if (const auto cause = deck.size() > kMaxCardsASide ? whyUnsavable(deck) : std::nullopt) {
            return Problem{*cause, number};
        }
    }
    if (deck.entries.empty()) {
        return Problem{tr("It lists no cards. A line such as “2 Acorn” adds some.")};
    }
    if (const auto cause = whyUnsavable(deck)) {
        return Problem{*cause};
    }
    return Parsed<DeckList>{deck};
}

QString TypedDeck::write(const DeckList& deck) {
    QString text = "# " + toDisplay(deck.name) + u'\n';
    for (const auto& [design, copies] : deck.entries) {
        text += QString::number(copies) + u' ' + decodedName(design.card.name) + u'\n';
    }
    return text;
}

} // namespace parlour::mlstone
