#pragma once

#include "models/common/friends/friend_play.h"

#include <QAction>

namespace parlour {

class GameWindow;
class NewGamePage;

/// Inviting and joining a friend elsewhere, for one game's window. What comes of it is a FriendPlay.
class FriendCommands : public QObject {
    Q_OBJECT

public:
    FriendCommands(GameWindow& window, Terms terms, std::function<std::optional<QString>(int seat)> bring);

    /// Adds the friend's choices to New Game: an invitation, or the next game with the friend who is here.
    void offer(NewGamePage& page);
    void keep(const Appointment& appointment);
    /// Offers to join if a pasted text holds an invitation, and tells whether it does.
    bool takeInvitation(const QString& text);

private:
    bool invite();
    void askToJoin(const QString& text);
    bool mayBegin(const QString& name);

    GameWindow& m_window;
    GameModel& m_model;
    FriendPlay::Hooks m_hooks;
    /// The banner offers it when an invitation no longer works.
    QAction m_invite;
};

} // namespace parlour
