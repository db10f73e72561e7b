#pragma once

#include "engine/connect4/repertoire/repertoire.h"
#include "language/common/literals.h"
#include "models/connect4/board_activity.h"
#include "models/connect4/coach/reviewer.h"
#include "models/connect4/computer_seat.h"
#include "models/connect4/last_choices.h"
#include "play/match.h"
#include "records/connect4/record.h"

namespace parlour::connect4 {

/// The kind of attempt, as it is stored, of an answer in Beat Perfect.
constexpr auto kCourseAttempts = "connect4/course";

using Game = Match<Rules>;

/// The game itself. It waits while another activity is shown.
class Playing : public BoardActivity {
    Q_OBJECT

public:
    Playing(Game& game, Computer& computer, const Reviewer& reviewer, const Profile& profile);

    /// The line shown, up to its end.
    Line wholeLine() const { return lineTo(m_game.record(), m_game.record().lineEnd); }
    /// The review of the last move shown, if it calls that move an error.
    std::optional<MoveReview> errorShown() const;
    /// Where a person who had Red, and has begun the course, left the repertoire on the line shown, while that is
    /// reviewed.
    std::optional<Departure> departure() const;

    /// Plays the column. Unless the game has ended before, its line becomes the game, and the old one a side line.
    void playOn(int column);
    /// The game must be over at the move shown.
    Prompt ofEnd() const;

    QString kind() const override { return u"game"_s; }
    Role role() const override { return Role::Play; }
    Line line() const override { return lineTo(m_game.record(), m_game.current()); }
    Prompt prompt() const override;
    Marks marks() const override;
    /// In a review, either side's moves can be tried.
    bool awaitsMove() const override { return m_game.awaitsPerson() || (m_reviewer.isOn() && canHint()); }
    void play(int column) override;
    bool canUndo() const override { return m_game.canUndo(); }
    bool canRedo() const override { return m_game.canRedo(); }
    void undo() override;
    void redo() override { m_game.redo(); }
    bool canHint() const override { return !m_game.isOver() && !m_game.awaitsSeat() && m_game.allowsHelp(); }
    bool work() override { return m_computer.work(); }

signals:
    void refused(const QString& reason);

private:
    bool addMove(int column);
    /// Says that the line shown is not the game as played, and offers the way back.
    void addSideLine(Prompt& prompt) const;
    /// Empty unless the move shown left the repertoire.
    QString departureSentence() const;
    /// Empty unless the opponent is Perfect, on a board where it cannot always be exact.
    QString exactnessSentence() const;
    Prompt ofTurn() const;
    /// The seat of the one person here, unless the other is a person too.
    std::optional<int> you() const { return m_game.header().solePerson(); }
    QString nameOf(int seat) const;

    Game& m_game;
    Computer& m_computer;
    const Reviewer& m_reviewer;
    const Profile& m_profile;
    std::optional<NodeId> m_takenBackTo;
};

} // namespace parlour::connect4
