#pragma once

#include "formats/hangman/list_file.h"

namespace parlour::hangman {

/// A word list in rows that can be changed. Copying one is cheap; converting takes as long as the list is, and so
/// belongs on a ListWorker.
struct ListDraft {
    struct Row {
        QString word = {};
        QString clue = {};
        QString topic = {};
        ReadingLevel level = ReadingLevel::Any;

        bool isEmpty() const { return word.isEmpty() && clue.isEmpty() && topic.isEmpty(); }
        bool isEntry() const { return !word.isEmpty() || !clue.isEmpty(); }
        bool operator==(const Row&) const = default;
    };

    static ListDraft of(const ListFile& file);
    /// Without the rows that are no entry.
    ListFile file() const;

    QString title = {};
    QString language = {};
    bool showsAsides = false;
    QList<Row> rows = {};
};

/// The file that a draft is saved to, and what it held when the draft was made.
struct DraftHome {
    /// Reads the file.
    static DraftHome at(const QString& path);

    bool hasChanged() const;
    /// Gives the path.
    Result<QString, Problem> save(const ListDraft& draft) const;

    QString path = {}; ///< Empty for a new file in the data folder.
    QByteArray bytes = {};
};

} // namespace parlour::hangman
