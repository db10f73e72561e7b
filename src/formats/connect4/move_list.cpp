#include "formats/connect4/move_list.h"

#include "formats/connect4/grid.h"
#include "formats/connect4/move_string.h"
#include "language/common/literals.h"
#include "language/common/printable.h"

#include <QRegularExpression>

#include <algorithm>
#include <cstdlib>

namespace parlour::connect4 {
namespace {

struct MoveList {
    Q_DECLARE_TR_FUNCTIONS(MoveList)
};

/// A game of 81 moves, with numbers and remarks, is far shorter.
constexpr int kLongestList = 4000;

bool isLink(const BoardLine& line) {
    static const QRegularExpression link(R"([?&#]pos=|^https?://)", QRegularExpression::CaseInsensitiveOption);
    return line.text().contains(link);
}

/// The text without a label before the moves or a result after them.
QString bareMoves(const BoardLine& line) {
    static const QRegularExpression around(
        R"(^(?:moves|move ?list)\s*[:=]\s*|(?:^|[\s,;]+)(?:\d+\.\s*)?(?:1-0|0-1|1/2-1/2|½-½|\*|resigns?|draw)$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression hyphenated(R"(^\d(?:-\d){2,}$)");
    QString text = line.text().left(kLongestList).remove(around);
    return text.contains(hyphenated) ? text.replace(u'-', u' ') : text;
}

QStringList wordsOf(const QString& text) {
    static const QRegularExpression gap(R"([\s,;"]+)", QRegularExpression::UseUnicodePropertiesOption);
    return text.split(gap, Qt::SkipEmptyParts);
}

ReadResult<Line> readLink(const BoardLine& line, Size size) {
    static const QRegularExpression moves(R"([?&#]pos=([^\s&#)>\]".,]*))", QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = moves.match(line.text());
    if (!match.hasMatch()) {
        return Problem{MoveList::tr("The link has no moves after \"pos=\", and links are never fetched."),
                       line.number()};
    }
    if (line.text().count(moves) > 1) {
        return severalGames(line.number());
    }
    for (const QString& character : charactersOf(match.captured(1).left(kLongestList))) {
        if (!character.front().isDigit()) {
            return Problem{MoveList::tr("\"%1\" is not a column number.").arg(printable(character)), line.number()};
        }
    }
    return readMoveString(match.captured(1), Position(size), line.number());
}

bool canBeScore(QString word, Size size, qsizetype moves) {
    bool isNumber = false;
    const qint64 score = word.replace(u'−', u'-').toInt(&isNumber);
    // The quickest win takes four discs.
    return isNumber &&
           std::abs(score) <= std::min<qsizetype>(((size.area() + 1) / 2) - 3, (size.area() + 2 - moves) / 2);
}

struct ListedMove {
    QString word; ///< `4`, `d` or `d1`.
    int lineNumber;
};

Result<std::vector<ListedMove>, Problem> listedMoves(const BoardLines& lines) {
    static const QRegularExpression part(R"((\d+)[.):]+|([a-z]\d*)|(\d+))", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression cell("[a-z]", QRegularExpression::CaseInsensitiveOption);
    std::vector<ListedMove> moves;
    int expected = 1;
    for (const BoardLine& line : lines) {
        const QString text = bareMoves(line);
        const bool hasCells = text.contains(cell);
        for (const QRegularExpressionMatch& match : part.globalMatch(text)) {
            const bool isNumber = match.hasCaptured(1) || (hasCells && match.hasCaptured(3));
            const int number = match.captured(match.lastCapturedIndex()).toInt();
            if (!isNumber) {
                moves.push_back({match.captured(), line.number()});
            } else if (number == 1 && expected > 1) {
                return severalGames(line.number());
            } else if (number != expected++) {
                return Problem{MoveList::tr("The moves are out of order: number %1 stands where %2 should.")
                                   .arg(number)
                                   .arg(expected - 1),
                               line.number()};
            }
        }
    }
    return moves;
}

std::optional<Problem> misplaced(const ListedMove& move, const Position& position, int column) {
    const int landing = position.landingCell(column).row + 1;
    if (move.word.size() == 1 || move.word.front().isDigit() || move.word.mid(1).toInt() == landing) {
        return std::nullopt;
    }
    return Problem{
        MoveList::tr("Move %1 is %2, but a disc in that column lands on %3.")
            .arg(QString::number(position.discCount() + 1), move.word, move.word.front() + QString::number(landing)),
        move.lineNumber};
}

} // namespace

