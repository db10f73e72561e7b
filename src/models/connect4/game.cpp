#include "models/connect4/game.h"

#include "formats/connect4/move_string.h"

#include <QJsonObject>

namespace parlour::connect4 {

Game::Game(const Line& line, const Players& players) : m_history(line.start), m_players(players) {
    for (const int column : line.moves) {
        play(column);
    }
}

Game::Game(const SavedGame& saved, const Players& players) : Game(saved.line, players) {
    for (const int column : saved.undone) {
        play(column);
    }
    jumpTo(static_cast<int>(saved.line.moves.size()));
}

std::optional<Player> Game::solePerson() const {
    if (m_players.isPerson(Player::One) == m_players.isPerson(Player::Two)) {
        return std::nullopt;
    }
    return m_players.isPerson(Player::One) ? Player::One : Player::Two;
}

Line Game::playedLine() const {
    return {m_history.start(), {m_history.played().begin(), m_history.played().end()}};
}

SavedGame Game::saved() const {
    return {playedLine(), {m_history.moves().begin() + cursor(), m_history.moves().end()}, m_players};
}

bool Game::awaitsComputer() const {
    return !position().isOver() && !awaitsPerson() && (m_goOn || !canRedo());
}

void Game::play(int column) {
    m_history.branch(column, position().played(column));
    m_goOn = false;
}

bool Game::canUndo() const {
    return m_history.canUndoTo(isUndoStop());
}

void Game::undo() {
    m_history.undoTo(isUndoStop());
    m_goOn = false;
}

void Game::redo() {
    m_history.redoTo(isUndoStop());
    m_goOn = false;
}

void Game::jumpTo(int count) {
    m_history.jumpTo(count);
    m_goOn = false;
}

bool Game::isDecision(const Position& position) const {
    return !position.isOver() && m_players.isPerson(position.toMove());
}

QJsonArray Game::branches() const {
    QJsonArray branches;
    History<Position, int> walk = m_history;
    walk.jumpTo(walk.size());
    while (walk.canUndo()) {
        const std::vector<int> moves = walk.moves();
        walk.undo();
        if (walk.moves() != moves) {
            branches.prepend(
                QJsonObject{{"fork", walk.cursor()}, {"moves", writeMoveString(moves).mid(walk.cursor())}});
        }
    }
    branches.prepend(QJsonObject{{"fork", 0}, {"moves", writeMoveString(walk.moves())}});
    return branches;
}

void Game::restoreBranches(const QJsonArray& branches) {
    Game rebuilt(Line{m_history.start()}, m_players);
    for (const auto& value : branches) {
        const QJsonObject branch = value.toObject();
        rebuilt.jumpTo(branch["fork"].toInt());
        const ReadResult<Line> line = readMoveString(branch["moves"].toString(), rebuilt.position(), 0);
        if (!line) {
            return;
        }
        for (const int column : line->value.moves) {
            rebuilt.play(column);
        }
    }
    if (rebuilt.wholeLine() == wholeLine()) {
        rebuilt.jumpTo(cursor());
        *this = rebuilt;
    }
}

} // namespace parlour::connect4
