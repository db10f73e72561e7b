#pragma once

#include "formats/hangman/list_file.h"

#include <QMap>

class QJsonObject;

namespace parlour::hangman {

/// The second step of reading a list: how a sheet's cells become entries. Rows and columns count from 0.
struct Recipe {
    static constexpr int kNoColumn = -1;
    static constexpr int kAllColumns = -2;

    enum class RowUse { LeftOut, Heading };

    Decoding decoding = {};
    QString language = {}; ///< Overrules the file's own.
    int firstRow = 0;
    int wordColumn = 0;
    int clueColumn = 1;
    int topicColumn = kNoColumn;
    QList<int> spareClueColumns = {}; ///< For a row without a clue, in this order.
    /// The rows that are no entries. They are known by their text, since their place changes when the file does.
    QMap<QString, RowUse> rowUses = {};
    bool clueRunsOn = false;      ///< The clue is the rest of a typed line, separators and all.
    bool stripsNumbering = false; ///< With the notes that follow the last numbered line.
    bool stripsCounts = false;
    bool remarksAreClues = false; ///< For a word that has no other clue: see closingRemark().
    bool showsAsides = false;     ///< See ListFile.
    bool takesFirstAlternative = false;
    bool dropsPossessives = false;
    bool dropsNames = false;

    bool operator==(const Recipe&) const = default;

    static QString keyOfRow(const CellTable& table, int row);
    std::optional<RowUse> useOfRow(const CellTable& table, int row) const;
    QStringView clueIn(const CellTable& table, int row) const;
    /// The same recipe with its rows counted as the sheet shows them.
    Recipe fittedTo(const Sheet& sheet) const;

    QJsonObject toJson() const;
    static Recipe fromJson(const QJsonObject& object);
};

/// Is told of each word that is left out, and why.
using SkipLog = std::function<void(QStringView word, const QString& reason)>;

/// The likeliest recipe, with a notice for each guess. A column that is given is taken as it is.
Parsed<Recipe> guessRecipe(const Sheet& sheet, std::optional<int> wordColumn = {}, std::optional<int> clueColumn = {});

ListFile applyRecipe(const Sheet& sheet, const Recipe& recipe, const Progress& progress = {}, const SkipLog& log = {});

} // namespace parlour::hangman
