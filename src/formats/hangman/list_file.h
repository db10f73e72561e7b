#pragma once

#include "formats/common/text_file.h"
#include "formats/hangman/entries.h"

namespace parlour::hangman {

constexpr qint64 kMaxListBytes = 64 * kMebibyte;

/// A word list as its file has it, with any entries that cannot be played.
struct ListFile {
    QString title;
    QString language; ///< Empty when the file does not say.
    Entries entries;

    bool operator==(const ListFile&) const = default;
};

/// Reads every form of word list: lines of text, a spreadsheet's table, or KVTML.
ReadResult<ListFile> parseListFile(const QString& text);
ReadResult<ListFile> readListFile(const QString& path);

/// Parlour's own form: a version mark, the title and the language in comments, then tab-separated lines.
QString writeListFile(const ListFile& list);

} // namespace parlour::hangman
