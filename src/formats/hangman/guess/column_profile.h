#pragma once

#include "formats/hangman/cell_table.h"

namespace parlour::hangman {

/// What a column's cells look like, counted on a sample of the rows.
struct ColumnProfile {
    /// A recipe is guessed from so many columns.
    static constexpr int kMostColumns = 32;

    int rows = 0;
    int filled = 0;
    int lettered = 0;
    int coded = 0;  ///< Cells such as "q1R!k2", "cat.png" or "[kæt]".
    int single = 0; ///< Cells of one word, numbering aside.
    int spaced = 0; ///< Cells that follow a separator and a space.
    int distinct = 0;
    int numbered = 0;
    int punctuated = 0; ///< Numbered by more than a bare number.
    int counted = 0;
    int distinctStems = 0; ///< Without numbering and counts.
    bool isAscending = true;

    ColumnProfile(const CellTable& table, int firstRow, int column);

    bool holdsText() const { return lettered > 0 && lettered * 2 >= filled; }
    /// As a column of topics, articles or parts of speech is.
    bool isRepetitive() const { return filled >= 3 && (distinct == 1 || distinct * 3 <= filled); }
    bool isMostlyFilled() const { return filled * 2 > rows; }
    bool isCoded() const { return coded * 2 > filled; }
    bool isNumbered() const;
    bool isCounted() const;
};

/// How a column would serve as the clues to another, counted on a sample of the rows.
struct ClueProfile {
    int filled = 0;
    int echoes = 0; ///< Cells that are the word again.
    int sounds = 0; ///< Cells that say how it is pronounced.

    ClueProfile() = default;
    ClueProfile(const CellTable& table, int firstRow, int wordColumn, int column);

    bool repeatsWords() const { return echoes * 2 > filled; }
    /// As another spelling or form of the words does.
    bool oftenRepeatsWords() const { return echoes * 4 > filled; }
    bool isPronunciation() const { return sounds * 2 > filled; }
};

/// The row after the last entry. Only a numbered list ends early, at closing notes such as "Test on Friday!".
int endOfEntries(const CellTable& table);

/// Nine in ten, or all but one of five or more.
bool nearlyAll(int part, int whole);

} // namespace parlour::hangman
