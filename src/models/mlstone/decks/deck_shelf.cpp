#include "models/mlstone/decks/deck_shelf.h"

#include "engine/mlstone/decks.h"
#include "formats/common/text_file.h"
#include "formats/mlstone/deck_file.h"
#include "formats/mlstone/file_limits.h"
#include "language/common/printable.h"
#include "language/mlstone/card_text.h"
#include "language/mlstone/wording.h"
#include "library/library.h"
#include "models/common/kept_files.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace parlour::mlstone {
namespace {

constexpr QStringView kShelfFolder = u"mlstone-decks/";

/// Saving would lose comments, and whatever else a person wrote into the file.
std::optional<Problem> keepOriginalDeck(const QString& key) {
    const auto text = readTextFile(DeckShelf::folder() + key, kMaxFileBytes);
    if (!text) {
        return text.error();
    }
    const auto kept = keepInDataFolder(kShelfFolder.toString() + "originals/" + key, text->value);
    return kept ? std::nullopt : std::optional(kept.error());
}

} // namespace

QString ShelfDeck::description() const {
    return builtIn ? CardText::description(deck) : DeckShelf::tr("Your deck of %n card(s).", nullptr, deck.size());
}

std::vector<ShelfDeck> DeckShelf::all() {
    std::vector<ShelfDeck> decks = builtIn();
    std::ranges::copy_if(own(), std::back_inserter(decks),
                         [](const ShelfDeck& shelved) { return !whyUnplayable(shelved.deck); });
    return decks;
}

std::optional<ShelfDeck> DeckShelf::find(const QString& key) {
    const std::vector<ShelfDeck> decks = key.endsWith(kDeckSuffix, Qt::CaseInsensitive) ? all() : builtIn();
    const auto found = std::ranges::find(decks, key, &ShelfDeck::key);
    return found == decks.end() ? std::nullopt : std::optional(*found);
}

std::vector<ShelfDeck> DeckShelf::builtIn() {
    std::vector<ShelfDeck> decks;
    for (const DeckList& deck : builtInDecks()) {
        decks.push_back({QString::fromStdString(deck.name), CardText::title(deck), deck, true});
    }
    return decks;
}

std::vector<ShelfDeck> DeckShelf::own(QStringList* problems) {
    std::vector<ShelfDeck> decks;
    for (const QFileInfo& file : QDir(folder()).entryInfoList({"*." + kDeckSuffix.toString()}, QDir::Files)) {
        if (const auto read = readDeckFile(file.filePath())) {
            const QString title = toDisplay(read->value.name).trimmed();
            decks.push_back({file.fileName(), title.isEmpty() ? printable(file.fileName()) : title, read->value});
        } else if (problems != nullptr) {
            *problems << tr("“%1” could not be read. %2").arg(file.filePath(), read.error().describe());
        }
    }
    std::ranges::stable_sort(decks, [](const ShelfDeck& left, const ShelfDeck& right) {
        return left.title.localeAwareCompare(right.title) < 0;
    });
    return decks;
}

QString DeckShelf::folder() {
    return dataFolder() + u'/' + kShelfFolder.toString();
}

QString DeckShelf::fileName(const DeckList& deck) {
    static const QRegularExpression kUnsafe(uR"(^\.|^$|[\\/:*?"<>|\x00-\x1f])"_qs);
    constexpr int kLongestName = 60;
    return decodedName(deck.name).left(kLongestName).replace(kUnsafe, u"_"_qs) + u'.' + kDeckSuffix.toString();
}

QString DeckShelf::freeTitle(const QString& wanted, const QString& ownKey) {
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

Result<QString, Problem> DeckShelf::store(const DeckList& deck, const QString& key) {
    const QString path = folder() + key;
    // A file that has become unreadable is left alone, and the deck gets a new one.
    const auto old = readDeckFile(path);
    const bool hadFile = !key.isEmpty() && old;
    const bool isRenamed = !hadFile || old->value.name != deck.name;
    if (const auto problem = hadFile && old->imported ? keepOriginalDeck(key) : std::nullopt) {
        return *problem;
    }
    QString newKey;
    if (deck.size() > 0 && isRenamed) {
        const auto kept = keepInDataFolder(kShelfFolder.toString() + fileName(deck), writeDeck(deck));
        if (!kept) {
            return kept.error();
        }
        newKey = QFileInfo(*kept).fileName();
    } else if (deck.size() > 0) {
        if (const auto problem = saveTextFile(path, writeDeck(deck))) {
            return *problem;
        }
        newKey = key;
    }
    if (hadFile && newKey != key && !QFile::remove(path)) {
        return Problem{tr("“%1” could not be removed.").arg(path)};
    }
    return newKey;
}

} // namespace parlour::mlstone
