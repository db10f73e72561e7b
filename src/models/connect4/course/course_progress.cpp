#include "models/connect4/course/course_progress.h"

#include "formats/connect4/move_string.h"
#include "models/connect4/playing.h"

namespace parlour::connect4 {
namespace {

// A kind of attempt, as it is stored.
constexpr auto kExamAttempts = "connect4/exam";

/// An item names the position and the move, so that progress outlasts a new repertoire wherever that agrees.
const QStringList& courseItems() {
    static const QStringList items = [] {
        constexpr int kHex = 16;
        QStringList all;
        for (const auto& [moves, move] : builtInRepertoire().entries()) {
            const Position position = positionAfter(moves).value_or(Position());
            all << QString::number(mirrorlessKey(position), kHex) + u'-' +
                       QString::number(mirrorlessKey(position.played(move.column)), kHex);
        }
        return all;
    }();
    return items;
}

QString examItem(const Moves& branch) {
    return u'-' + writeMoveString(branch);
}

} // namespace

CourseProgress::CourseProgress(const Profile& profile)
    : m_profile(&profile), m_today(dayOf(profile.now())), m_schedules(courseItems().size()) {
    const Stored<QList<Attempt>> attempts = profile.readAttempts(kCourseAttempts);
    if (!attempts) {
        return;
    }
    m_isRead = true;
    const QHash<QString, Schedule> schedules = schedulesOf(*attempts, m_today);
    std::ranges::transform(courseItems(), m_schedules.begin(),
                           [&](const QString& item) { return schedules.value(item); });
    for (const Attempt& exam : profile.attempts(kExamAttempts)) {
        if (exam.solved) {
            m_passed << exam.item;
        }
    }
}

double CourseProgress::need(std::size_t entry) const {
    const Schedule& schedule = m_schedules[entry];
    return schedule.isNew() || schedule.dueDay <= schedule.lastDay ? 1 : 1 - schedule.chanceOfRecall(m_today);
}

CourseProgress::Tally CourseProgress::tallyOf(const Moves& branch) const {
    Tally tally;
    for (const std::size_t entry : builtInSyllabus().entriesOf(branch)) {
        ++tally.total;
        tally.due += isDue(entry) ? 1 : 0;
        tally.known += isNew(entry) || isDue(entry) ? 0 : 1;
    }
    return tally;
}

bool CourseProgress::hasPassed(const Moves& branch) const {
    return m_passed.contains(examItem(branch)) || m_passed.contains(examItem(mirroredMoves(branch)));
}

void CourseProgress::answer(std::size_t entry, bool isRight) {
    if (!isRight || isNew(entry) || isDue(entry)) {
        m_profile->addAttempt(kCourseAttempts, {courseItems()[static_cast<qsizetype>(entry)], isRight});
        m_schedules[entry] = m_schedules[entry].after(isRight ? Grade::Good : Grade::Again, m_today);
    }
}

void CourseProgress::addExam(const Moves& branch, const Moves& game, bool isWon) {
    m_profile->addAttempt(kExamAttempts, {examItem(branch), isWon, false, writeMoveString(game)});
    if (isWon) {
        m_passed << examItem(branch);
    }
}

} // namespace parlour::connect4
