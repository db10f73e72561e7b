#pragma once

#include "engine/connect4/position.h"

#include <QString>

#include <optional>

namespace parlour::connect4 {

/// A line of a board file that is neither blank nor a comment, and what it can be told to be on its own.
class BoardLine {
public:
    BoardLine(const QString& text, int number);

    /// Without the white space, the quotes and the empty spreadsheet cells at its ends.
    const QString& text() const { return m_text; }
    /// Without anything that sets cells apart.
    const QString& symbols() const { return m_symbols; }
    int number() const { return m_number; }

    std::optional<Player> turn() const;
    /// Announces a turn, whether or not it goes on to name a player.
    bool looksLikeTurn() const;
    /// `1234567`, `0123456` or `ABCDEFG`.
    bool isColumnLabels() const;
    /// Rules and corners that cannot be a row of empty cells.
    bool isDrawnBorder() const;
    /// One symbol for empty, repeated: a row or a border, depending on the rest of the file.
    bool isUniform() const;
    /// Made only of symbols that some form of the file uses for cells.
    bool isAllCells() const;
    /// Has nothing between two commas, semicolons or bars.
    bool hasBlankCell() const;

    /// The text, cut short and made safe for a message.
    QString quoted() const;
    /// The notice for a line that was passed over.
    QString skippedNotice() const;

private:
    QString m_text;
    QString m_symbols;
    int m_number;
};

/// Both take either case.
bool isEmptySymbol(QChar symbol);
std::optional<Player> discOf(QChar symbol);

} // namespace parlour::connect4
