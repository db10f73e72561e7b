#include "formats/connect4/drawn/grid_reader.h"

#include "formats/connect4/drawn/grid_block.h"
#include "formats/connect4/grid.h"
#include "language/common/printable.h"

#include <QRegularExpression>

#include <algorithm>
#include <cstdlib>
#include <map>

namespace parlour::connect4 {
namespace {

struct GridReader {
    Q_DECLARE_TR_FUNCTIONS(GridReader)
};

/// How one file writes its rows. A lost or an extra row would still make a legal board, so every line is judged
/// against this, not against all that some file may use.
struct Layout {
    int width = 0;
    QChar empty = u'0';
    QString discs = {}; ///< Player 1's and player 2's symbol; empty if the board shows none.

    bool isCell(QChar symbol) const {
        return symbol.toUpper() == empty ||
               (discs.isEmpty() ? discOf(symbol).has_value() : discs.contains(symbol.toUpper()));
    }
};

/// The first of the choices with the highest count.
template <class Choices, class Count>
auto commonest(const Choices& choices, const Count& count) {
    return *std::ranges::max_element(choices, {}, count);
}

int commonestWidth(const BoardLines& lines) {
    // Borders can outnumber the rows, so rows with discs count for more.
    std::map<int, int> votes;
    for (const BoardLine& line : lines) {
        const bool mayBeBorder = line.isUniform() && QStringView(u"-_").contains(line.symbols().front());
        if (line.isAllCells() && !line.isDrawnBorder() && !line.looksLikeTurn()) {
            votes[static_cast<int>(line.symbols().size())] += mayBeBorder ? 1 : 3;
        }
    }
    return votes.empty() ? 0 : commonest(votes, [](const auto& vote) { return vote.second; }).first;
}

Layout layoutOf(const BoardLines& lines, const GridStyle& style) {
    Layout layout{commonestWidth(lines)};
    if (!style.symbols.isEmpty()) {
        return {layout.width, statedEmptySymbol(style), "12"};
    }
    QString mixed;
    QString uniform;
    for (const BoardLine& line : lines) {
        if (line.symbols().size() == layout.width && line.isAllCells() && !line.isDrawnBorder()) {
            (line.isUniform() ? uniform : mixed) += line.symbols().toUpper();
        }
    }
    // Borders may lie between all the rows, but rules are likelier borders than dots, noughts and letters are.
    const QString& sample = std::ranges::any_of(mixed, isEmptySymbol) ? mixed : uniform;
    layout.empty = commonest(QStringView(u"0.E_-"), [&](QChar symbol) {
        return sample.count(symbol) * (symbol == u'_' || symbol == u'-' ? 1 : 2);
    });
    if (!mixed.isEmpty()) {
        layout.discs = commonest(kUsualDiscs, [&](QStringView pair) {
                           return mixed.count(pair[0]) + mixed.count(pair[1]);
                       }).toString();
    }
    return layout;
}

bool isBorder(const BoardLine& line, const Layout& layout) {
    if (!line.isUniform()) {
        return line.isDrawnBorder() || line.isColumnLabels();
    }
    const QChar symbol = line.symbols().front().toUpper();
    const bool isLongRule = (symbol == u'-' || symbol == u'_') && layout.width <= Size::kMaxSide &&
                            line.symbols().size() >= (2 * layout.width) - 1;
    return symbol != layout.empty || isLongRule;
}

/// Whether a row's worth of cells stand together in the line, whatever else it holds.
bool holdsRow(const BoardLine& line, const Layout& layout) {
    static const QRegularExpression date(R"(\b(19|20)\d\d[-./]?[01]\d[-./]?[0-3]\d\b|\b\d\d[-./]\d\d[-./]20\d\d\b)");
    const bool isAllCells = line.isAllCells();
    int run = 0;
    int longest = 0;
    for (const QChar symbol : line.symbols()) {
        run = layout.isCell(symbol) || isAllCells ? run + 1 : 0;
        longest = std::max(longest, run);
    }
    // Or it has a row's worth of fields, and some hold a word such as NaN.
    static const QRegularExpression gap(R"([\s,;|"]+)");
    const QStringList fields = line.text().split(gap);
    const auto isCell = [&](const QString& field) {
        const BoardLine alone(field, 0);
        return alone.symbols().size() == 1 && layout.isCell(alone.symbols().front());
    };
    const bool isRowOfFields = layout.width >= Size::kMinSide && fields.size() == layout.width &&
                               2 * std::ranges::count_if(fields, isCell) > layout.width;
    return (longest >= std::max(layout.width, Size::kMinSide) || isRowOfFields) && !line.text().contains(date);
}

/// Whether a line is meant as a row, sound or not.
bool isRow(const BoardLine& line, const Layout& layout) {
    const QString& symbols = line.symbols();
    const auto lengthOff = std::abs(symbols.size() - layout.width);
    const auto cells = std::ranges::count_if(symbols, [&](QChar symbol) {
        return layout.isCell(symbol) || (lengthOff == 0 && (symbol.isDigit() || isEmptySymbol(symbol)));
    });
    return cells == symbols.size() || (lengthOff == 0 && line.isAllCells()) ||
           (lengthOff <= 1 && 2 * cells > symbols.size()) || holdsRow(line, layout);
}

Problem unknownSymbol(qsizetype index, const BoardLine& line) {
    return {
        GridReader::tr("Unknown symbol \"%1\" in the row \"%2\".").arg(printable(line.cells()[index]), line.quoted()),
        line.number()};
}

/// The first cell of a grid that is not known. A line of one such symbol, such as arrows, is no row.
std::optional<Problem> unknownCell(const BoardLines& lines) {
    const BoardLines block = findBlock(lines);
    for (const BoardLine& line : block) {
        const auto* symbol =
            std::ranges::find_if_not(line.symbols(), [](QChar each) { return isEmptySymbol(each) || discOf(each); });
        if (symbol != line.symbols().end() && kindsOf({line}).size() > 1) {
            const QString& cell = line.cells()[symbol - line.symbols().begin()];
            const auto first =
                std::ranges::find_if(block, [&](const BoardLine& row) { return row.cells().contains(cell); });
            return unknownSymbol(first->cells().indexOf(cell), *first);
        }
    }
    return std::nullopt;
}

Problem withoutRows(const BoardLines& lines) {
    return {GridReader::tr("There is no board here: neither rows of cells nor a string of moves. Write a line for "
                           "each row, such as 0012000, or the columns played, such as 4453."),
            lines.front().number()};
}

/// Numbers that no player has, alone on a line: a board's sides, and perhaps the 4 that win.
QList<int> sidesIn(const BoardLine& line) {
    static const QRegularExpression sides(R"(^[4-9](?:[\s,;"xX×]+[4-9]){0,2}$)");
    static const QRegularExpression side(R"(\d)");
    QList<int> numbers;
    for (const QRegularExpressionMatch& match :
         side.globalMatch(line.text().contains(sides) ? line.text() : QString())) {
        numbers << match.captured().toInt();
    }
    return numbers;
}

