#include "formats/connect4/annotations.h"

#include "formats/connect4/drawn/grid_reader.h"
#include "formats/connect4/grid.h"
#include "formats/connect4/move_string.h"

namespace parlour::connect4 {
namespace {

struct BoardComments {
    Q_DECLARE_TR_FUNCTIONS(BoardComments)
};

constexpr int kVersion = 2;
constexpr auto kVersionKey = "parlour-connect4";
constexpr auto kMovesKey = "moves";
constexpr auto kStartKey = "start";
constexpr auto kUndoneKey = "undone";
constexpr auto kPlayersKey = "players";
// Not plain "size", which other programs' comments may give with the rows first.
constexpr auto kSizeKey = "parlour-size";

/// Version 1 had one comment for both seats. Empty if it names anyone unknown.
Fields readPlayers(const QString& text) {
    const QStringList keys = text.toLower().split(u' ', Qt::SkipEmptyParts);
    Fields seats;
    for (const QString& key : keys) {
        if (keys.size() != 2 || (key != u"person" && !levelNamed(key))) {
            return {};
        }
        seats.append({seats.isEmpty() ? "first" : "second", key == u"person" ? key : "computer " + key});
    }
    return seats;
}

/// The rows and the turn, with slashes between them.
std::optional<Position> readStart(const QString& text) {
    constexpr int kLongestStart = 200;
    std::vector<BoardLine> lines;
    for (const QString& part : text.left(kLongestStart).split(u'/')) {
        lines.emplace_back(part, 0);
    }
    const ReadResult<Position> start = readGrid(lines);
    return start && !start->imported ? std::optional(start->value) : std::nullopt;
}

} // namespace

void Annotations::add(const QString& comment, int lineNumber) {
    const qsizetype colon = comment.indexOf(u':');
    const QString key = comment.left(colon).trimmed().toLower();
    if (colon >= 0 && isFieldKey(key)) {
        m_fields.append({key, comment.mid(colon + 1).trimmed()});
        return;
    }
    static const QStringList known{kVersionKey, kMovesKey, kStartKey, kUndoneKey, kPlayersKey, kSizeKey};
    if (colon < 0 || !known.contains(key) || m_values.contains(key)) {
        m_includeRemarks = true;
        return;
    }
    m_values[key] = comment.mid(colon + 1).trimmed();
    m_lineNumbers[key] = lineNumber;
}

bool Annotations::hasFields() const {
    // In anyone else's file, "# note: ..." is a remark.
    return m_values.value(kVersionKey).toDouble() >= 2;
}

bool Annotations::includeRemarks() const {
    return m_includeRemarks || (!m_fields.isEmpty() && !hasFields());
}

std::optional<Problem> Annotations::versionProblem() const {
    if (m_values.value(kVersionKey).toDouble() > kVersion) {
        return Problem::fromNewerVersion(m_lineNumbers[kVersionKey]);
    }
    return std::nullopt;
}

ReadResult<Size> Annotations::sizeOr(Size usual) const {
    const std::optional<Size> size = m_values.contains(kSizeKey) ? readSize(m_values[kSizeKey]) : usual;
    if (!size) {
        return Problem{BoardComments::tr("The size must be a width and a height from 4 to 9, such as 7x6."),
                       m_lineNumbers[kSizeKey]};
    }
    return Parsed<Size>{*size};
}

Parsed<SavedGame> Annotations::gameEndingIn(const Position& position) const {
    Parsed<SavedGame> parsed{SavedGame{Line{position}}};
    const std::optional<Line> line = lineEndingIn(position);
    const ReadResult<Line> undone = readMoveString(m_values.value(kUndoneKey), position, 0);
    parsed.value.fields = hasFields() ? m_fields : Fields();
    if (line) {
        parsed.value.line = *line;
    }
    if (line && undone) {
        parsed.value.undone = undone->value.moves;
    } else {
        // This is no longer the game that the id, the result, the lines and the notes speak of.
        parsed.value.fields.removeIf(
            [](const Field& field) { return field.first != u"first" && field.first != u"second"; });
        parsed.notices << BoardComments::tr("The history of moves in the comments does not fit the board. "
                                            "The board stands as it is.");
    }
    if (m_values.contains(kPlayersKey) && !parsed.value.namesPlayers()) {
        parsed.value.fields += readPlayers(m_values[kPlayersKey]);
        if (!parsed.value.namesPlayers()) {
            parsed.notices << BoardComments::tr("The players named in the comments are not known and were ignored.");
        }
    }
    parsed.imported = !parsed.notices.isEmpty();
    return parsed;
}

std::optional<Line> Annotations::lineEndingIn(const Position& position) const {
    const QString moves = m_values.value(kMovesKey).remove(u' ');
    if (moves.isEmpty()) {
        return Line{position};
    }
    const Player starter = moves.size() % 2 == 0 ? position.toMove() : opponent(position.toMove());
    const std::optional<Position> start =
        m_values.contains(kStartKey) ? readStart(m_values[kStartKey]) : Position(position.size(), starter);
    if (!start) {
        return std::nullopt;
    }
    const ReadResult<Line> line = readMoveString(moves, *start, 0);
    return line && line->value.end() == position ? std::optional(line->value) : std::nullopt;
}

QStringList Annotations::write(const SavedGame& game) {
    QStringList comments;
    const auto put = [&](const QString& key, const QString& value) {
        if (!value.isEmpty()) {
            comments << "# " + key + ": " + value;
        }
    };
    const Position& start = game.line.start;
    put(kMovesKey, writeMoveString(game.line.moves));
    if (start.discCount() > 0 && !game.line.moves.empty()) {
        put(kStartKey, (writeRows(start) << QString::number(playerNumber(start.toMove()))).join(u'/'));
    }
    put(kUndoneKey, writeMoveString(game.undone));
    for (const auto& [key, value] : game.fields) {
        comments << "# " + key + ": " + value;
    }
    // A mere line of moves still opens in the first release.
    put(kVersionKey, QString::number(game.fields.isEmpty() ? 1 : kVersion));
    return comments;
}

QString Annotations::writeSize(Size size) {
    return QStringLiteral("# %1: %2x%3").arg(kSizeKey).arg(size.width).arg(size.height);
}

} // namespace parlour::connect4
