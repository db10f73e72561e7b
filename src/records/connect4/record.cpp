#include "records/connect4/record.h"

#include "formats/connect4/board_file.h"
#include "formats/connect4/move_string.h"
#include "language/common/literals.h"

namespace parlour::connect4 {

Result<Position, QString> Rules::apply(const Position& position, int column) {
    const Result<Position, MoveError> next = tryMove(position, column);
    if (!next) {
        return describe(next.error(), column + 1);
    }
    return *next;
}

std::optional<Winner> Rules::winner(const Position& position) {
    if (const std::optional<Player> player = position.winner()) {
        return winnerIn(seatOf(*player));
    }
    return position.isFull() ? std::optional(Winner::Nobody) : std::nullopt;
}

Record Rules::seenBy(const Record& record, int /*seat*/) {
    return record;
}

std::optional<int> Rules::moveOf(const QString& code) {
    const bool isColumn = code.size() == 1 && code[0] >= u'1' && code[0] <= u'9';
    return isColumn ? std::optional(code[0].digitValue() - 1) : std::nullopt;
}

ReadResult<Record> Rules::read(const QString& text) {
    const ReadResult<SavedGame> saved = readBoard(text);
    if (!saved) {
        return saved.error();
    }
    Parsed<Record> record = recordOf(saved->value);
    record.notices = saved->notices + record.notices;
    record.imported = record.imported || saved->imported;
    return record;
}

QString Rules::write(const Record& record) {
    const std::vector<int> whole = record.tree.movesTo(record.lineEnd);
    return writeGame({lineTo(record, record.current),
                      {whole.begin() + record.tree.depth(record.current), whole.end()},
                      fieldsOf(record)});
}

Result<Record, QString> Rules::meet(const std::array<QString, 2>& brought) {
    const std::optional<Size> size = brought[0].isEmpty() ? Size{} : readSize(brought[0]);
    if (!size) {
        return QCoreApplication::translate("parlour::connect4::Rules", "A board has from 4 to 9 columns and rows.");
    }
    return Record(Position(*size));
}

QString Rules::caption(const Record& record) {
    const QString moves = writeMoveString(record.tree.movesTo(record.tree.lineEnd()));
    // Plain digits are a game from the usual start.
    return record.start() == Position() ? moves : material(record, 0) + u" … "_s + moves;
}

QString Rules::material(const Record& record, int /*seat*/) {
    return u"%1×%2"_s.arg(record.start().width()).arg(record.start().height());
}

Parsed<Record> recordOf(const SavedGame& saved) {
    Line whole = saved.line;
    whole.moves.insert(whole.moves.end(), saved.undone.begin(), saved.undone.end());
    Record record = recordOf(whole, {});
    record.goTo(record.tree.path(record.lineEnd)[saved.line.moves.size()]);
    const QStringList notices = applyFields(record, saved.fields);
    return {std::move(record), notices, !notices.isEmpty()};
}

Record recordOf(const Line& line, const Seats& seats) {
    Record record(line.start, seats);
    for (const int column : line.moves) {
        record.append(column);
    }
    return record;
}

Line lineTo(const Record& record, NodeId node) {
    return {record.start(), record.tree.movesTo(node)};
}

QStringList moveStringsOf(const Record& record) {
    QStringList lines;
    for (const NodeId end : record.tree.lineEnds()) {
        if (end != kRoot) {
            lines << writeMoveString(record.tree.movesTo(end));
        }
    }
    return lines;
}

Participant computerAt(Level level) {
    return Participant::computer(levelKey(level));
}

std::optional<Level> levelOf(const Participant& participant) {
    return participant.isComputer() ? levelNamed(participant.name) : std::nullopt;
}

} // namespace parlour::connect4
