#include "formats/connect4/board_file.h"

#include "formats/connect4/annotations.h"
#include "formats/connect4/data_forms.h"
#include "formats/connect4/grid.h"
#include "formats/connect4/grid_reader.h"
#include "formats/connect4/move_string.h"

#include <QRegularExpression>

#include <algorithm>

namespace parlour::connect4 {
namespace {

struct BoardFile {
    Q_DECLARE_TR_FUNCTIONS(BoardFile)
};

/// Far more than any board with its titles and borders has. It bounds the work and the notices.
constexpr std::size_t kMostLines = 100;

struct Contents {
    std::vector<BoardLine> lines;
    Annotations annotations;
};

Contents split(const QString& text) {
    Contents contents;
    int number = 0;
    for (const QStringView raw : qTokenize(text, u'\n')) {
        ++number;
        BoardLine line(raw.toString(), number);
        if (line.text().startsWith(u'#')) {
            contents.annotations.add(line.text().mid(1), number);
        } else if (!line.text().isEmpty() && contents.lines.size() <= kMostLines) {
            contents.lines.push_back(std::move(line));
        }
    }
    return contents;
}

/// The moves of a line such as `4453` or `4453 -2`; empty for any other line.
QString movesOf(const BoardLine& line) {
    static const QRegularExpression pattern(R"(^([0-9]++)(?:[\s,;"]++[-+−]?[0-9]{1,2})?$)");
    return pattern.match(line.text()).captured(1);
}

/// The only line that holds a whole position, if the others are mere titles.
const BoardLine* soleRecord(const std::vector<BoardLine>& lines) {
    const auto isRecord = [](const BoardLine& line) { return !movesOf(line).isEmpty() || isUciRow(line); };
    const auto isTitle = [](const BoardLine& line) {
        return !line.isAllCells() && !line.looksLikeTurn() &&
               std::ranges::any_of(line.symbols(), [](QChar symbol) { return symbol.isLetter(); });
    };
    const auto record = std::ranges::find_if(lines, isRecord);
    const bool isSole = record != lines.end() && std::ranges::all_of(lines, [&](const BoardLine& line) {
                            return &line == &*record || (isTitle(line) && !isRecord(line));
                        });
    return isSole ? &*record : nullptr;
}

/// In a foreign form, an unusual size may mean that a row was lost or gained.
QStringList noticesOf(const Parsed<Position>& position, bool isForeign) {
    QStringList notices = position.notices;
    if (const Size size = position.value.size(); isForeign && size != Size{}) {
        notices << BoardFile::tr("The board's size is %1x%2, not the usual 7x6.").arg(size.width).arg(size.height);
    }
    return notices;
}

ReadResult<SavedGame> withoutHistory(const ReadResult<Position>& position) {
    if (!position) {
        return position.error();
    }
    return Parsed<SavedGame>{SavedGame{Line{position->value}}, noticesOf(*position, true), true};
}

ReadResult<SavedGame> readRecord(const BoardLine& record, Size size) {
    if (isUciRow(record)) {
        return withoutHistory(readUciRow(record));
    }
    const ReadResult<Line> line = readMoveString(movesOf(record), Position(size), record.number());
    if (!line) {
        return line.error();
    }
    return Parsed<SavedGame>{SavedGame{line->value}, noticesOf({line->value.start, line->notices}, true), true};
}

ReadResult<SavedGame> readLines(const Contents& contents, Size size) {
    if (const BoardLine* record = soleRecord(contents.lines)) {
        ReadResult<SavedGame> game = readRecord(*record, size);
        for (const BoardLine& line : contents.lines) {
            if (game && &line != record) {
                game->notices << line.skippedNotice();
            }
        }
        return game;
    }
    if (contents.lines.size() > kMostLines || std::ranges::count_if(contents.lines, isUciRow) > 1) {
        return Problem{BoardFile::tr("There are too many lines for one board."), contents.lines.back().number()};
    }
    const ReadResult<Position> position = readGrid(contents.lines);
    if (!position) {
        return position.error();
    }
    Parsed<SavedGame> game = contents.annotations.gameEndingIn(position->value);
    game.notices = noticesOf(*position, position->imported) + game.notices;
    game.imported = game.imported || position->imported || contents.annotations.includeRemarks();
    return game;
}

} // namespace

ReadResult<SavedGame> readBoard(const QString& text, Size size) {
    if (text.size() > kMaxBoardBytes) {
        return tooLarge(kMaxBoardBytes);
    }
    const Contents contents = split(text);
    if (const std::optional<Problem> problem = contents.annotations.versionProblem()) {
        return *problem;
    }
    if (contents.lines.empty()) {
        return Problem{BoardFile::tr("There is no board: the text is empty, or all comments.")};
    }
    if (contents.lines.front().text().startsWith(u'{')) {
        return withoutHistory(readConnectX(text));
    }
    const ReadResult<Size> named = contents.annotations.sizeOr(size);
    return named ? readLines(contents, named->value) : named.error();
}

QString writeBoard(const Position& position) {
    return writeRows(position).join(u'\n') + u'\n' + QString::number(playerNumber(position.toMove())) + u'\n';
}

QString writeMoves(const Line& line) {
    if (line.start != Position(line.start.size())) {
        return writeGame({line});
    }
    const QString moves = writeMoveString(line.moves);
    return line.start.size() == Size{} ? moves : moves + u'\n' + Annotations::writeSize(line.start.size()) + u'\n';
}

QString writeGame(const SavedGame& game) {
    return writeBoard(game.line.end()) + Annotations::write(game).join(u'\n') + u'\n';
}

} // namespace parlour::connect4
