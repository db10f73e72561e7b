#include "library/backup/backup.h"
#include "library/backup/backup_file.h"
#include "library/backup/merger.h"

#include <QLocale>

namespace parlour {
namespace {

/// A few by name, and more by their number.
QString namedOrCounted(const QStringList& names) {
    constexpr int kMostNamed = 3;
    if (names.size() > kMostNamed || names.contains(QString())) {
        return QString::number(names.size());
    }
    QStringList quoted;
    for (const QString& name : names) {
        quoted << QLocale().quoteString(name);
    }
    return quoted.join(", ");
}

} // namespace

QString Restored::describe() const {
    QStringList parts;
    const auto add = [&parts](int count, const QString& words) {
        parts += QStringList(count > 0 ? 1 : 0, words.arg(count));
    };
    parts += QStringList(names.isEmpty() ? 0 : 1, Merger::tr("people (%1)").arg(names.join(", ")));
    add(people - static_cast<int>(names.size()), Merger::tr("pupils (%1)"));
    add(games, Merger::tr("games (%1)"));
    const auto addThings = [&](const QString& kind, const QString& words) {
        parts += QStringList(thingNames.contains(kind) ? 1 : 0, words.arg(namedOrCounted(thingNames[kind])));
    };
    addThings("hangman/list", Merger::tr("word lists (%1)"));
    addThings("mlstone/deck", Merger::tr("decks (%1)"));
    addThings("mlstone/card", Merger::tr("cards (%1)"));
    addThings("mlstone/deal", Merger::tr("deals (%1)"));
    add(static_cast<int>(thingNames["mlstone/run"].size()), Merger::tr("runs (%1)"));
    add(attempts, Merger::tr("practice answers (%1)"));
    if (parts.isEmpty()) {
        return isAnythingNew ? Merger::tr("The backup was added.") : Merger::tr("Everything in it was here already.");
    }
    QStringList sentences{Merger::tr("Added or brought up to date: %1.").arg(parts.join(", "))};
    if (secondVersions > 0) {
        sentences << Merger::tr("Changed in both places, and kept in both versions: %1.").arg(secondVersions);
    }
    if (thingNames.contains("hangman/list")) {
        sentences << Merger::tr("Word lists are in Hangman, under Words ▸ My Lists.");
    }
    if (thingNames.contains("mlstone/deck")) {
        sentences << Merger::tr("Decks are in MLStone’s deck builder, under My Decks.");
    }
    return sentences.join(u' ');
}

Stored<Restored> importBackup(Library& library, const QString& path, const RecordReader& readRecord) {
    const auto bytes = readFileBytes(path, kLargestBackup);
    return bytes ? importBackupBytes(library, *bytes, readRecord) : bytes.error();
}

Stored<Restored> importBackupBytes(Library& library, QByteArrayView bytes, const RecordReader& readRecord) {
    const auto theirs = readBackup(bytes);
    if (!theirs) {
        return theirs.error();
    }
    const auto ours = library.database().snapshot();
    if (!ours) {
        return ours.error();
    }
    if (const QString trouble = library.database().trouble(); !trouble.isEmpty()) {
        return Problem{trouble};
    }
    return Merger(library, **ours, **theirs, readRecord).merge();
}

} // namespace parlour
