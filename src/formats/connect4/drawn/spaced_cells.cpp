#include "formats/connect4/drawn/spaced_cells.h"

#include "formats/connect4/drawn/grid_block.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace parlour::connect4 {
namespace {

struct SpacedCells {
    Q_DECLARE_TR_FUNCTIONS(SpacedCells)
};

constexpr int kWidestCell = 4;
constexpr int kLongestStrip = (Size::kMaxSide + 2) * kWidestCell;

using Places = std::set<qsizetype>;

/// A line, or what lies inside its frame, as a terminal shows it.
struct Strip {
    qsizetype index = 0;  ///< Among the lines.
    qsizetype indent = 0; ///< Of the inside of a frame; 0 without one.
    QStringList glyphs{}; ///< One for each place.
    Places discs{};
    bool mayBeRow = false;
    bool isRule = false;

    qsizetype length() const { return glyphs.size(); }
};
using Strips = std::vector<Strip>;

Strip stripOf(const QString& text) {
    Strip strip;
    for (const QString& character : charactersOf(text)) {
        const QStringList cells = BoardLine(character, 0).cells();
        if (!cells.isEmpty()) {
            strip.discs.insert(strip.length());
        }
        strip.glyphs << cells.value(0, kBlankCell.toString());
        if (character.front() >= u'☀') { // Emoji take two places.
            strip.glyphs << kBlankCell.toString();
        }
    }
    return strip;
}

Strip stripOf(const BoardLine& line, qsizetype index, const GridStyle& style) {
    static const QRegularExpression frame(R"(^(\s*+\w?\s*+[|│┃║"])(.{4,})[|│┃║"]\s*+\w?\s*+$)");
    static const QRegularExpression delimiter(R"([|│┃║",;\t])");
    if (line.raw().size() > qsizetype{2} * kLongestStrip) {
        return {index};
    }
    const QRegularExpressionMatch framed = frame.match(line.raw());
    const BoardLine inside(framed.hasMatch() ? framed.captured(2) : line.raw(), 0);
    Strip strip = stripOf(inside.raw());
    strip.index = index;
    strip.indent = framed.capturedLength(1);
    const auto isDisc = [&](const QString& cell) {
        if (style.symbols.isEmpty()) {
            return !inside.isRule() && !isEmptySymbol(cell[0]) && cell.toInt() <= 2;
        }
        return style.symbols.count(QString()) == 2 ? !inside.isRule() : style.indexOf(cell) > 0;
    };
    strip.mayBeRow = !inside.raw().contains(delimiter) && std::ranges::all_of(inside.cells(), isDisc) &&
                     kindsOf({inside}).size() <= 2;
    strip.isRule = !strip.mayBeRow && line.isRule();
    return strip;
}

Places discsOf(const Strips& rows) {
    Places places;
    for (const Strip& row : rows) {
        places.insert(row.discs.begin(), row.discs.end());
    }
    return places;
}

qsizetype discCount(const Strip& strip) {
    return strip.mayBeRow ? std::ssize(strip.discs) : -1;
}

bool differInCounts(const Strips& rows) {
    return std::ranges::count(rows, discCount(rows.front()), discCount) < std::ssize(rows);
}

/// The longest run of lines of one length that shows a blank to be a cell: a full board may be indented too.
Strips evenRows(const Strips& strips) {
    Strips longest;
    Strips run;
    for (const Strip& strip : strips) {
        if (strip.isRule) {
            continue;
        }
        if (!strip.mayBeRow || (!run.empty() && (strip.length() != run[0].length() || strip.indent != run[0].indent))) {
            run.clear();
        }
        if (strip.mayBeRow && strip.length() >= Size::kMinSide) {
            run.push_back(strip);
        }
        longest = run.size() > longest.size() ? run : longest;
    }
    const bool isEmptyFrame = !longest.empty() && longest[0].indent > 0 && discsOf(longest).empty();
    return isEmptyFrame || (!longest.empty() && differInCounts(longest)) ? longest : Strips();
}

/// Whether the spaces do more than set discs apart.
bool showsBlankCell(const Strips& rows) {
    bool touch = false;
    bool gap = false;
    for (const Strip& row : rows) {
        qsizetype last = -1;
        for (const qsizetype place : row.discs) {
            if (place - last > (last < 0 ? 1 : 2)) {
                return true;
            }
            touch = touch || (last >= 0 && place - last == 1);
            gap = gap || place - last == 2;
            last = place;
        }
    }
    return touch && gap;
}

/// Without the spaces at their ends, rows are known by resting on each other.
Strips trimmedRows(const Strips& strips, bool isStated) {
    const auto bottom = std::max_element(strips.rbegin(), strips.rend(),
                                         [](const Strip& a, const Strip& b) { return discCount(a) < discCount(b); });
    Strips rows;
    for (auto strip = bottom; strip != strips.rend() && strip->mayBeRow && strip->indent == 0; ++strip) {
        if (!rows.empty() && !std::ranges::includes(rows.front().discs, strip->discs)) {
            break;
        }
        rows.insert(rows.begin(), *strip);
    }
    Strips filled = rows;
    std::erase_if(filled, [](const Strip& row) { return row.discs.empty(); });
    if (filled.empty() || isStated) {
        return filled.empty() ? filled : rows;
    }
    // One more line of discs may be the turn.
    const auto others = std::ranges::count_if(strips, [](const Strip& strip) { return discCount(strip) > 0; });
    const bool hasBlankRow = rows.size() >= Size::kMinSide && rows.front().discs.empty() &&
                             rows.front().length() >= std::max<qsizetype>(rows.back().length(), Size::kMinSide);
    const bool mayBeMoves = filled.back().glyphs[*filled.back().discs.begin()].front().isDigit() &&
                            (filled.back().discs.size() == 1 || (filled.size() == 1 && !hasBlankRow));
    const bool isLow = filled.size() < Size::kMinSide && (filled.size() > 1 || rows.size() >= Size::kMinSide);
    const bool isSure = !mayBeMoves && (hasBlankRow || (showsBlankCell(filled) && (isLow || differInCounts(filled))));
    return isSure && others <= std::ssize(filled) + 1 ? rows : Strips();
}

