#pragma once

#include "engine/common/history.h"
#include "formats/connect4/saved_game.h"

#include <QJsonArray>

namespace parlour::connect4 {

/// The moves of one game, the place in them, and who plays.
class Game {
public:
    Game(const Line& line, const Players& players);
    Game(const SavedGame& saved, const Players& players);

    const Position& position() const { return m_history.current(); }
    const Players& players() const { return m_players; }
    void setPlayers(const Players& players) { m_players = players; }
    /// The person's side, when a person plays the computer.
    std::optional<Player> solePerson() const;

    /// Every move, and those up to the place shown.
    Line wholeLine() const { return {m_history.start(), m_history.moves()}; }
    Line playedLine() const;
    int cursor() const { return m_history.cursor(); }
    SavedGame saved() const;

    bool awaitsPerson() const { return isDecision(position()); }
    /// The computer waits while earlier moves are looked at, unless it is told to go on from there.
    bool awaitsComputer() const;
    void goOnFromHere() { m_goOn = true; }

    void play(int column);
    bool canUndo() const;
    bool canRedo() const { return m_history.canRedo(); }
    void undo();
    void redo();
    void jumpTo(int count);

    /// The lines that Undo can return to, which the board file does not hold.
    QJsonArray branches() const;
    void restoreBranches(const QJsonArray& branches);

private:
    bool isDecision(const Position& position) const;
    auto isUndoStop() const {
        return [this](const Position& position) { return !m_players.includePerson() || isDecision(position); };
    }

    History<Position, int> m_history;
    Players m_players;
    bool m_goOn = false;
};

} // namespace parlour::connect4
