#include "formats/connect4/several_games.h"

#include "formats/connect4/board_file.h"
#include "formats/connect4/grid.h"
#include "formats/connect4/move_string.h"

#include <QRegularExpression>

#include <algorithm>

namespace parlour::connect4 {
namespace {

constexpr int kMostPastedGames = 100;

struct SeveralGames {
    Q_DECLARE_TR_FUNCTIONS(SeveralGames)
};

/// A line or a paragraph.
struct GamePart {
    QString text;
    int lineNumber = 0;
};

QList<GamePart> partsOf(const QStringList& lines, bool byParagraph) {
    QList<GamePart> parts;
    bool isOpen = false;
    for (int index = 0; index < lines.size(); ++index) {
        const QString line = lines[index].trimmed();
        if (line.startsWith(u'#')) {
            continue;
        }
        if (isOpen && !line.isEmpty()) {
            parts.last().text += u'\n' + line;
        } else if (!line.isEmpty()) {
            parts.append({line, index + 1});
        }
        isOpen = byParagraph && !line.isEmpty();
    }
    return parts;
}

bool isBareMoves(const GamePart& part) {
    static const QRegularExpression digits(R"(^\d++$)");
    return part.text.contains(digits);
}

Parsed<std::vector<Line>> gamesIn(const QList<GamePart>& parts, Size size) {
    const auto someHas = [&](int digit) {
        return std::ranges::any_of(parts, [&](const GamePart& part) {
            return isBareMoves(part) && part.text.contains(QString::number(digit));
        });
    };
    // One program wrote them all, so a game without a 0 counts as the others do.
    const bool countsFromZero = someHas(0) && !someHas(size.width);
    const auto read = [&](const GamePart& part) -> ReadResult<Line> {
        if (countsFromZero && isBareMoves(part)) {
            return readMoveString(part.text, Position(size), 0, 0);
        }
        const ReadResult<SavedGame> game = readBoard(part.text, size);
        return game ? ReadResult<Line>(Parsed<Line>{game->value.line, game->notices}) : game.error();
    };
    Parsed<std::vector<Line>> games{{}};
    if (countsFromZero) {
        games.notices << SeveralGames::tr("The moves contain a 0, so columns were counted from 0.");
    }
    for (const GamePart& part : parts) {
        const ReadResult<Line> game = read(part);
        if (game && !game->value.moves.empty()) {
            games.value.push_back(game->value);
        } else {
            games.notices << SeveralGames::tr("Line %1 was skipped. %2")
                                 .arg(part.lineNumber)
                                 .arg(game ? SeveralGames::tr("It has no moves.") : game.error().cause);
        }
    }
    return games;
}

} // namespace

std::optional<Parsed<std::vector<Line>>> readSeveralGames(const QString& text, Size size) {
    static const QRegularExpression beyondCells("[3-9a-gA-G]");
    const ReadResult<SavedGame> whole = readBoard(text, size);
    if (whole || !whole.error().cause.startsWith(severalGames(0).cause) || !text.contains(beyondCells)) {
        return std::nullopt;
    }
    std::optional<Parsed<std::vector<Line>>> best;
    for (const bool byParagraph : {true, false}) {
        const QList<GamePart> parts = partsOf(text.split(u'\n'), byParagraph);
        if (parts.size() > kMostPastedGames) {
            continue;
        }
        Parsed<std::vector<Line>> games = gamesIn(parts, size);
        const bool isWhole = std::ssize(games.value) == parts.size();
        if (games.value.size() > (best ? best->value.size() : 1)) {
            best = std::move(games);
        }
        if (best && isWhole) {
            break;
        }
    }
    return best;
}

} // namespace parlour::connect4