/// The places of the columns, if a line of labels stands over all the discs.
Places labelledPlaces(const BoardLines& lines, const Strips& rows) {
    for (const BoardLine& line : lines) {
        Places places;
        for (const qsizetype place : line.isColumnLabels() ? stripOf(line.raw().left(kLongestStrip)).discs : Places()) {
            places.insert(place - rows.front().indent);
        }
        if (!places.empty() && std::ranges::includes(places, discsOf(rows))) {
            return places;
        }
    }
    return {};
}

Places everyNth(qsizetype first, qsizetype step, qsizetype end) {
    Places places;
    for (qsizetype place = first; place < end; place += step) {
        places.insert(place);
    }
    return places;
}

/// The places of the columns in lines of a known length: the expected number if some even spacing gives it.
Places placesWithin(qsizetype length, const Places& discs, int expected) {
    Places fitting;
    for (int step = 1; step <= kWidestCell; ++step) {
        const Places places = everyNth((discs.empty() ? step / 2 : *discs.begin()) % step, step, length);
        if (!std::ranges::includes(places, discs)) {
            continue;
        }
        if (std::ssize(places) == expected) {
            return places;
        }
        fitting = fitting.empty() || std::ssize(fitting) > Size::kMaxSide ? places : fitting;
    }
    return fitting;
}

/// Three columns or more with only gaps between them are likelier set apart than each second one empty.
Places guessedPlaces(const Places& discs, int expected) {
    for (const int step : {discs.size() >= 3 ? 2 : 1, 1, 2, 3, 4}) {
        const qsizetype first = *discs.begin() % step;
        if (Places places = everyNth(first, step, first + (qsizetype{step} * expected));
            std::ranges::includes(places, discs)) {
            return places;
        }
    }
    return everyNth(0, 1, *discs.rbegin() + 1);
}

bool drawsEmptyCells(const BoardLines& lines) {
    const QStringList kinds = kindsOf(findBlock(lines));
    return kinds.size() > 2 || std::ranges::any_of(kinds, [](const QString& cell) { return isEmptySymbol(cell[0]); });
}

void setCells(BoardLine& line, const Strip& row, const Places& places) {
    QStringList cells;
    for (const qsizetype place : places) {
        cells << row.glyphs.value(place, kBlankCell.toString());
    }
    line.setCells(cells);
}

/// Empty rows at the top may have lost their spaces, or their very lines.
void restoreTopRows(BoardLines& lines, const Strips& rows, const Places& places, int height, bool hasLength) {
    auto top = lines.begin() + rows.front().index;
    for (auto count = std::ssize(rows); count < height && rows.front().indent == 0; ++count) {
        if (top != lines.begin() && std::prev(top)->raw().isEmpty()) {
            --top;
        } else if (hasLength) {
            break;
        } else {
            top = lines.insert(top, BoardLine({}, 0));
        }
        setCells(*top, {}, places);
    }
}

} // namespace

QStringList fillSpacedCells(BoardLines& lines, const GridStyle& style) {
    const bool isStated = !style.symbols.isEmpty();
    if (lines.empty() || (isStated ? style.symbols.front() != kBlankCell : drawsEmptyCells(lines))) {
        return {};
    }
    Strips strips;
    for (const BoardLine& line : lines) {
        strips.push_back(stripOf(line, std::ssize(strips), style));
    }
    const Size expected = style.textSize();
    Strips rows = evenRows(strips);
    const auto fullest = [](const Strips& among) { return discCount(std::ranges::max(among, {}, discCount)); };
    const bool isEven = rows.size() >= Size::kMinSide && (rows[0].indent > 0 || fullest(rows) == fullest(strips));
    if (!isEven) {
        rows = style.layout.value_or(GridLayout::RowsDown) == GridLayout::RowsDown ? trimmedRows(strips, isStated)
                                                                                   : Strips();
    }
    // An empty line is a row only where the board needs one.
    while (std::ssize(rows) > expected.height && rows.front().length() == 0) {
        rows.erase(rows.begin());
    }
    if (rows.empty()) {
        return {};
    }
    const Strip longest = std::ranges::max(rows, {}, &Strip::length);
    const bool hasLength = isEven || std::ranges::any_of(rows, [&](const Strip& row) {
                               return row.discs.empty() && row.length() == longest.length();
                           });
    Places places = labelledPlaces(lines, rows);
    const bool isGuessed = places.empty() && !hasLength;
    if (places.empty()) {
        places = hasLength ? placesWithin(longest.length(), discsOf(rows), expected.width)
                           : guessedPlaces(discsOf(rows), expected.width);
    }
    for (const Strip& row : rows) {
        setCells(lines[row.index], row, places);
    }
    restoreTopRows(lines, rows, places, expected.height, hasLength);
    return isGuessed ? QStringList{SpacedCells::tr("Spaces were read as empty cells, and the board was filled up with "
                                                   "more to the right and above.")}
                     : QStringList();
}

} // namespace parlour::connect4
