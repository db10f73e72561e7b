#include "cli/connect4/batch.h"

#include "formats/common/text_file.h"
#include "formats/connect4/move_string.h"

#include <algorithm>

namespace parlour::connect4 {
namespace {

constexpr qint64 kMaxBatchBytes = 16 * kMebibyte;

QString firstWord(QStringView line) {
    const auto isBreak = [](QChar character) { return character.isSpace() || character == u',' || character == u';'; };
    line = line.trimmed();
    return QStringView(line.begin(), std::find_if(line.begin(), line.end(), isBreak)).toString();
}

ReadResult<Position> readPosition(const QString& moves, Size size, int lineNumber) {
    const ReadResult<Line> line = readMoveString(moves, Position(size), lineNumber);
    if (!line) {
        return line.error();
    }
    Parsed<Position> position{line->value.end()};
    if (position.value.isOver()) {
        return Problem{describe(MoveError::GameOver, 0), lineNumber};
    }
    for (const QString& notice : line->notices) {
        position.notices << Problem{notice, lineNumber}.describe();
    }
    return position;
}

std::optional<QString> positionScore(const Position& position, Adviser& adviser) {
    const std::optional<int> score = adviser.score(position);
    return score ? std::optional(QString::number(*score)) : std::nullopt;
}

std::optional<QString> columnScores(const Position& position, Adviser& adviser) {
    QStringList scores(position.width(), "-");
    for (const int column : position.legalMoves()) {
        const std::optional<int> score = adviser.score(position, column);
        if (!score) {
            return std::nullopt;
        }
        scores[column] = QString::number(*score);
    }
    return scores.join(u' ');
}

} // namespace

ExitStatus runBatch(const Batch& batch, Adviser& adviser, Console& console) {
    const std::optional<QString> text = console.readInput(batch.path, kMaxBatchBytes);
    if (!text) {
        return ExitStatus::BadInput;
    }
    ExitStatus status = ExitStatus::Success;
    int lineNumber = 0;
    for (const QStringView line : qTokenize(*text, u'\n')) {
        ++lineNumber;
        const QString moves = firstWord(line);
        if (moves.isEmpty() || moves.startsWith(u'#')) {
            continue;
        }
        const std::optional<Position> position =
            console.accept(batch.path, readPosition(moves, batch.size, lineNumber));
        if (!position) {
            status = ExitStatus::BadInput;
            continue;
        }
        const auto scores = batch.everyColumn ? columnScores(*position, adviser) : positionScore(*position, adviser);
        if (!scores) {
            return ExitStatus::BadInput;
        }
        console.print(moves + u' ' + *scores);
    }
    return status;
}

} // namespace parlour::connect4
