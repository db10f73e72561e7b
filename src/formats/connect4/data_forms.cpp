#include "formats/connect4/data_forms.h"

#include "formats/connect4/drawn/grid_reader.h"
#include "formats/connect4/drawn/plain_cells.h"
#include "formats/connect4/grid.h"

#include <QRegularExpression>

#include <algorithm>

namespace parlour::connect4 {
namespace {

struct DataForms {
    Q_DECLARE_TR_FUNCTIONS(DataForms)
};

/// The cells of a UCI row, which may be too few or too many; empty for any other line.
QString uciCells(const BoardLine& line) {
    static const QRegularExpression pattern("^([xob]{30,60})(?:win|loss|draw)?$",
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern.match(line.symbols()).captured(1).toLower();
}

/// The values of a line that has a whole board's worth of small numbers, and nothing else; empty for any other line.
QStringList flatCells(const BoardLine& line, Size size) {
    static const QStringList known{"0", "1", "2", "-1"};
    const QStringList& cells = line.cells();
    const bool isFlat = cells.size() >= std::max(size.area() - 2, (3 * size.height) + 1) &&
                        std::all_of(cells.end() - (size.area() - 2), cells.end(),
                                    [](const QString& cell) { return known.contains(cell); });
    return isFlat ? cells : QStringList();
}

} // namespace

bool isUciRow(const BoardLine& line) {
    return !uciCells(line).isEmpty();
}

ReadResult<Position> readUciRow(const BoardLine& line) {
    const Size size;
    const QString cells = uciCells(line);
    if (cells.size() != size.area()) {
        return wrongCellCount(cells.size(), size, line.number());
    }
    Grid grid = emptyGrid(size, line.number());
    for (int index = 0; index < size.area(); ++index) {
        if (cells[index] != u'b') {
            grid.rows[size.height - 1 - (index % size.height)].cells[index / size.height] = discOf(cells[index]);
        }
    }
    return toPosition(grid);
}

bool isDataRow(const BoardLine& line, Size size) {
    return !flatCells(line, size).isEmpty();
}

bool isDataHeader(const BoardLine& line) {
    return line.text().contains(u"pos_01", Qt::CaseInsensitive);
}

ReadResult<Position> readDataRow(const BoardLine& line, const BoardLine* header, Size size) {
    static const QRegularExpression delimiter("[,;\t]");
    QStringList cells = flatCells(line, size);
    if (header != nullptr) {
        // Columns before the first cell, such as a row number, and those after the last, such as the winner.
        const QString before = header->raw().left(header->raw().indexOf(u"pos_01", 0, Qt::CaseInsensitive));
        cells = BoardLine(line.raw().section(delimiter, before.count(delimiter)), 0).cells();
        cells = cells.mid(0, header->raw().count(u"pos_", Qt::CaseInsensitive));
    } else if (cells.size() == size.area() + 1) {
        cells.removeLast();
    }
    if (cells.size() != size.area()) {
        return wrongCellCount(cells.size(), size, line.number());
    }
    BoardLines rows;
    for (int row = 0; row < size.height; ++row) {
        rows.emplace_back(cells.mid(qsizetype{row} * size.width, size.width).join(u' '), line.number());
    }
    ReadResult<Position> position = readGrid(withPlainCells(rows));
    if (position && header == nullptr && line.cells().size() > size.area()) {
        position->notices << DataForms::tr("The last value was taken for the result, and skipped.");
    }
    return position;
}

} // namespace parlour::connect4
