#pragma once

#include "play/match.h"
#include "records/mlstone/record.h"

#include <QTimer>

namespace parlour::mlstone {

using DuelMatch = Match<Duel>;

/// Which step of a match is on the table.
///
/// A whole turn of the computer's enters the match at once, so a save never holds half of one. The table catches up
/// one action at a time, or goes back when a line of the log is chosen.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(const DuelMatch& match);

    /// Shows another match, or the same one anew, from the next follow() on.
    void watch(const DuelMatch& match);
    /// Call it after every change to the match.
    void follow();

    /// A step is the number of actions since the start.
    int presentStep() const { return count(m_path) - 1; }
    int shownStep() const { return m_shownStep; }
    /// The latest step that has been shown.
    int revealedStep() const { return m_catchingUp ? m_shownStep : presentStep(); }
    NodeId nodeAt(int step) const { return at(m_path, step); }
    const State& stateAt(int step) const { return m_match->tree().state(nodeAt(step)); }
    /// The action that leads from `step` to the next.
    const Action& actionAt(int step) const { return m_match->tree().move(nodeAt(step + 1)); }

    /// A creature that is on the table at `step`, with the numbers of its card or token.
    Card printedCard(int step, Side side, const Creature& creature) const;

    bool isCatchingUp() const { return m_catchingUp; }
    bool isLookingBack() const { return m_shownStep < revealedStep(); }
    /// While catching up, the action that is pointed out before it is made.
    std::optional<Action> upcoming() const;

    void lookAt(int step);

signals:
    /// The table has gone on by this one action.
    void stepped(const parlour::mlstone::Action& action);
    /// Another game is on the table.
    void dealt();
    /// Another line of the game is.
    void jumped();
    /// The step shown has changed by itself, or by lookAt().
    void changed();

private:
    void forgetGame();
    void stop();
    void beat();

    const DuelMatch* m_match = nullptr;
    std::vector<NodeId> m_path{kRoot};
    int m_shownStep = 0;
    int m_newMoves = 0;
    bool m_isNewGame = false;
    bool m_catchingUp = false;
    bool m_isPointingOut = false;
    QTimer m_beatTimer;
};

} // namespace parlour::mlstone
