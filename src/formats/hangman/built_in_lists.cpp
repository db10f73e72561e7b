#include "formats/hangman/built_in_lists.h"

#include "language/hangman/alphabets.h"

#include <QDir>

namespace parlour::hangman {

QStringList builtInListPaths(const QString& language) {
    QStringList paths;
    if (isBuiltInLanguage(language)) {
        const QDir folder(":/hangman/words/" + baseLanguage(language));
        for (const QString& name : folder.entryList(QDir::Files, QDir::Name)) {
            paths << folder.filePath(name);
        }
    }
    return paths;
}

ListFile allBuiltInWords(const QString& language) {
    ListFile all{{}, language, {}};
    for (const QString& path : builtInListPaths(language)) {
        const ListFile topic = readListFile(path).value().value;
        const Entries& entries = topic.entries;
        for (int index = 0; index < entries.size(); ++index) {
            all.entries.add(entries.word(index), entries.clue(index), topic.title, entries.level(index));
        }
    }
    return all;
}

} // namespace parlour::hangman
