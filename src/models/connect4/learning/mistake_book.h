#pragma once

#include "engine/connect4/line.h"
#include "library/schedules.h"

namespace parlour::connect4 {

/// A person's mistakes, and when each comes back.
class MistakeBook {
public:
    /// A finished game whose mistakes have not been looked for.
    struct Unread {
        QString id;
        Line line;
        Player side = Player::One;
    };

    struct Entry {
        QString board;  ///< As a board file.
        int played = 0; ///< The column that was the mistake.
        Schedule schedule;
    };

    explicit MistakeBook(const Profile& profile) : m_profile(profile) {}

    /// The newest, among the person's latest games.
    std::optional<Unread> nextUnread() const;
    /// `mistakes` are indices into the game's moves.
    void enter(const Unread& game, const std::vector<int>& mistakes);

    /// The one that is due first comes first, and what failed today comes after all that is due.
    QList<Entry> entries() const;
    bool isDue(const Entry& entry) const { return entry.schedule.isDue(dayOf(m_profile.now())); }
    int dueAmong(const QList<Entry>& entries) const;
    /// Gives the days until it comes back.
    int addAttempt(const QString& board, bool solved, bool helped);

private:
    const Profile& m_profile;
};

} // namespace parlour::connect4
