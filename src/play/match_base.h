#pragma once

#include "records/common/game_record.h"

#include <QObject>

namespace parlour {

/// A game in play, for code that serves every game: it checks every move, whoever sent it, asks the seats in turn,
/// and knows when help was used.
class MatchBase : public QObject {
    Q_OBJECT

public:
    /// A sentence on why something was not done; nothing if it was.
    using Refusal = std::optional<QString>;

    const RecordBase& anyRecord() const { return *m_record; }
    const GameHeader& header() const { return m_record->header; }
    const TreeShape& shape() const { return m_record->shape(); }
    NodeId current() const { return m_record->current; }
    /// The line shown, from the root to its end, and how many of its moves are on the board.
    std::vector<NodeId> line() const { return shape().path(m_record->lineEnd); }
    int cursor() const { return shape().depth(current()); }

    // These three are about the node shown; header().winner is the game's result.
    std::optional<Winner> winner() const { return m_record->winnerAt(current()); }
    bool isOver() const { return winner().has_value(); }
    bool isGivenUp() const { return m_record->givenUpAt == current(); }

    int seatToMove() const { return m_record->seatToMoveAt(current()); }
    bool awaitsPerson() const { return isDecision(current()); }
    /// Whether the computer or a program is being asked. They wait while earlier moves are looked at, until goOn().
    bool awaitsSeat() const;
    /// Hints, analysis and undo are off in a game against someone elsewhere, until it has ended.
    bool allowsHelp() const { return header().winner || !header().has(Participant::Kind::Remote); }

    /// A move of `seat`. From an earlier node it starts a side line, which counts as help.
    Refusal playCode(int seat, const QString& code);
    /// Asks the seat that is to move, also at an earlier node or after it has failed.
    void goOn();
    /// No seat is asked while the window shows something else.
    void setPaused(bool paused);
    bool canGiveUp() const { return !header().winner && m_record->moveCount() > 0; }
    void giveUp(int seat);

    /// Undo and redo go to a person's previous and next decision, over the other side's replies.
    bool canUndo() const { return allowsHelp() && previousStop().has_value(); }
    bool canRedo() const { return current() != m_record->lineEnd; }
    void undo();
    void redo();
    /// Looking costs nothing.
    void goTo(NodeId node);

    void promote(NodeId node);
    /// Removes a move and all that follow it. To undo that, keep a copy of the record and revise().
    void remove(NodeId node);
    void setNote(NodeId node, const QString& note);

    /// Replacing a player who has moved counts as help. A game that has ended goes on as a copy, so its result stands.
    void setSeats(const Seats& seats);
    /// Does nothing once the game has ended. Emits changed() only the first time.
    void markAssisted();

    /// Replaces the game with another. One without an id gets one.
    void start(std::unique_ptr<RecordBase> record);
    /// Replaces the record with another of the same game. It is an edit, so it sends no event.
    void revise(std::unique_ptr<RecordBase> record);
    /// The same for a game that went on elsewhere: it tells of the moves and the end that are new.
    void catchUp(std::unique_ptr<RecordBase> record);

    /// With a referee elsewhere, the moves of the person here go there, and come back through catchUp().
    struct Referee {
        std::function<Refusal(const QString& code)> play;
        std::function<void()> giveUp;
    };
    void setReferee(std::optional<Referee> referee) { m_referee = std::move(referee); }

    // For whoever keeps the game, in answer to replaced(). These emit nothing.
    void setClock(Clock clock) { m_clock = std::move(clock); }
    void identify();
    /// Goes on under a new id, as a game with help: the original may have shown how it goes on.
    void becomeCopy();
    /// Joins the game with another record of it. False, and nothing changes, if they are not of one game.
    bool absorb(std::unique_ptr<RecordBase> kept);
    /// The same players under other names.
    void rename(const Seats& seats) { m_record->header.seats = seats; }

signals:
    // The events. Loading and looking back send none of them. changed() follows.
    void moved(parlour::NodeId node);
    /// Once a game at most.
    void ended();
    void seatFailed(int seat, const QString& cause);

    /// Another game has come. changed() follows.
    void replaced();
    void changed();

protected:
    /// Asks nobody until start() or goOn().
    explicit MatchBase(std::unique_ptr<RecordBase> record);

    RecordBase& editableRecord() { return *m_record; }
    /// `answer` takes the codes of the moves, or the cause of a failure.
    using Answer = std::function<void(const Result<QStringList, QString>&)>;
    virtual void askSeat(int seat, const Answer& answer) = 0;
    /// Cancels the question, and forgets the seats too if others may sit there now.
    virtual void cancelSeats(bool forget) = 0;
    QString unknownPlayer(int seat) const;

private:
    bool isDecision(NodeId node) const;
    bool isStop(NodeId node) const;
    std::optional<NodeId> previousStop() const;
    Refusal advance(int seat, const QString& code);
    void receive(int seat, const Result<QStringList, QString>& answer);
    void end(Winner winner);
    void noteHelp();
    void touch();
    void withdrawQuestion(bool forgetSeats = false);
    void settle();

    std::unique_ptr<RecordBase> m_record;
    Clock m_clock = &QDateTime::currentDateTimeUtc;
    std::optional<Referee> m_referee;
    std::optional<NodeId> m_askedAt;
    quint64 m_question = 0;
    bool m_goesOn = false;
    bool m_paused = false;
    bool m_seatFailed = false;
};

} // namespace parlour