enum class Role { Border, Sides, Turn, Row, Other };

Role roleOf(const BoardLine& line, const Layout& layout, const GridStyle& style) {
    if (style.skipped) {
        return line.looksLikeTurn() ? Role::Turn : Role::Row;
    }
    if (isBorder(line, layout)) {
        return Role::Border;
    }
    if (!line.isAllCells() && !sidesIn(line).isEmpty()) {
        return Role::Sides;
    }
    if (line.looksLikeTurn()) {
        return Role::Turn;
    }
    const bool hasUnstatedCells = !style.symbols.isEmpty() && line.symbols().size() == layout.width &&
                                  line.symbols().contains(QChar::ReplacementCharacter) && kindsOf({line}).size() <= 3;
    return hasUnstatedCells || isRow(line, layout) ? Role::Row : Role::Other;
}

Problem blankCell(const BoardLine& line) {
    return {GridReader::tr("A cell is left blank, though the board has a symbol for empty. Write that there."),
            line.number()};
}

Result<Grid::Row, Problem> readRow(const BoardLine& line, const Layout& layout) {
    Grid::Row row{{}, line.number()};
    for (const QChar symbol : line.symbols()) {
        if (!layout.isCell(symbol)) {
            return unknownSymbol(std::ssize(row.cells), line);
        }
        row.cells.push_back(discOf(symbol));
    }
    if (line.hasBlankCell()) {
        return blankCell(line);
    }
    if (line.symbols().size() != layout.width) {
        return Problem{GridReader::tr("This row has a length of %1, but the others have a length of %2.")
                           .arg(line.symbols().size())
                           .arg(layout.width),
                       line.number()};
    }
    return row;
}

/// Takes the lines in order, and keeps the rows together.
class GridBuilder {
public:
    explicit GridBuilder(Layout layout) : m_layout(std::move(layout)) {}

    std::optional<Problem> add(const BoardLine& line, Role role) {
        if (role == Role::Border) {
            if (line.isUniform() && line.symbols().size() == m_layout.width) {
                m_notices << line.skippedNotice();
            }
            return std::nullopt;
        }
        if (role == Role::Row) {
            return addRow(line);
        }
        if (role == Role::Sides && m_grid.rows.empty()) {
            m_sideLines.push_back(line);
            return std::nullopt;
        }
        if (!m_grid.rows.empty() && m_afterRows == nullptr) {
            m_afterRows = &line;
        }
        if (line.looksLikeTurn()) {
            return addTurn(line);
        }
        m_notices << line.skippedNotice();
        return std::nullopt;
    }

