#include "models/connect4/learning/progress.h"

#include "engine/connect4/coach/puzzle_rating.h"
#include "formats/connect4/board_file.h"

#include <algorithm>

namespace parlour::connect4 {
namespace {

// Kinds of attempt, as they are stored.
constexpr auto kPuzzleAttempts = "connect4/puzzle";
constexpr auto kDailyAttempts = "connect4/daily";
constexpr auto kLessonAttempts = "connect4/lesson";
constexpr auto kDrillAttempts = "connect4/drill";

} // namespace

void Progress::addPuzzle(const Puzzle& puzzle, bool solved, bool helped) {
    m_profile.addAttempt(kPuzzleAttempts, {writeBoard(puzzle.position), solved, helped,
                                           QString::number(difficultyOf(puzzle.moves, puzzle.theme))});
}

Streak Progress::streak() const {
    return m_profile.streak(kPuzzleAttempts);
}

int Progress::rating() const {
    const QList<std::pair<QDateTime, int>> all = ratings(m_profile.library(), m_profile.id());
    return all.isEmpty() ? kFirstPuzzleRating : all.last().second;
}

QList<std::pair<QDateTime, int>> Progress::ratings(Library& library, PersonId person) {
    QList<std::pair<QDateTime, int>> all;
    int rating = kFirstPuzzleRating;
    for (const Attempt& attempt : library.attempts().all(person, kPuzzleAttempts)) {
        if (!attempt.solved || !attempt.helped) {
            rating = ratingAfter(rating, attempt.detail.toShort(), attempt.solved);
            all.append({attempt.at, rating});
        }
    }
    return all;
}

void Progress::addPuzzleOfTheDay(QDate day) {
    m_profile.addAttempt(kDailyAttempts, {day.toString(Qt::ISODate), true});
}

bool Progress::hasSolvedPuzzleOf(QDate day) const {
    return std::ranges::any_of(
        m_profile.attempts(kDailyAttempts),
        [item = day.toString(Qt::ISODate)](const Attempt& attempt) { return attempt.item == item; });
}

void Progress::addLesson(const QString& key) {
    m_profile.addAttempt(kLessonAttempts, {key, true});
}

QSet<QString> Progress::finishedLessons() const {
    QSet<QString> keys;
    for (const Attempt& attempt : m_profile.attempts(kLessonAttempts)) {
        keys << attempt.item;
    }
    return keys;
}

void Progress::addDrill(Player side, int rightMoves, bool toTheEnd, bool helped) {
    m_profile.addAttempt(kDrillAttempts,
                         {QString::number(playerNumber(side)), toTheEnd, helped, QString::number(rightMoves)});
}

int Progress::bestDrill(Player side) const {
    int best = 0;
    for (const Attempt& attempt : m_profile.attempts(kDrillAttempts)) {
        if (!attempt.helped && attempt.item.toInt() == playerNumber(side)) {
            best = std::max(best, attempt.detail.toInt());
        }
    }
    return best;
}

} // namespace parlour::connect4
