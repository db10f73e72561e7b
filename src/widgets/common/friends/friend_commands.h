#pragma once

#include "network/meeting.h"

#include <QAction>

namespace parlour {

class FriendBar;
class GameWindow;

/// Inviting and joining a friend elsewhere, for one game's window, and the meeting that comes of it.
class FriendCommands : public QObject {
    Q_OBJECT

public:
    /// Asks what the person brings for a seat. Nothing if they cancel.
    using Bringer = std::function<std::optional<QString>(int seat)>;

    /// `table` is the part of the window in which the game is played.
    FriendCommands(GameWindow& window, QWidget& table, MatchBase& match, Terms terms, Bringer bring);
    ~FriendCommands() override;

    QList<QAction*> actions() { return {&m_invite, &m_join}; }
    QWidget& bar() const;

    /// From now on, a game that comes into the window brings its meeting back.
    void resumeMeetings();
    void join(const QString& name, const Invitation& invitation);
    /// Offers to join if a pasted text holds an invitation, and tells whether it does.
    bool takeInvitation(const QString& text);
    /// False unless a game with the friend has just ended.
    bool askRematch();

private:
    Venue venue(const QString& name) const;
    void invite();
    void askToJoin(const QString& text);
    void resume();
    bool makeWay();
    void adopt(Meeting::Started started);
    void follow();
    void getReady();
    void leave();

    GameWindow& m_window;
    QWidget& m_table;
    MatchBase& m_match;
    Terms m_terms;
    Bringer m_bring;
    FriendBar* m_bar;
    QAction m_invite;
    QAction m_join;
    std::unique_ptr<Meeting> m_meeting;
    bool m_wasAskedToBring = false;
};

} // namespace parlour