    /// A size above the grid shows whether a row was lost. Programs give its sides in either order.
    std::optional<Problem> checkSides() {
        QList<int> sides;
        QStringList quotes;
        for (const BoardLine& line : m_sideLines) {
            sides += sidesIn(line);
            quotes << line.quoted();
        }
        const auto height = static_cast<int>(m_grid.rows.size());
        const bool isSquare = sides == QList{height} && height == m_layout.width;
        if (sides.isEmpty() || isSquare ||
            (sides.removeOne(height) && sides.removeOne(m_layout.width) && (sides.isEmpty() || sides == QList{4}))) {
            return std::nullopt;
        }
        if (std::ranges::none_of(m_sideLines, &BoardLine::looksLikeTurn)) {
            std::ranges::transform(m_sideLines, std::back_inserter(m_notices), &BoardLine::skippedNotice);
            return std::nullopt;
        }
        if (m_sideLines.size() == 1) {
            return addTurn(m_sideLines.front());
        }
        return Problem{GridReader::tr("The size above the grid is %1, but the grid has %2 lines of %3 cells.")
                           .arg(quotes.join(u" × "), QString::number(height), QString::number(m_layout.width)),
                       m_sideLines.front().number()};
    }

    const Grid& grid() const { return m_grid; }
    const QStringList& notices() const { return m_notices; }

private:
    std::optional<Problem> addRow(const BoardLine& line) {
        if (m_afterRows != nullptr && m_grid.rows.size() >= Size{}.height && line.symbols().size() == m_layout.width) {
            return severalGames(line.number());
        }
        if (m_afterRows != nullptr) {
            return Problem{GridReader::tr("\"%1\" is not a row, but there are rows before and after it.")
                               .arg(m_afterRows->quoted()),
                           m_afterRows->number()};
        }
        const Result<Grid::Row, Problem> row = readRow(line, m_layout);
        if (!row) {
            const bool hasGap = line.isAllCells() && line.raw().size() == m_lastLength && line.raw().contains(u' ') &&
                                line.symbols().size() < m_layout.width;
            return hasGap ? blankCell(line) : row.error();
        }
        m_lastLength = line.raw().size();
        m_grid.rows.push_back(*row);
        return std::nullopt;
    }

    std::optional<Problem> addTurn(const BoardLine& line) {
        if (!line.turn()) {
            return Problem{GridReader::tr("\"%1\" is not a player. The turn is 1 or 2.").arg(line.quoted()),
                           line.number()};
        }
        if (m_grid.turn && m_grid.turn != line.turn()) {
            return Problem{GridReader::tr("The turn is stated twice, for different players. Remove the wrong line."),
                           line.number()};
        }
        m_grid.turn = line.turn();
        return std::nullopt;
    }

    Layout m_layout;
    Grid m_grid;
    QStringList m_notices;
    BoardLines m_sideLines;
    qsizetype m_lastLength = 0;
    const BoardLine* m_afterRows = nullptr;
};

bool isOwnForm(const BoardLines& lines, const Position& position) {
    const QStringList own = writeRows(position) << QString::number(playerNumber(position.toMove()));
    return std::ranges::equal(lines, own, {}, &BoardLine::text);
}

} // namespace

ReadResult<Position> readGrid(const BoardLines& lines, const GridStyle& style) {
    if (const std::optional<Problem> problem = unknownCell(lines)) {
        return *problem;
    }
    const Layout layout = layoutOf(lines, style);
    const auto isMeantAsRow = [&](const BoardLine& line) { return roleOf(line, layout, style) == Role::Row; };
    const auto rowCount = std::ranges::count_if(lines, isMeantAsRow);
    // Stray numbers and letters make no board.
    if (layout.width == 0 || rowCount == 0 || (layout.width < Size::kMinSide && rowCount < Size::kMinSide)) {
        return withoutRows(lines);
    }
    GridBuilder builder(layout);
    for (const BoardLine& line : lines) {
        if (const std::optional<Problem> problem = builder.add(line, roleOf(line, layout, style))) {
            return *problem;
        }
    }
    if (const std::optional<Problem> problem = builder.checkSides()) {
        return *problem;
    }
    ReadResult<Position> parsed = toPosition(builder.grid(), style);
    if (parsed) {
        parsed->notices = builder.notices() + parsed->notices;
        parsed->imported = !isOwnForm(lines, parsed->value);
    }
    return parsed;
}

QSet<int> linesOfBoard(const BoardLines& lines, const GridStyle& style) {
    const Layout layout = layoutOf(lines, style);
    QSet<int> numbers;
    std::optional<int> turn;
    bool isOver = false;
    for (const BoardLine& line : lines) {
        const Role role = roleOf(line, layout, style);
        if (role == Role::Row && isOver) {
            break;
        }
        if (role == Role::Row) {
            numbers << line.number();
        } else if (role != Role::Border) {
            isOver = numbers.size() >= Size::kMinSide;
            turn = role == Role::Turn && line.turn() ? line.number() : turn;
        }
    }
    return turn ? numbers << *turn : numbers;
}

} // namespace parlour::connect4
