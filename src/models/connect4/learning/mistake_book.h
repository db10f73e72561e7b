#pragma once

#include "engine/connect4/coach/review.h"
#include "library/schedules.h"

namespace parlour::connect4 {

/// The one queue of a person's mistakes, wherever they were made, and when each comes back.
class MistakeBook {
public:
    enum class Source { OwnGame, Puzzle, Lesson, Course };

    struct Mistake {
        Position position;
        int played = 0; ///< The column that was the mistake.
        Source source = Source::OwnGame;
        int winIn = 0; ///< The moves in which a win was asked for, if it was.
    };

    /// A game of the person's, to look through.
    struct Game {
        QString id;
        Line line;
        Player side = Player::One;
        QDateTime played = {};

        bool operator==(const Game&) const = default;
    };

    struct Entry {
        QString board; ///< As a board file.
        int played = 0;
        Source source = Source::OwnGame;
        int winIn = 0;
        Schedule schedule = {};
    };

    explicit MistakeBook(const Profile& profile) : m_profile(profile) {}

    /// One that was in the book already is due again.
    void add(const Mistake& mistake);
    /// The newest of the person's latest finished games that has not been entered.
    std::optional<Game> nextUnread() const;
    /// Adds all that the review has proved to be an error of the person's, and keeps their accuracy.
    void enter(const Game& game, const GameReview& review);
    /// In percent, for each game that was entered, oldest first.
    static QList<std::pair<QDateTime, int>> accuracies(Library& library, PersonId person);

    /// The one that is due first comes first, and what failed today comes after all that is due.
    QList<Entry> entries() const;
    bool isDue(const Entry& entry) const { return entry.schedule.isDue(dayOf(m_profile.now())); }
    int dueAmong(const QList<Entry>& entries) const;
    /// Gives the days until it comes back.
    int addAttempt(const QString& board, bool solved, bool helped);

private:
    Statement setting(const Mistake& mistake) const;
    void bringBack(const QList<Mistake>& mistakes);

    const Profile& m_profile;
};

} // namespace parlour::connect4
