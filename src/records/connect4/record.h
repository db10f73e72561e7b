#pragma once

#include "formats/connect4/saved_game.h"
#include "records/common/record_fields.h"

#include <variant>

namespace parlour::connect4 {

/// Connect Four as shared code sees it. A move is a column, and Red has seat 0.
struct Rules {
    using State = Position;
    using Move = int;
    using Details = std::monostate;
    static constexpr auto kGame = "connect4";
    static constexpr int kInviterSeat = 0;

    static Result<Position, QString> apply(const Position& position, int column);
    static int seatToMove(const Position& position) { return seatOf(position.toMove()); }
    static std::optional<Winner> winner(const Position& position);
    static Position viewOf(const Position& position, int /*seat*/) { return position; }
    static GameRecord<Rules> seenBy(const GameRecord<Rules>& record, int seat);
    static QString code(int column) { return QString::number(column + 1); }
    static std::optional<int> moveOf(const QString& code);
    static ReadResult<GameRecord<Rules>> read(const QString& text);
    static QString write(const GameRecord<Rules>& record);
    /// A new game with someone elsewhere, on the board whose size Red brings.
    static Result<GameRecord<Rules>, QString> meet(const std::array<QString, 2>& brought);
    static QString caption(const GameRecord<Rules>& record);
    static QString material(const GameRecord<Rules>& record, int seat);
};

using Record = GameRecord<Rules>;

Participant computerAt(Level level);
/// Nothing for anyone but the computer at a known level.
std::optional<Level> levelOf(const Participant& participant);

/// The whole game of a file, with notices on the fields that did not fit.
Parsed<Record> recordOf(const SavedGame& saved);
/// A game of these moves, shown at their end.
Record recordOf(const Line& line, const Seats& seats);
/// The moves that lead to a node.
Line lineTo(const Record& record, NodeId node);
/// Every line as a move string, the main line first. None for a game without a move.
QStringList moveStringsOf(const Record& record);

} // namespace parlour::connect4
