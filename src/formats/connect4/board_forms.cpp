#include "formats/connect4/board_forms.h"

#include "formats/connect4/data_forms.h"
#include "formats/connect4/drawn/drawn_text.h"
#include "formats/connect4/drawn/grid_block.h"
#include "formats/connect4/drawn/plain_cells.h"
#include "formats/connect4/drawn/stacks.h"
#include "formats/connect4/grid.h"
#include "formats/connect4/json_forms.h"
#include "formats/connect4/move_list.h"

#include <QRegularExpression>

#include <algorithm>

namespace parlour::connect4 {
namespace {

struct BoardForms {
    Q_DECLARE_TR_FUNCTIONS(BoardForms)
};

ReadResult<Line> asLine(const ReadResult<Position>& position) {
    if (!position) {
        return position.error();
    }
    return Parsed<Line>{Line{position->value}, position->notices, position->imported};
}

ReadResult<Line> readRecord(const BoardLine& record, const BoardLines& lines, Size size) {
    if (isUciRow(record)) {
        return asLine(readUciRow(record));
    }
    if (isDataRow(record, size)) {
        const auto header = std::ranges::find_if(lines, isDataHeader);
        return asLine(readDataRow(record, header == lines.end() ? nullptr : &*header, size));
    }
    return readMoveRecord(record, size);
}

/// Only move strings can be scored as a batch.
Problem severalRecords(const BoardLines& records, Size size) {
    static const QRegularExpression moveString(R"(^\d++(?:[\s,;]++-?\d++)?$)");
    Problem problem = severalGames(records[1].number());
    if (std::ranges::all_of(records, [&](const BoardLine& line) {
            return line.text().contains(moveString) && !isDataRow(line, size);
        })) {
        problem.cause += u' ' + BoardForms::tr("\"parlour-cli connect4 --batch\" scores them all.");
    }
    return problem;
}

/// Whether the text has a picture of a board, beside which numbers are its size or labels and not moves.
bool drawsBoard(const BoardLines& rows) {
    const auto mayBeMoves = [](const BoardLine& line) { return isMoveRecord(line) || isListedMoves(line); };
    return hasBlankCells(rows) || areUnevenColumns(rows) || !std::ranges::all_of(findBlock(rows), mayBeMoves);
}

/// The game of a text in which one line, or one list of moves, holds it all. Nothing for any other text.
std::optional<ReadResult<Line>> readRecords(const BoardLines& lines, Size size) {
    static const QRegularExpression beyondCells(R"([3-9]|pos=|^\d{2,}[\s,;]+-?\d+$)");
    BoardLines listed;
    BoardLines records;
    QStringList skipped;
    std::size_t unlikeRows = 0;
    bool hasOthers = false;
    for (const BoardLine& line : lines) {
        const bool isFlat = isUciRow(line) || isDataRow(line, size);
        if (isListedMoves(line)) {
            listed.push_back(line);
        }
        if (isFlat || isMoveRecord(line)) {
            records.push_back(line);
            unlikeRows += isFlat || line.text().contains(beyondCells) ? 1 : 0;
        } else if (!isListedMoves(line) && !isDataHeader(line)) {
            hasOthers = hasOthers || !line.isTitle();
            skipped << line.skippedNotice();
        }
    }
    const bool isList = !listed.empty() && std::ranges::all_of(records, isListedMoves);
    if (!isList && records.size() > 1 && 2 * unlikeRows > records.size() && !hasRowLabels(records)) {
        return severalRecords(records, size);
    }
    if (hasOthers || (!isList && (records.size() != 1 || !listed.empty()))) {
        return std::nullopt;
    }
    ReadResult<Line> line = isList ? readListedMoves(listed, size) : readRecord(records.front(), lines, size);
    if (line) {
        line->notices += skipped;
    }
    return line;
}

ReadResult<FoundBoard> found(const ReadResult<Line>& line, bool isGrid) {
    if (!line) {
        return line.error();
    }
    Parsed<FoundBoard> board{{line->value, isGrid}, line->notices, line->imported || !isGrid};
    // In a foreign form, an unusual size may mean that a row was lost or gained.
    if (const Size size = line->value.start.size(); board.imported && size != Size{}) {
        board.notices
            << BoardForms::tr("The board's size is %1x%2, not the usual 7x6.").arg(size.width).arg(size.height);
    }
    return board;
}

} // namespace

ReadResult<FoundBoard> readAnyForm(const QString& text, Size size, const GridStyle& style) {
    const DrawnText drawn(text, style);
    if (!style.isStated() && QStringView(drawn.content()).trimmed().startsWith(u'{')) {
        return found(readJsonForm(drawn.content()), false);
    }
    if (!style.isStated() && !drawsBoard(drawn.rows())) {
        if (const std::optional<ReadResult<Line>> line = readRecords(drawn.lines(), size)) {
            return found(*line, false);
        }
    }
    return found(asLine(drawn.readPosition()), true);
}

} // namespace parlour::connect4
