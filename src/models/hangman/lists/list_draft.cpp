#include "models/hangman/lists/list_draft.h"

#include "models/hangman/lists/list_library.h"

namespace parlour::hangman {

ListDraft ListDraft::of(const ListFile& file) {
    ListDraft draft{file.title, file.language, file.showsAsides};
    const Entries& entries = file.entries;
    // The editor adds an empty row.
    draft.rows.reserve(entries.size() + 1);
    for (int index = 0; index < entries.size(); ++index) {
        draft.rows.append({entries.word(index).toString(), entries.clue(index).toString(), entries.topic(index),
                           entries.level(index)});
    }
    return draft;
}

ListFile ListDraft::file() const {
    ListFile list{title, language, {}, showsAsides};
    for (const Row& row : rows) {
        if (row.isEntry()) {
            list.entries.add(row.word, row.clue, row.topic, row.level);
        }
    }
    return list;
}

DraftHome DraftHome::at(const QString& path) {
    const auto read = readFileBytes(path, kMaxListBytes);
    return {path, read ? *read : QByteArray()};
}

bool DraftHome::hasChanged() const {
    const QByteArray now = at(path).bytes;
    return !now.isEmpty() && now != bytes;
}

Result<QString, Problem> DraftHome::save(const ListDraft& draft) const {
    if (path.isEmpty()) {
        return ListLibrary::keep(draft.file());
    }
    if (const auto problem = saveTextFile(path, writeListFile(draft.file()))) {
        return *problem;
    }
    return path;
}

} // namespace parlour::hangman
