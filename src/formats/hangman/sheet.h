#pragma once

#include "formats/common/text_file.h"
#include "formats/hangman/cell_table.h"
#include "formats/hangman/progress.h"

#include <optional>

namespace parlour::hangman {

constexpr qint64 kMaxListBytes = 64 * kMebibyte;

/// The first step of reading a list: a container's cells, and what it says about them.
struct Sheet {
    enum class Form {
        Loose,   ///< May have titles, a header and numbering.
        Records, ///< Every row is an entry, but the columns are open.
        Fixed,   ///< A word and its clue in every row.
        Own,     ///< The same, in Parlour's own form.
    };

    CellTable table;
    Form form = Form::Loose;
    QString title;
    QString language;
    bool showsAsides = false;
    /// Names of columns that stand outside the table, such as JSON's keys.
    QStringList columnNames;
    QList<int> wordlessColumns;

    /// A workbook's visible sheets, of which this is one, or all under no name. See TableGroups for a document's.
    QStringList sheetNames;
    QString sheetName;
    bool isDocument = false;
    /// For each of the first hidden rows, the row of the table that follows it.
    QList<int> hiddenRows;

    /// Whether another encoding would change anything.
    bool isText = false;
    /// What delimited text was cut at: see RowReader. Nothing for other containers.
    std::optional<QString> separator;
    /// The separator as written, if people typed the lines and so may have left it in a clue without quotes.
    QString typedSeparator;
};

/// What a person can choose about the first step.
struct Decoding {
    /// Which sheet is read where none is named.
    enum class Scope {
        Largest,
        First, ///< With content.
        All,   ///< Each as a topic.
        /// For a recipe of release 1.1, which read the first sheet or a document's table, and counted hidden rows.
        Released,
    };

    QString encoding = {};                 ///< Empty for the usual ones.
    std::optional<QString> separator = {}; ///< Empty for none; nothing for a guess.
    QString sheetName = {};
    Scope scope = Scope::Largest;

    bool operator==(const Decoding&) const = default;
};

/// A separator as people type it, with `\t` for a tab.
QString typedAsSeparator(QString text);

/// Reads any container. The content tells which it is; `fileName`, which may be empty, settles doubts. A spelling
/// dictionary's rules are read from beside that path.
ReadResult<Sheet> readSheet(const QByteArray& bytes, const QString& fileName, const Decoding& decoding = {},
                            const Progress& progress = {});

} // namespace parlour::hangman
