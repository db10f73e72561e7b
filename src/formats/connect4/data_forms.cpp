#include "formats/connect4/data_forms.h"

#include "formats/connect4/grid.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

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

Problem wrongCellCount(qsizetype found, Size size, int lineNumber) {
    return {DataForms::tr("The number of cells is %1, but should be %2.").arg(found).arg(size.area()), lineNumber};
}

Grid emptyGrid(Size size, int lineNumber) {
    return {std::vector(size.height, Grid::Row{std::vector<std::optional<Player>>(size.width), lineNumber})};
}

std::optional<Player> playerOf(const QJsonValue& value) {
    const int number = value.toInt();
    if (number != 1 && number != 2) {
        return std::nullopt;
    }
    return number == 1 ? Player::One : Player::Two;
}

ReadResult<Position> readObservation(const QJsonObject& observation, const QJsonObject& configuration, int lineNumber) {
    const Size size{configuration.value(u"columns").toInt(Size{}.width),
                    configuration.value(u"rows").toInt(Size{}.height)};
    if (!observation.value(u"board").isArray() || !size.isValid()) {
        return Problem{DataForms::tr("The JSON has no \"board\" list of 4 to 9 rows and columns."), lineNumber};
    }
    const QJsonArray cells = observation.value(u"board").toArray();
    if (cells.size() != size.area()) {
        return wrongCellCount(cells.size(), size, lineNumber);
    }
    Grid grid = emptyGrid(size, lineNumber);
    for (int index = 0; index < size.area(); ++index) {
        if (!playerOf(cells[index]) && cells[index].toInt(-1) != 0) {
            return Problem{DataForms::tr("Cell %1 of the board is not 0, 1 or 2.").arg(index + 1), lineNumber};
        }
        grid.rows[index / size.width].cells[index % size.width] = playerOf(cells[index]);
    }
    // "mark" is the player who is asked for a move.
    grid.turn = playerOf(observation.value(u"mark"));
    return toPosition(grid);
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

ReadResult<Position> readConnectX(const QString& json) {
    const QByteArray bytes = json.toUtf8();
    const auto lineAt = [&](qsizetype offset) { return static_cast<int>(bytes.left(offset).count('\n')) + 1; };
    QJsonParseError error;
    const QJsonObject root = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError) {
        return Problem{DataForms::tr("The JSON cannot be read (%1).").arg(error.errorString()), lineAt(error.offset)};
    }
    return readObservation(root.value(u"observation").toObject(root), root.value(u"configuration").toObject(root),
                           lineAt(bytes.indexOf("\"board\"")));
}

} // namespace parlour::connect4
