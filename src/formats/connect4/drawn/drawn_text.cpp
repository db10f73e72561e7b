#include "formats/connect4/drawn/drawn_text.h"

#include "formats/connect4/drawn/bracket_lists.h"
#include "formats/connect4/drawn/grid_block.h"
#include "formats/connect4/drawn/grid_reader.h"
#include "formats/connect4/drawn/plain_cells.h"
#include "formats/connect4/drawn/spaced_cells.h"
#include "formats/connect4/drawn/stacks.h"

#include <QRegularExpression>

#include <algorithm>

namespace parlour::connect4 {
namespace {

struct DrawnBoard {
    Q_DECLARE_TR_FUNCTIONS(DrawnBoard)
};

/// Each line but those in `dropped`. Blank ones stay as long as there is room: they may be rows or columns.
BoardLines linesOf(const QString& text, const QSet<int>& dropped) {
    BoardLines lines;
    std::size_t filled = 0;
    int number = 0;
    for (const QStringView raw : qTokenize(QStringView(text).chopped(text.endsWith(u'\n') ? 1 : 0), u'\n')) {
        if (dropped.contains(++number) || (lines.size() >= kMostLines && raw.trimmed().isEmpty())) {
            continue;
        }
        BoardLine line(raw.toString(), number);
        filled += line.cells().isEmpty() ? 0 : 1;
        if (!line.cells().isEmpty() || lines.size() < kMostLines) {
            lines.push_back(std::move(line));
        }
        if (filled > kMostLines) {
            break;
        }
    }
    return lines;
}

/// The numbers of the lines that begin like comments, but are rows of a board that has `#` for a symbol.
QSet<int> rowsWithHashes(const QString& text, const GridStyle& style) {
    if (!text.contains(u'#') || (!style.symbols.isEmpty() && !style.symbols.contains(u"#"))) {
        return {};
    }
    BoardLines rows = linesOf(text, {});
    if (style.symbols.isEmpty()) {
        rows = findBlock(rows);
        const auto isWithin = [](const BoardLine& row) { return row.symbols().mid(1).chopped(1).contains(u'#'); };
        const auto isRemarked = [](const BoardLine& row) { return row.symbols().front() == u'#'; };
        const auto isMixed = [](const BoardLine& row) { return kindsOf({row}).size() > 1; };
        const bool isSymbol = std::ranges::any_of(rows, [&](const BoardLine& row) {
            return isMixed(row) && (isWithin(row) || (isRemarked(row) && !std::ranges::all_of(rows, isRemarked)));
        });
        rows = isSymbol ? rows : BoardLines();
    }
    QSet<int> numbers;
    for (const BoardLine& row : rows) {
        if (style.symbols.isEmpty() ||
            std::ranges::all_of(row.cells(), [&](const QString& cell) { return style.indexOf(cell) >= 0; })) {
            numbers << row.number();
        }
    }
    return numbers;
}

} // namespace

DrawnText::DrawnText(const QString& text, const GridStyle& style) : m_style(style), m_text(text) {
    const QSet<int> hashRows = rowsWithHashes(text, style);
    QSet<int> comments;
    int number = 0;
    for (const QStringView line : qTokenize(text, u'\n')) {
        m_content += ++number > 1 ? "\n" : "";
        if (!hashRows.contains(number) && (commentIn(line) || line.startsWith(u"```"))) {
            comments << number;
        } else {
            m_content += line;
        }
    }
    m_unwrapped = withoutBrackets(listInObject(m_content));
    m_rows = linesOf(m_unwrapped, m_unwrapped == m_content ? comments : QSet<int>());
    std::ranges::copy_if(m_rows, std::back_inserter(m_lines),
                         [](const BoardLine& line) { return !line.cells().isEmpty(); });
    joinWordCells(m_rows, style);
    m_notices = fillSpacedCells(m_rows, style);
    if (style.skipped) {
        std::erase_if(m_rows, [&](const BoardLine& line) { return style.skipped->contains(line.number()); });
    }
    if (style.isStated()) {
        wrapSingleLine(m_rows, style);
    }
    if (style.hasStacks() && !hasBlankCells(m_rows)) {
        m_notices += fillStacks(m_rows, style);
    }
    m_rows = withPlainCells(m_rows, style);
}

QStringList DrawnText::shownLines() const {
    const QString& shown = m_text.count(u'\n') == m_unwrapped.count(u'\n') ? m_text : m_unwrapped;
    QStringList lines;
    for (const QStringView line : qTokenize(QStringView(shown).chopped(shown.endsWith(u'\n') ? 1 : 0), u'\n')) {
        if (lines.size() == 2 * kMostLines) {
            break;
        }
        lines << line.toString();
    }
    return lines;
}

ReadResult<Position> DrawnText::readPosition() const {
    if (m_rows.empty()) {
        return Problem{m_style.skipped ? DrawnBoard::tr("Every line is skipped.")
                                       : DrawnBoard::tr("There is no board: the text is empty, or all comments.")};
    }
    if (m_lines.size() > kMostLines && !m_style.skipped) {
        return Problem{DrawnBoard::tr("There are too many lines for one board."), m_lines.back().number()};
    }
    if (areUnevenColumns(m_rows)) {
        return Problem{DrawnBoard::tr("These look like columns of uneven length. Give the empty cells too, so that "
                                      "every line is as long as the others."),
                       m_rows.front().number()};
    }
    ReadResult<Position> position = readGrid(m_rows, m_style);
    if (position) {
        position->notices = m_notices + position->notices;
        position->imported = position->imported || m_unwrapped != m_content || m_style.isStated();
    }
    return position;
}

} // namespace parlour::connect4
