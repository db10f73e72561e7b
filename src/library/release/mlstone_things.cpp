#include "library/release/mlstone_things.h"

#include "formats/common/text_file.h"
#include "formats/mlstone/deck_file.h"
#include "formats/mlstone/file_limits.h"
#include "language/mlstone/wording.h"
#include "records/mlstone/game_reader.h"

#include <QDir>

namespace parlour {
namespace {

/// Gives the name of the thing in a file's text.
using ThingNamer = Result<QString, Problem> (*)(const QString& text, const QString& fileTitle);

Result<QString, Problem> deckNameIn(const QString& text, const QString& fileTitle) {
    const auto deck = mlstone::readDeck(text);
    if (!deck) {
        return deck.error();
    }
    const QString name = mlstone::decodedName(deck->value.name);
    return name.trimmed().isEmpty() ? fileTitle : name;
}

Result<QString, Problem> dealNameIn(const QString& text, const QString& fileTitle) {
    const auto deal = mlstone::readGame(text);
    if (!deal) {
        return deal.error();
    }
    return fileTitle;
}

QFileInfoList filesOnShelf(const Library& library, const QString& folder, const QString& pattern) {
    return QDir(library.folder() + u'/' + folder).entryInfoList({pattern}, QDir::Files);
}

QString shelfKeyOf(const QFileInfo& file) {
    return file.dir().dirName() + u'/' + file.fileName();
}

std::optional<Problem> takeInShelfFile(Library& library, const QFileInfo& file, const QString& kind,
                                       ThingNamer nameIn) {
    const auto text = readTextFile(file.filePath(), mlstone::kMaxFileBytes);
    const auto name = text ? nameIn(text->value, file.completeBaseName()) : text.error();
    if (!name) {
        return name.error();
    }
    library.things().add({.kind = kind, .name = *name, .id = Things::idFrom(shelfKeyOf(file))}, text->value);
    return std::nullopt;
}

void tellUnread(Library& library, const QFileInfo& file, const Problem& problem) {
    library.database().addNotice(Database::tr("“%1” could not be read, and stays where it is. %2")
                                     .arg(QDir::toNativeSeparators(file.filePath()), problem.describe()));
}

} // namespace

void takeInNewDecks(Library& library) {
    Database& database = library.database();
    for (const QFileInfo& file : filesOnShelf(library, "mlstone-decks", "*.deck")) {
        const QString key = shelfKeyOf(file);
        if (const auto problem =
                database.once(key, [&] { return takeInShelfFile(library, file, "mlstone/deck", deckNameIn); })) {
            // Each start tries it again, but only the first tells.
            std::ignore = database.once("unread " + key, [&] {
                tellUnread(library, file, *problem);
                return std::optional<Problem>();
            });
        }
    }
}

std::optional<Problem> takeInMlstoneThings(Library& library) {
    const auto runs =
        library.database().read({"SELECT person, value FROM memos WHERE scope = 'mlstone/run' AND key = 'latest'"});
    if (!runs) {
        return runs.error();
    }
    for (const QVariantList& row : *runs) {
        const QString body = row[1].toString();
        library.things().add(
            {.kind = "mlstone/run", .owner = row[0].toInt(), .id = Things::idFrom(row[0].toString() + body)}, body);
    }
    for (const QFileInfo& file : filesOnShelf(library, "mlstone-deals", "*.sml")) {
        if (const auto problem = takeInShelfFile(library, file, "mlstone/deal", dealNameIn)) {
            tellUnread(library, file, *problem);
        }
    }
    library.database().write({{"DELETE FROM memos WHERE scope = 'mlstone/run'"}, {R"(UPDATE waiting
             SET state = json_set(state, '$.state.extras', json('{"activity": "mulligan", "activityState": {"seat": 0}}'))
             WHERE game = 'mlstone' AND CASE WHEN json_valid(state) THEN json_extract(state, '$.state.extras.mulligan') END)"}});
    return std::nullopt;
}

} // namespace parlour
