#pragma once

#include "formats/common/parsed.h"
#include "formats/connect4/drawn/board_line.h"

namespace parlour::connect4 {

/// Far more than any board with its titles and borders has. It bounds the work and the notices.
constexpr std::size_t kMostLines = 100;

/// A text cut into lines and cells, as far as that can be done before it is known what it holds.
class DrawnText {
public:
    DrawnText(const QString& text, const GridStyle& style);

    /// The text with its comments and Markdown's fences blanked, so that lines keep their numbers.
    const QString& content() const { return m_content; }
    /// The lines that are not blank or comments, with each list on one of its own. At most `kMostLines` and one more.
    const BoardLines& lines() const { return m_lines; }
    /// The same as a board's rows: blanks are cells, labels are gone, and each cell has its symbol.
    const BoardLines& rows() const { return m_rows; }
    /// The lines as a person would look for them, from number 1.
    QStringList shownLines() const;

    ReadResult<Position> readPosition() const;

private:
    GridStyle m_style;
    QString m_text;
    QString m_content;
    QString m_unwrapped;
    BoardLines m_lines;
    BoardLines m_rows;
    QStringList m_notices;
};

} // namespace parlour::connect4
