#include "formats/connect4/json_forms.h"

#include "formats/connect4/drawn/bracket_lists.h"
#include "formats/connect4/drawn/grid_reader.h"
#include "formats/connect4/drawn/plain_cells.h"
#include "formats/connect4/grid.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace parlour::connect4 {
namespace {

struct JsonForms {
    Q_DECLARE_TR_FUNCTIONS(JsonForms)
};

std::optional<Player> playerOf(const QJsonValue& value) {
    const int number = value.toInt();
    if (number != 1 && number != 2 && number != -1) {
        return std::nullopt;
    }
    return number == 1 ? Player::One : Player::Two;
}

ReadResult<Position> readNestedRows(const QJsonArray& rows, std::optional<Player> turn, int lineNumber) {
    BoardLines lines;
    for (qsizetype index = 0; index < std::min<qsizetype>(rows.size(), qsizetype{2} * Size::kMaxSide); ++index) {
        const QString list = QString::fromUtf8(QJsonDocument(rows[index].toArray()).toJson(QJsonDocument::Compact));
        lines.emplace_back(rows[index].isString() ? rows[index].toString() : withoutBrackets(list), lineNumber);
    }
    lines = withPlainCells(lines);
    if (lines.empty()) {
        return wrongCellCount(0, {}, lineNumber);
    }
    if (turn) {
        lines.emplace_back(QString::number(playerNumber(*turn)), lineNumber);
    }
    return readGrid(lines);
}

ReadResult<Position> readObservation(const QJsonObject& observation, Size size, int lineNumber) {
    if (!observation.value(u"board").isArray() || !size.isValid()) {
        return Problem{JsonForms::tr("The JSON has no \"board\" list of 4 to 9 rows and columns."), lineNumber};
    }
    const QJsonArray cells = observation.value(u"board").toArray();
    // "mark" is the player who is asked for a move.
    const std::optional<Player> turn = playerOf(observation.value(u"mark"));
    if (cells.at(0).isArray() || cells.at(0).toString().size() >= Size::kMinSide) {
        return readNestedRows(cells, turn, lineNumber);
    }
    if (cells.size() != size.area()) {
        return wrongCellCount(cells.size(), size, lineNumber);
    }
    Grid grid = emptyGrid(size, lineNumber);
    const bool hasTwos = cells.contains(2);
    for (int index = 0; index < size.area(); ++index) {
        if ((!playerOf(cells[index]) && cells[index].toInt(-1) != 0) || (hasTwos && cells[index] == -1)) {
            return Problem{JsonForms::tr("Cell %1 of the board is not 0, 1 or 2.").arg(index + 1), lineNumber};
        }
        grid.rows[index / size.width].cells[index % size.width] = playerOf(cells[index]);
    }
    grid.turn = turn;
    return toPosition(grid);
}

/// Each step shows the board after one more move. Its "action" may be a move that was refused.
ReadResult<Line> readEpisode(const QJsonArray& steps, Size size, int lineNumber) {
    std::optional<Line> line;
    for (qsizetype index = 0; index < steps.size(); ++index) {
        // Only the first agent is sure to be shown the board, and its "mark" is not the turn.
        const QJsonValue board = steps[index].toArray().at(0)[u"observation"][u"board"];
        const ReadResult<Position> next = readObservation({{"board", board}}, size, lineNumber);
        if (!next) {
            return Problem{JsonForms::tr("Step %1: %2").arg(index + 1).arg(next.error().cause), lineNumber};
        }
        line = line.value_or(Line{next->value});
        const Position last = line->end();
        const auto matches = [&](const Position& position) {
            return position.withTurn(next->value.toMove()) == next->value;
        };
        const std::vector<int> legal = last.legalMoves();
        const auto move = std::ranges::find_if(legal, [&](int column) { return matches(last.played(column)); });
        if (move != legal.end()) {
            line->moves.push_back(*move);
        } else if (!matches(last)) {
            return Problem{JsonForms::tr("No single move leads to the board of step %1.").arg(index + 1), lineNumber};
        }
    }
    return Parsed<Line>{line.value_or(Line{})};
}

} // namespace

ReadResult<Line> readJsonForm(const QString& json) {
    // Python prints an observation with single quotes.
    const QByteArray bytes = (json.contains(u'"') ? json : QString(json).replace(u'\'', u'"')).toUtf8();
    const auto lineAt = [&](qsizetype offset) { return static_cast<int>(bytes.left(offset).count('\n')) + 1; };
    QJsonParseError error;
    const QJsonObject whole = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error == QJsonParseError::GarbageAtEnd && bytes.mid(error.offset).contains("\"board\"")) {
        return severalGames(lineAt(error.offset));
    }
    if (error.error != QJsonParseError::NoError) {
        return Problem{JsonForms::tr("The JSON cannot be read (%1).").arg(error.errorString()),
                       lineAt(std::min<qsizetype>(error.offset, bytes.trimmed().size()))};
    }
    const QJsonObject root = whole.value(u"environment").toObject(whole);
    const QJsonObject configuration = root.value(u"configuration").toObject(root);
    if (const int inARow = configuration.value(u"inarow").toInt(4); inARow != 4) {
        return Problem{JsonForms::tr("\"inarow\" is %1, so this is another game: here four in a row win.").arg(inARow),
                       lineAt(bytes.indexOf("\"inarow\""))};
    }
    const Size size{configuration.value(u"columns").toInt(Size{}.width),
                    configuration.value(u"rows").toInt(Size{}.height)};
    if (const QJsonArray steps = root.value(u"steps").toArray(); !steps.isEmpty()) {
        return readEpisode(steps, size, lineAt(bytes.indexOf("\"steps\"")));
    }
    const ReadResult<Position> position = readObservation(root.value(u"observation").toObject(root), size,
                                                          lineAt(std::max<qsizetype>(bytes.indexOf("\"board\""), 0)));
    if (!position) {
        return position.error();
    }
    return Parsed<Line>{Line{position->value}, position->notices};
}

} // namespace parlour::connect4