bool isMoveRecord(const BoardLine& line) {
    static const QRegularExpression numbers(R"(^[0-9]++(?:[\s,;"]++[-+−]?[0-9]++(?:\.[0-9]++)?)*+$)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    return isLink(line) || bareMoves(line).contains(numbers);
}

ReadResult<Line> readMoveRecord(const BoardLine& line, Size size) {
    if (isLink(line)) {
        return readLink(line, size);
    }
    const QStringList words = wordsOf(bareMoves(line));
    // After one move the score lies between -2 and 2, so `4 5` is two moves.
    const bool mayBeScore = words.size() == 2 && words[1].toInt() <= 2;
    if (words.join(QString()).size() == words.size() && !mayBeScore) {
        return readMoveString(words.join(QString()), Position(size), line.number());
    }
    if (words.size() > 2 && words.front().size() == 1) {
        const auto odd = std::ranges::find_if(words, [](const QString& word) { return word.size() > 1; });
        return Problem{MoveList::tr("The board has no column %1.").arg(*odd), line.number()};
    }
    ReadResult<Line> game = readMoveString(words.front(), Position(size), line.number());
    for (qsizetype index = 1; game && index < words.size(); ++index) {
        if (index > 1 || !canBeScore(words[index], size, words.front().size())) {
            return Problem{MoveList::tr("%1 follows a gap in the moves. Write them with no gaps (4455), or with a gap "
                                        "after each (4 4 5 5). Only a solver’s score may stand after them.")
                               .arg(printable(words[index].left(Size{}.area()))),
                           line.number()};
        }
    }
    if (game && words.size() == 2 && words.join(QString()).size() == 2) {
        game->notices << MoveList::tr("The second number was read as a score, not as a move.");
    }
    return game;
}

bool isListedMoves(const BoardLine& line) {
    static const QRegularExpression listed(
        R"(^(?:\d|(?:\d{1,2}[.):]++\s*+(?:(?:[a-z]\d{0,2}|\d\d?)(?![\w.):])[!?+#]*+[\s,;"-]*+){1,2})++)"
        R"(|(?:(?:\d{1,2}[\s,;".)]++)?[a-i]\d\d?(?!\d)[!?+#]*+[\s,;"-]*+)++)$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression decimals(R"(^(?:\d\.0++[\s,;"]*+){3})");
    const QString text = bareMoves(line);
    return text.contains(listed) && !text.contains(decimals);
}

ReadResult<Line> readListedMoves(const BoardLines& lines, Size size) {
    const Result<std::vector<ListedMove>, Problem> moves = listedMoves(lines);
    if (!moves) {
        return moves.error();
    }
    Parsed<Line> game{Line{Position(size)}};
    const int firstColumn = std::ranges::count(*moves, u"0"_s, &ListedMove::word) > 0 ? 0 : 1;
    if (firstColumn == 0) {
        game.notices << MoveList::tr("The moves contain a 0, so columns were counted from 0.");
    }
    Position position(size);
    for (const ListedMove& move : *moves) {
        const QChar first = move.word.front().toLower();
        const int column = first.isDigit() ? move.word.toInt() - firstColumn : first.unicode() - u'a';
        const Result<Position, MoveError> next = tryMove(position, column);
        if (!next) {
            return Problem{MoveList::tr("Move %1 (%2) cannot be played. %3")
                               .arg(QString::number(position.discCount() + 1), move.word,
                                    describe(next.error(), column + firstColumn)),
                           move.lineNumber};
        }
        if (const std::optional<Problem> problem = misplaced(move, position, column)) {
            return *problem;
        }
        position = *next;
        game.value.moves.push_back(column);
    }
    return game;
}

} // namespace parlour::connect4
