#include "formats/connect4/move_string.h"

#include "language/common/literals.h"
#include "language/common/printable.h"

#include <QRegularExpression>

namespace parlour::connect4 {
namespace {

struct MoveString {
    Q_DECLARE_TR_FUNCTIONS(MoveString)
};

} // namespace

ReadResult<Line> readMoveString(const QString& digits, const Position& start, int lineNumber,
                                std::optional<int> firstColumn) {
    Parsed<Line> parsed{Line{start}};
    const int first = firstColumn.value_or(digits.contains(u'0') ? 0 : 1);
    if (first == 0 && !firstColumn) {
        parsed.notices << MoveString::tr("The moves contain a 0, so columns were counted from 0.");
    }
    Position position = start;
    for (const QChar digit : digits) {
        if (digit < u'0' || digit > u'9') {
            return Problem{MoveString::tr("\"%1\" is not a column number.").arg(printable(digit)), lineNumber};
        }
        const int number = digit.digitValue();
        const Result<Position, MoveError> next = tryMove(position, number - first);
        if (!next) {
            return Problem{MoveString::tr("Move %1 cannot be played. %2")
                               .arg(parsed.value.moves.size() + 1)
                               .arg(describe(next.error(), number)),
                           lineNumber};
        }
        position = *next;
        parsed.value.moves.push_back(number - first);
    }
    return parsed;
}

QString writeMoveString(const std::vector<int>& moves) {
    QString digits;
    for (const int column : moves) {
        digits += QString::number(column + 1);
    }
    return digits;
}

std::optional<Size> readSize(const QString& text) {
    static const QRegularExpression pattern(R"(^(\d)[xX×](\d)$)");
    const QRegularExpressionMatch match = pattern.match(text);
    const Size size{match.captured(1).toInt(), match.captured(2).toInt()};
    return size.isValid() ? std::optional(size) : std::nullopt;
}

QString sizeText(Size size) {
    return u"%1x%2"_s.arg(size.width).arg(size.height);
}

QString describe(MoveError error, qint64 number) {
    switch (error) {
    case MoveError::NoSuchColumn:
        return MoveString::tr("The board has no column %1.").arg(number);
    case MoveError::ColumnFull:
        return MoveString::tr("Column %1 is full.").arg(number);
    case MoveError::GameOver:
        break;
    }
    return MoveString::tr("The game is already over.");
}

} // namespace parlour::connect4
