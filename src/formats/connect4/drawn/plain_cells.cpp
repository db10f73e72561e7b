#include "formats/connect4/drawn/plain_cells.h"

#include "formats/connect4/drawn/cell_colours.h"
#include "formats/connect4/drawn/grid_block.h"

#include <QRegularExpression>

#include <algorithm>

namespace parlour::connect4 {
namespace {

/// A line cut at its bars, commas or tabs into fields of one cell or none.
struct FieldRow {
    BoardLine* line;
    QStringList fields;

    bool isBlankFrom(qsizetype index) const { return fields.mid(index).count(kBlankCell) == fields.size() - index; }
};

std::vector<FieldRow> fieldRows(BoardLines& lines, const QRegularExpression& delimiter, const GridStyle& style) {
    const auto isStated = [&](const BoardLine& line) { return style.indexOf(line.cells().front()) > 0; };
    std::vector<FieldRow> rows;
    for (BoardLine& line : lines) {
        const qsizetype cuts = line.raw().count(delimiter);
        if (cuts + 1 < Size::kMinSide || cuts > qsizetype{3} * Size::kMaxSide || line.isColumnLabels() ||
            (!line.cells().isEmpty() && line.isDrawnBorder() && !isStated(line)) ||
            (line.isUniform() && line.isRule())) {
            continue;
        }
        FieldRow row{&line, {}};
        for (const QString& field : line.raw().split(delimiter)) {
            const QStringList cells = BoardLine(field, 0).cells();
            row.fields += cells.isEmpty() ? QStringList{kBlankCell.toString()} : cells;
        }
        if (row.fields.size() == cuts + 1) {
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

/// What lies outside the outer bars is no cell. Bars that only stand between seven cells have no outside.
void dropFrame(std::vector<FieldRow>& rows) {
    const auto all = [&](const auto& holds) { return std::ranges::all_of(rows, holds); };
    if (all([](const FieldRow& row) { return row.fields.size() == Size{}.width && row.line->raw().front() != u'|'; })) {
        return;
    }
    const bool left = all([](const FieldRow& row) { return row.fields.front() == kBlankCell; });
    const bool right = all([](const FieldRow& row) { return row.fields.back() == kBlankCell; });
    for (FieldRow& row : rows) {
        row.fields = row.fields.mid(left ? 1 : 0, row.fields.size() - (left ? 1 : 0) - (right ? 1 : 0));
    }
}

/// A spreadsheet pads the turn like a row, and may add empty rows under the board.
void dropPadding(std::vector<FieldRow>& rows) {
    const auto isLone = [](const FieldRow& row) { return row.fields.front() != kBlankCell && row.isBlankFrom(1); };
    if (rows.size() > 1 && isLone(rows[0]) && rows[1].fields.front() == kBlankCell &&
        std::ssize(rows) > Size{}.height) {
        rows.erase(rows.begin());
    }
    const auto dropEmptyEnd = [&] {
        while (rows.back().isBlankFrom(0) && std::ssize(rows) > Size{}.height) {
            rows.pop_back();
        }
    };
    dropEmptyEnd();
    if (rows.size() > 1 && isLone(rows.back()) && !rows[rows.size() - 2].isBlankFrom(1)) {
        rows.pop_back();
        dropEmptyEnd();
    }
    while (rows.front().isBlankFrom(0) && std::ssize(rows) > Size{}.height && rows.front().line->number() > 1) {
        rows.erase(rows.begin());
    }
}

/// A row of nothing but bars is no padding, so under one a 0 is more likely meant as a disc.
bool hasSymbolForEmpty(const std::vector<FieldRow>& rows, bool isBars) {
    const auto isEmpty = [](const QString& cell) { return cell.size() == 1 && isEmptySymbol(cell.front()); };
    const auto marks = [&](const FieldRow& row) {
        return std::any_of(row.fields.begin() + 1, row.fields.end() - 1, isEmpty);
    };
    return std::ranges::any_of(rows, marks) && (!isBars || !rows[0].isBlankFrom(0) || marks(rows[1]));
}

/// Blanks are empty cells in a board that has no symbol for empty.
void fillBlankCells(BoardLines& lines, const GridStyle& style) {
    static const QList<QRegularExpression> delimiters{QRegularExpression("[|│┃║]"), QRegularExpression("[,;]"),
                                                      QRegularExpression("\t")};
    // Moves in a spreadsheet are padded too.
    const auto isMoves = [](const BoardLine& line) {
        static const QRegularExpression moves(R"(^\d+[3-9]\d*$)");
        return line.symbols().contains(moves) && !line.isColumnLabels() && !line.hasBlankCell();
    };
    for (const QRegularExpression& delimiter : delimiters) {
        std::vector<FieldRow> rows = fieldRows(lines, delimiter, style);
        const bool isBars = &delimiter == &delimiters.front();
        if (rows.size() < Size::kMinSide ||
            (style.symbols.isEmpty() && (hasSymbolForEmpty(rows, isBars) || std::ranges::any_of(lines, isMoves)))) {
            continue;
        }
        if (isBars) {
            dropFrame(rows);
        } else {
            dropPadding(rows);
        }
        for (const FieldRow& row : rows) {
            row.line->setCells(row.fields);
        }
        return;
    }
}

/// The longest run of lines whose first, or last, cells count up or down by one.
std::vector<BoardLine*> labelledRows(BoardLines& lines, bool atEnd) {
    const auto labelOf = [&](const BoardLine* line) {
        const QChar label = (atEnd ? line->symbols().back() : line->symbols().front()).toUpper();
        return label.isDigit() || (label >= u'A' && label <= u'I') ? int{label.unicode()} : -1;
    };
    std::vector<BoardLine*> longest;
    std::vector<BoardLine*> run;
    for (BoardLine& line : lines) {
        const bool isRowLike = line.cells().size() > Size::kMinSide && !line.isColumnLabels();
        if (!isRowLike || labelOf(&line) < 0) {
            continue;
        }
        const int step = run.empty() ? 0 : labelOf(&line) - labelOf(run.back());
        if (std::abs(step) != 1 || line.cells().size() != run.back()->cells().size()) {
            run.clear();
        } else if (run.size() > 1 && step != labelOf(run[1]) - labelOf(run[0])) {
            run = {run.back()};
        }
        run.push_back(&line);
        longest = run.size() > longest.size() ? run : longest;
    }
    return longest.size() >= Size::kMinSide ? longest : std::vector<BoardLine*>();
}

void dropRowLabels(BoardLines& lines) {
    for (BoardLine* line : labelledRows(lines, false)) {
        line->setCells(line->cells().mid(QStringView(u":)").contains(line->symbols()[1]) ? 2 : 1));
    }
    for (BoardLine* line : labelledRows(lines, true)) {
        line->setCells(line->cells().mid(0, line->cells().size() - 1));
    }
}

/// "o to move" and "Turn: Yellow" name the player who has that symbol in this text.
void nameTurn(BoardLine& line, const GridStyle& style) {
    static const QRegularExpression word(R"(\b(?=(red|yellow|black|blue)\b)(.)\w+|(?<![\w'’])\w(?!\w)|[^\w\s:.])",
                                         QRegularExpression::CaseInsensitiveOption);
    if (line.isColumnLabels() || line.isRule()) {
        return;
    }
    for (const QRegularExpressionMatch& match : word.globalMatch(line.text().left(Size{}.area()))) {
        const qsizetype player = style.indexOf(match.captured(match.hasCaptured(2) ? 2 : 0));
        const BoardLine named(
            QString(line.text()).replace(match.capturedStart(), match.capturedLength(), QString::number(player)), 0);
        if (player > 0 && named.turn()) {
            line.setCells(named.cells());
            return;
        }
    }
}

/// In a row, only the stated symbols are cells, however usual the others are.
void nameStatedCells(BoardLine& line, const GridStyle& style) {
    const QStringList& cells = line.cells();
    const auto stated = std::ranges::count_if(
        cells, [&](const QString& cell) { return cell == kBlankCell || style.indexOf(cell) >= 0; });
    const bool isBorder = line.isRule() || line.isColumnLabels();
    const bool mayBeRow = 2 * stated > cells.size() || (line.isAllCells() && cells.size() >= Size::kMinSide);
    if (stated < cells.size() && (isBorder || !mayBeRow || (cells.size() > 1 && line.turn()))) {
        nameTurn(line, style);
        return;
    }
    QHash<QString, QChar> symbols;
    for (const QString& cell : cells) {
        const std::array<QChar, 4> names{QChar::ReplacementCharacter, statedEmptySymbol(style), u'1', u'2'};
        symbols[cell] = names.at(style.indexOf(cell) + 1);
    }
    line.rename(symbols);
}

} // namespace

BoardLines withPlainCells(BoardLines lines, const GridStyle& style) {
    // A line of spaces is no row of a board that has commas or bars.
    std::erase_if(lines, [](const BoardLine& line) {
        return line.cells().isEmpty() && line.raw().trimmed().isEmpty() && !line.raw().contains(u'\t');
    });
    const bool mayHaveBlanks = style.symbols.isEmpty() || style.symbols.front() == kBlankCell;
    if (mayHaveBlanks && !style.hasStacks() && !hasBlankCells(lines)) {
        fillBlankCells(lines, style);
    }
    std::erase_if(lines, [](const BoardLine& line) { return line.cells().isEmpty(); });
    dropRowLabels(lines);
    const QHash<QString, QChar> colours = symbolsForColours(lines);
    for (BoardLine& line : lines) {
        style.symbols.isEmpty() ? line.rename(colours) : nameStatedCells(line, style);
    }
    return lines;
}

void joinWordCells(BoardLines& lines, const GridStyle& style) {
    static const QRegularExpression gap(R"([\s,;|"']+)");
    BoardLines worded;
    for (const BoardLine& line : lines) {
        worded.push_back(line);
        worded.back().setCells(line.text().left(Size::kMaxSide * Size{}.area()).split(gap, Qt::SkipEmptyParts));
    }
    const auto isWord = [](const QString& cell) { return cell.size() > 1 && cell[0].isLetter() && cell[1].isLetter(); };
    const BoardLines block = findBlock(worded);
    const bool isFound = std::ranges::any_of(kindsOf(block), isWord);
    const bool isStated = std::ranges::any_of(style.symbols, isWord);
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const BoardLine& line = worded[index];
        if (isStated ? std::ranges::all_of(line.cells(), [&](const QString& cell) { return style.indexOf(cell) >= 0; })
                     : isFound && std::ranges::count(block, line.number(), &BoardLine::number) > 0) {
            lines[index] = line;
        }
    }
}

void wrapSingleLine(BoardLines& lines, const GridStyle& style) {
    const Size size = style.textSize();
    const auto cellsOf = [&](const BoardLine& line) {
        QStringList cells = line.cells();
        if (cells.count(u"/") == size.height - 1) {
            cells.removeAll(u"/");
        }
        return cells;
    };
    const auto isWhole = [&](const BoardLine& line) {
        return cellsOf(line).size() == size.area() && !line.isRule() && kindsOf({line}).size() <= 4;
    };
    if (std::ranges::count_if(lines, isWhole) != 1 || !findBlock(lines).empty()) {
        return;
    }
    const auto whole = std::ranges::find_if(lines, isWhole);
    const QStringList cells = cellsOf(*whole);
    BoardLines rows;
    for (int row = 0; row < size.height; ++row) {
        const QStringList part = cells.mid(qsizetype{row} * size.width, size.width);
        rows.emplace_back(part.join(u' '), whole->number());
    }
    lines.insert(lines.erase(whole), rows.begin(), rows.end());
}

bool hasRowLabels(BoardLines lines) {
    const auto isRow = [](const BoardLine* line) {
        return std::ranges::all_of(line->cells().mid(1, line->cells().size() - 2),
                                   [](const QString& cell) { return cell.toInt() <= 2; });
    };
    return std::ranges::any_of(labelledRows(lines, false), isRow) ||
           std::ranges::any_of(labelledRows(lines, true), isRow);
}

bool hasBlankCells(const BoardLines& lines) {
    return std::ranges::any_of(lines, [](const BoardLine& line) { return line.cells().contains(kBlankCell); });
}

} // namespace parlour::connect4
