#pragma once

#include "engine/common/schedule.h"
#include "library/database.h"
#include "library/people.h"

namespace parlour {

/// One try at a puzzle, a lesson or a word. Give either `solved` and `helped`, or `grade`; the rest follows.
struct Attempt {
    QString item;
    bool solved = false;
    bool helped = false;
    QString detail = {}; ///< Whatever else its kind needs.
    QDateTime at = {};   ///< Set by the library.
    Grade grade = gradeOf(solved, helped);

    static constexpr Grade gradeOf(bool isSolved, bool isHelped) {
        const Grade success = isHelped ? Grade::Hard : Grade::Good;
        return isSolved ? success : Grade::Again;
    }
};

struct Streak {
    int current = 0;
    int best = 0;
};

/// What each person has tried. A kind, such as "connect4/puzzle", is a key that never changes. One that belongs to a
/// thing holds that thing's id. Any thread may call it.
class Attempts {
public:
    Attempts(Database& database, Clock clock) : m_database(database), m_clock(std::move(clock)) {}

    void add(PersonId person, const QString& kind, const Attempt& attempt);
    /// In the order in which they were made, whatever the clock did meanwhile.
    Stored<QList<Attempt>> read(PersonId person, const QString& kind) const;
    /// The same, only for showing.
    QList<Attempt> all(PersonId person, const QString& kind) const;
    /// A failure ends a streak; a success with help neither ends nor extends it.
    Streak streak(PersonId person, const QString& kind) const;

    /// The kinds that begin so and that this person, or anyone, has tried.
    Stored<QStringList> kinds(const QString& prefix, std::optional<PersonId> person = {}) const;
    /// Gives everyone's attempts of a kind another kind, and those whose item is in `newItems` another item.
    void move(const QString& kind, const QString& newKind, const QHash<QString, QString>& newItems = {});

private:
    Database& m_database;
    Clock m_clock;
};

} // namespace parlour
