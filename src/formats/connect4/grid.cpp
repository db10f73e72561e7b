#include "formats/connect4/grid.h"

#include <algorithm>
#include <cstdlib>

namespace parlour::connect4 {
namespace {

struct BoardGrid {
    Q_DECLARE_TR_FUNCTIONS(BoardGrid)
};

using Rows = std::vector<Grid::Row>;

Size sizeOf(const Rows& rows) {
    return {rows.empty() ? 0 : static_cast<int>(rows.front().cells.size()), static_cast<int>(rows.size())};
}

const Grid::Row& rowOf(const Rows& rows, Cell cell) {
    return rows[rows.size() - 1 - cell.row];
}

std::optional<Problem> floatingDisc(const Rows& rows) {
    for (std::size_t row = 0; row + 1 < rows.size(); ++row) {
        for (std::size_t column = 0; column < rows[row].cells.size(); ++column) {
            if (rows[row].cells[column] && !rows[row + 1].cells[column]) {
                return Problem{
                    BoardGrid::tr("The disc in column %1 floats: the cell below it is empty.").arg(column + 1),
                    rows[row].lineNumber};
            }
        }
    }
    return std::nullopt;
}

Rows transposed(const Rows& rows) {
    Rows result(rows.front().cells.size(), {{}, rows.front().lineNumber});
    for (const Grid::Row& line : rows) {
        for (std::size_t index = 0; index < line.cells.size(); ++index) {
            result[index].cells.push_back(line.cells[index]);
        }
    }
    return result;
}

ReadResult<Rows> laidOut(const Rows& lines, const GridStyle& style) {
    Rows rows = style.hasColumns() ? transposed(lines) : lines;
    if (style.layout == GridLayout::RowsUp || style.layout == GridLayout::ColumnsUp) {
        std::ranges::reverse(rows);
    }
    std::optional<Problem> problem = floatingDisc(rows);
    if (problem && style.hasColumns()) {
        problem->line = 0;
    }
    return problem ? ReadResult<Rows>(*problem) : Parsed<Rows>{rows};
}

std::optional<Problem> wrongSize(const Rows& lines, const GridStyle& style) {
    const Size text = sizeOf(lines);
    const Size size = style.hasColumns() ? Size{text.height, text.width} : text;
    const int line = lines.empty() ? 0 : lines.front().lineNumber;
    if (style.hasStacks() && size != style.size) {
        return Problem{BoardGrid::tr("There are %1 columns of up to %2 cells, which do not fit a board of %3x%4.")
                           .arg(size.width)
                           .arg(size.height)
                           .arg(style.size->width)
                           .arg(style.size->height),
                       line};
    }
    if (size.isValid()) {
        return std::nullopt;
    }
    if (text.height == 1) {
        return Problem{BoardGrid::tr("There is only one line of cells. Put each row on a line of its own."), line};
    }
    if (text.width == Size{}.width && text.height > Size::kMaxSide && text.height % Size{}.height == 0) {
        return severalGames(lines[Size{}.height].lineNumber);
    }
    return Problem{BoardGrid::tr("The board is %1 wide and %2 high, but each must be from 4 to 9.")
                       .arg(size.width)
                       .arg(size.height),
                   line};
}

ReadResult<Rows> upright(const Rows& rows) {
    const std::optional<Problem> problem = floatingDisc(rows);
    if (!problem) {
        return Parsed<Rows>{rows};
    }
    const Rows flipped(rows.rbegin(), rows.rend());
    const Rows turned = transposed(rows);
    const bool flippedRests = !floatingDisc(flipped);
    const bool turnedRests = !floatingDisc(turned);
    if (flippedRests == turnedRests) {
        return *problem;
    }
    if (flippedRests) {
        return Parsed<Rows>{flipped, {BoardGrid::tr("The first row was read as the bottom of the board.")}, true};
    }
    return Parsed<Rows>{turned, {BoardGrid::tr("Each line was read as a column, top cell first.")}, true};
}

Position filled(const Rows& rows) {
    Position position(sizeOf(rows));
    for (const Cell cell : position.cellsOf(position.allCells())) {
        if (const std::optional<Player> disc = rowOf(rows, cell).cells[cell.column]) {
            position = position.withDisc(cell.column, *disc);
        }
    }
    return position;
}

ReadResult<Position> withTurn(const Position& position, std::optional<Player> stated, int lineNumber) {
    const int ones = position.discCount(Player::One);
    const int twos = position.discCount(Player::Two);
    Parsed<Position> parsed{position.withTurn(stated.value_or(twos < ones ? Player::Two : Player::One))};
    const int mover = playerNumber(parsed.value.toMove());
    if (parsed.value.hasReachableCounts()) {
        if (!stated) {
            parsed.notices << BoardGrid::tr("No turn is stated; by the disc counts it is player %1's.").arg(mover);
        }
    } else if (stated) {
        parsed.notices << BoardGrid::tr("No game reaches disc counts of %1 and %2 with player %3 to move. "
                                        "The board was read as it is.")
                              .arg(ones)
                              .arg(twos)
                              .arg(mover);
    } else {
        return Problem{BoardGrid::tr("No game reaches disc counts of %1 and %2, so the turn must be stated. "
                                     "Add a line with 1 or 2.")
                           .arg(ones)
                           .arg(twos),
                       lineNumber};
    }
    return parsed;
}

} // namespace

Grid emptyGrid(Size size, int lineNumber) {
    return {std::vector(size.height, Grid::Row{std::vector<std::optional<Player>>(size.width), lineNumber})};
}

Problem wrongCellCount(qsizetype found, Size size, int lineNumber) {
    return {BoardGrid::tr("The number of cells is %1, but should be %2.").arg(found).arg(size.area()), lineNumber};
}

Problem severalGames(int lineNumber) {
    return {BoardGrid::tr("There are several games or positions here. Keep one of them."), lineNumber};
}

ReadResult<Position> toPosition(const Grid& grid, const GridStyle& style) {
    if (const std::optional<Problem> problem = wrongSize(grid.rows, style)) {
        return *problem;
    }
    const ReadResult<Rows> rows = style.layout ? laidOut(grid.rows, style) : upright(grid.rows);
    if (!rows) {
        return rows.error();
    }
    const Position position = filled(rows->value);
    if (position.hasFour(Player::One) && position.hasFour(Player::Two)) {
        const Cell disc = position.cellsOf(position.fours(Player::Two)).front();
        return Problem{BoardGrid::tr("Both players have four in a line."), rowOf(rows->value, disc).lineNumber};
    }
    ReadResult<Position> parsed = withTurn(position, style.turn ? style.turn : grid.turn, grid.rows.back().lineNumber);
    if (parsed) {
        parsed->notices = rows->notices + parsed->notices;
        parsed->imported = rows->imported;
    }
    return parsed;
}

QStringList writeRows(const Position& position) {
    QStringList rows;
    for (int row = position.height() - 1; row >= 0; --row) {
        QString& digits = rows.emplace_back();
        for (int column = 0; column < position.width(); ++column) {
            const std::optional<Player> disc = position.at({column, row});
            digits += QString::number(disc ? playerNumber(*disc) : 0);
        }
    }
    return rows;
}

} // namespace parlour::connect4
