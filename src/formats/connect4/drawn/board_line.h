#pragma once

#include "formats/connect4/grid_style.h"

#include <QHash>
#include <QStringList>

#include <optional>
#include <vector>

namespace parlour::connect4 {

/// The symbols for players 1 and 2 that need no explaining.
constexpr std::array<QStringView, 4> kUsualDiscs{u"12", u"RY", u"RB", u"XO"};

/// A line of a board file that is not a comment, and what it can be told to be on its own.
class BoardLine {
public:
    BoardLine(const QString& text, int number);

    /// Without the white space, the quotes and the empty spreadsheet cells at its ends.
    const QString& text() const { return m_text; }
    /// With all of that, for forms in which a blank counts.
    const QString& raw() const { return m_raw; }
    /// Each letter, emoji or number such as `-1.0`, without what sets them apart. A number is in its shortest form.
    const QStringList& cells() const { return m_cells; }
    /// One character for each cell.
    const QString& symbols() const { return m_symbols; }
    int number() const { return m_number; }

    void setCells(const QStringList& cells);
    /// Gives these cells other symbols, until the cells are set again.
    void rename(const QHash<QString, QChar>& symbols);

    std::optional<Player> turn() const;
    /// Announces a turn, whether or not it goes on to name a player.
    bool looksLikeTurn() const;
    /// `1234567`, `0123456` or `ABCDEFG`.
    bool isColumnLabels() const;
    /// Rules and corners that cannot be a row of empty cells.
    bool isDrawnBorder() const;
    /// One symbol for empty, repeated: a row or a border, depending on the rest of the file.
    bool isUniform() const;
    /// A drawn border, or dashes that are a border unless they are empty cells.
    bool isRule() const;
    /// Words, and not the turn.
    bool isTitle() const;
    /// Made only of symbols that some form of the file uses for cells.
    bool isAllCells() const;
    /// Has nothing between two commas, semicolons or bars, and that was not taken for a cell.
    bool hasBlankCell() const;

    /// The text, cut short and made safe for a message.
    QString quoted() const;
    /// The notice for a line that was passed over.
    QString skippedNotice() const;

private:
    QString m_raw;
    QString m_text;
    QStringList m_cells;
    QString m_symbols;
    int m_number;
};

using BoardLines = std::vector<BoardLine>;

/// As a reader counts them: an emoji is one, of however many code points.
QStringList charactersOf(const QString& text);

/// What follows the `#` of a line that is a comment.
std::optional<QString> commentIn(QStringView line);

/// Both take either case.
bool isEmptySymbol(QChar symbol);
std::optional<Player> discOf(QChar symbol);

/// What a stated empty cell becomes among a line's symbols. Dashes stay, so that long rules are still told from rows.
QChar statedEmptySymbol(const GridStyle& style);

} // namespace parlour::connect4
