#pragma once

#include "engine/connect4/repertoire/syllabus.h"
#include "library/schedules.h"

#include <QSet>

namespace parlour::connect4 {

/// How well a person knows each entry of the repertoire, as the library had it when this was made. For any thread.
class CourseProgress {
public:
    struct Tally {
        int known = 0; ///< Answered rightly, and not yet due again.
        int due = 0;
        int total = 0;

        int unseen() const { return total - known - due; }
    };

    explicit CourseProgress(const Profile& profile);

    /// If not, everything looks new, and nothing may be decided by that.
    bool isRead() const { return m_isRead; }
    bool isNew(std::size_t entry) const { return m_schedules[entry].isNew(); }
    bool isDue(std::size_t entry) const { return !isNew(entry) && m_schedules[entry].isDue(m_today); }
    /// From 0 for what will surely be recalled to 1 for what is new, or failed when it was last asked.
    double need(std::size_t entry) const;
    Tally tallyOf(const Moves& branch) const;
    bool hasPassed(const Moves& branch) const;

    /// A right answer counts only for what is new or due, so that the first moves do not count in every line.
    void answer(std::size_t entry, bool isRight);
    void addExam(const Moves& branch, const Moves& game, bool isWon);

private:
    const Profile* m_profile;
    Day m_today;
    bool m_isRead = false;
    std::vector<Schedule> m_schedules;
    QSet<QString> m_passed;
};

} // namespace parlour::connect4
