#include "models/mlstone/decks/deck_shelf.h"

#include "engine/mlstone/decks.h"
#include "formats/mlstone/deck_file.h"
#include "language/common/printable.h"
#include "language/mlstone/card_text.h"
#include "language/mlstone/wording.h"
#include "library/file/ids.h"
#include "library/library.h"

#include <QRegularExpression>

#include <algorithm>

namespace parlour::mlstone {
namespace {

Result<ShelfDeck, Problem> shelvedDeck(const Things& things, const QString& id) {
    const auto whole = things.read(id);
    if (!whole) {
        return whole.error();
    }
    auto read = readDeck(*whole ? (*whole)->body : QString());
    if (!read) {
        return read.error();
    }
    // The library names the second of two versions anew.
    const Thing& thing = (*whole)->thing;
    if (thing.name != decodedName(read->value.name)) {
        read->value.name = thing.name.toStdString();
    }
    return ShelfDeck{id, printable(thing.name), read->value, thing};
}

} // namespace

QString ShelfDeck::description() const {
    return thing ? DeckShelf::tr("Your deck of %n card(s).", nullptr, deck.size()) : CardText::description(deck);
}

std::vector<ShelfDeck> DeckShelf::builtIn() {
    std::vector<ShelfDeck> decks;
    for (const DeckList& deck : builtInDecks()) {
        decks.push_back({QString::fromStdString(deck.name), CardText::title(deck), deck});
    }
    return decks;
}

std::vector<ShelfDeck> DeckShelf::playable() const {
    std::vector<ShelfDeck> decks = builtIn();
    std::ranges::copy_if(own(), std::back_inserter(decks),
                         [](const ShelfDeck& shelved) { return !whyUnplayable(shelved.deck); });
    return decks;
}

std::vector<ShelfDeck> DeckShelf::own(QStringList* problems) const {
    return decksOf(m_library.things().all(kKind), problems);
}

std::vector<ShelfDeck> DeckShelf::deleted() const {
    std::vector<ShelfDeck> decks = decksOf(m_library.things().deleted(kKind), nullptr);
    std::erase_if(decks, [](const ShelfDeck& shelved) { return shelved.deck.entries.empty(); });
    return decks;
}

std::vector<ShelfDeck> DeckShelf::decksOf(const Stored<QList<Thing>>& things, QStringList* problems) const {
    std::vector<ShelfDeck> decks;
    QStringList met;
    if (!things) {
        met << tr("Your decks cannot be read just now. %1").arg(things.error().describe());
    }
    for (const Thing& thing : things ? *things : QList<Thing>()) {
        if (const auto shelved = shelvedDeck(m_library.things(), thing.id)) {
            decks.push_back(*shelved);
        } else {
            met << tr("“%1” could not be read. %2").arg(printable(thing.name), shelved.error().describe());
        }
    }
    if (problems != nullptr) {
        *problems = met;
    }
    std::ranges::stable_sort(decks, [](const ShelfDeck& left, const ShelfDeck& right) {
        return left.title.localeAwareCompare(right.title) < 0;
    });
    return decks;
}

QString DeckShelf::fileName(const DeckList& deck) {
    static const QRegularExpression kUnsafe(QStringLiteral(R"(^\.|^$|[\\/:*?"<>|\x00-\x1f])"));
    constexpr int kLongestStem = 60;
    return decodedName(deck.name).left(kLongestStem).replace(kUnsafe, "_") + u'.' + kDeckSuffix.toString();
}

QString DeckShelf::freeTitle(const QString& wanted, const QString& ownKey) const {
    QStringList taken;
    for (const std::vector<ShelfDeck>& decks : {builtIn(), own()}) {
        for (const ShelfDeck& shelved : decks) {
            if (shelved.key != ownKey) {
                taken << shelved.title;
            }
        }
    }
    QString title = wanted;
    for (int number = 2; taken.contains(title, Qt::CaseInsensitive); ++number) {
        title = wanted + u' ' + QString::number(number);
    }
    return title;
}

ShelfDeck DeckShelf::blank() {
    const QString id = newId();
    return {id, {}, {}, Thing{.kind = kKind, .id = id}};
}

ShelfDeck DeckShelf::save(const ShelfDeck& base, const DeckList& changed) const {
    ShelfDeck saved{base.key, toDisplay(changed.name), changed};
    const auto merge = [&](const QString& body) -> std::optional<QString> {
        const auto theirs = readDeck(body);
        const auto joined = theirs ? mergedDeck(base.deck, changed, theirs->value) : std::nullopt;
        if (!joined || whyUnsavable(*joined)) {
            return std::nullopt;
        }
        saved.deck = *joined;
        return writeDeck(*joined);
    };
    ThingChange change{.body = writeDeck(changed)};
    if (changed.name != base.deck.name) {
        change.name = decodedName(changed.name);
    }
    saved.thing = m_library.things().save(*base.thing, change, merge);
    return saved;
}

void DeckShelf::setDeleted(const QString& key, bool isDeleted) const {
    m_library.things().setDeleted(key, isDeleted);
}

} // namespace parlour::mlstone
