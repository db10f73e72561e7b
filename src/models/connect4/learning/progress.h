#pragma once

#include "engine/connect4/coach/puzzle.h"
#include "library/profile.h"

#include <QSet>

namespace parlour::connect4 {

/// What a person has learnt, as the library has it now.
class Progress {
public:
    explicit Progress(const Profile& profile) : m_profile(profile) {}

    QDate today() const { return m_profile.now().toLocalTime().date(); }

    void addPuzzle(const Puzzle& puzzle, bool solved, bool helped);
    Streak streak() const;
    /// A puzzle that was solved with a hint leaves it as it was.
    int rating() const;
    /// After each puzzle that counted.
    static QList<std::pair<QDateTime, int>> ratings(Library& library, PersonId person);

    void addPuzzleOfTheDay(QDate day);
    bool hasSolvedPuzzleOf(QDate day) const;

    void addLesson(const QString& key);
    QSet<QString> finishedLessons() const;

    void addDrill(Player side, int rightMoves, bool toTheEnd, bool helped);
    /// The most right moves in one drill without a hint.
    int bestDrill(Player side) const;

private:
    const Profile& m_profile;
};

} // namespace parlour::connect4
