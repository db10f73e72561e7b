#pragma once

#include "formats/hangman/cell_table.h"

namespace parlour::hangman {

/// With fewer fields, a line is a word and its clue.
constexpr int kFewestWordsInRow = 4;

/// The rows above the entries: titles, and perhaps a header.
struct TopRows {
    int count = 0;
    QStringList names; ///< The header's cells; empty if there is none.
};

TopRows findTopRows(const CellTable& table);

/// In a table whose every cell is a word: whether this row names the topics of the columns below it.
bool headsColumns(const CellTable& table, int row);

} // namespace parlour::hangman
