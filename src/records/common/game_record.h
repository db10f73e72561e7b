#pragma once

#include "engine/common/game_tree.h"
#include "formats/common/parsed.h"
#include "records/common/game_header.h"

#include <memory>

namespace parlour {

/// A whole game as a file holds it, for code that serves every game. Moves pass through here as codes.
class RecordBase {
public:
    GameHeader header;
    NodeId current = kRoot;
    NodeId lineEnd = kRoot; ///< The end of the line shown, which Redo follows.
    std::optional<NodeId> givenUpAt;

    virtual ~RecordBase() = default;

    /// Shows `node`, and stays on the line shown if that passes through it.
    void goTo(NodeId node);
    /// How the game stands at `node`, by its rules or by giving up. Nothing while it is open.
    std::optional<Winner> winnerAt(NodeId node) const;
    /// The length of the main line.
    int moveCount() const { return shape().depth(shape().lineEnd()); }
    bool hasNotes() const;
    /// Adds the lines and notes of another record of this game, and gives the node here of each node there. Where
    /// both have a note, both texts stay.
    std::optional<std::vector<NodeId>> graft(const RecordBase& other);

    /// "connect4", "hangman" or "mlstone".
    virtual QString game() const = 0;
    virtual const TreeShape& shape() const = 0;
    virtual TreeShape& shape() = 0;
    virtual int seatToMoveAt(NodeId node) const = 0;
    virtual QString codeAt(NodeId node) const = 0;
    /// The node after a move, or a sentence on why it is illegal.
    virtual Result<NodeId, QString> addCode(NodeId from, const QString& code) = 0;

    /// The game's file. An unchanged game gives the same text.
    virtual QString text() const = 0;
    /// The same without what mere looking changes.
    QString contentText() const;
    /// The file of the game as `seat` may see it.
    virtual QString textSeenBy(int seat) const = 0;
    virtual QString caption() const = 0;
    virtual QString material(int seat) const = 0;

    virtual std::unique_ptr<RecordBase> clone() const = 0;
    /// Another record of this kind of game; null if `text` is none.
    virtual std::unique_ptr<RecordBase> parse(const QString& text) const = 0;

protected:
    RecordBase() = default;
    RecordBase(const RecordBase&) = default;
    RecordBase& operator=(const RecordBase&) = default;

    virtual std::optional<Winner> winnerByRules(NodeId node) const = 0;
    virtual bool hasStartOf(const RecordBase& other) const = 0;
    static QString noSuchMove(const QString& code);
};

/// A record with its game's types. `Rules` is all that shared code knows of a game:
///
///     using State, Move;                              both copyable, with ==
///     using Details;                                  what else its file holds, such as a seed or a clue
///     static constexpr auto kGame = "counting";
///     Result<State, QString> apply(state, move)       or a sentence on why not
///     int seatToMove(state)
///     std::optional<Winner> winner(state)
///     State viewOf(state, seat)                       without what that seat may not see
///     GameRecord seenBy(record, seat)                 the same for a whole game, whose moves still replay
///     QString code(move)                              one line, without commas
///     std::optional<Move> moveOf(code)
///     ReadResult<GameRecord> read(text)
///     QString write(record)
///     QString caption(record)                         a few words to find the game by, which spoil nothing
///     QString material(record, seat)                  the key of that seat's list, deck or board, for statistics
///
/// tests/support/counting_game.h is the smallest example.
template <class Rules>
class GameRecord final : public RecordBase {
public:
    using State = typename Rules::State;
    using Move = typename Rules::Move;
    using Details = typename Rules::Details;

    GameTree<State, Move> tree;
    Details details;

    explicit GameRecord(State start, const Seats& seats = {}, Details extra = {})
        : tree(std::move(start)), details(std::move(extra)) {
        header.seats = seats;
    }

    const State& start() const { return tree.state(kRoot); }
    const State& state() const { return tree.state(current); }

    Result<NodeId, QString> add(NodeId from, const Move& move) {
        auto next = Rules::apply(tree.state(from), move);
        if (!next) {
            return next.error();
        }
        return tree.add(from, move, std::move(next).value());
    }

    /// Adds a move at the node shown and goes there, or says why not. For building records; a match plays games.
    std::optional<QString> append(const Move& move) {
        const auto node = add(current, move);
        if (!node) {
            return node.error();
        }
        goTo(*node);
        return std::nullopt;
    }

    QString game() const override { return Rules::kGame; }
    const TreeShape& shape() const override { return tree; }
    TreeShape& shape() override { return tree; }
    int seatToMoveAt(NodeId node) const override { return Rules::seatToMove(tree.state(node)); }
    QString codeAt(NodeId node) const override { return Rules::code(tree.move(node)); }
    Result<NodeId, QString> addCode(NodeId from, const QString& code) override {
        const std::optional<Move> move = Rules::moveOf(code);
        return move ? add(from, *move) : noSuchMove(code);
    }
    QString text() const override { return Rules::write(*this); }
    QString textSeenBy(int seat) const override { return Rules::write(Rules::seenBy(*this, seat)); }
    QString caption() const override { return Rules::caption(*this); }
    QString material(int seat) const override { return Rules::material(*this, seat); }
    std::unique_ptr<RecordBase> clone() const override { return std::make_unique<GameRecord>(*this); }
    std::unique_ptr<RecordBase> parse(const QString& text) const override { return read(text); }

    static std::unique_ptr<RecordBase> read(const QString& text) {
        auto parsed = Rules::read(text);
        return parsed ? std::make_unique<GameRecord>(std::move(parsed->value)) : nullptr;
    }

private:
    std::optional<Winner> winnerByRules(NodeId node) const override { return Rules::winner(tree.state(node)); }
    bool hasStartOf(const RecordBase& other) const override {
        return start() == static_cast<const GameRecord&>(other).start();
    }
};

} // namespace parlour
