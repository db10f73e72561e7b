#include "models/connect4/learning/today.h"

#include "models/connect4/course/course_activity.h"
#include "models/connect4/learning/mistake_trainer.h"
#include "models/connect4/learning/progress.h"
#include "models/connect4/learning/tutor.h"
#include "models/connect4/learning/ways.h"

namespace parlour::connect4 {

QList<PracticeItem> today(const Profile& profile) {
    QList<PracticeItem> items;
    const MistakeBook book(profile);
    if (const QList<MistakeBook::Entry> mistakes = book.entries(); !mistakes.isEmpty()) {
        const int due = book.dueAmong(mistakes);
        const auto seen = std::ranges::count_if(mistakes, [](const auto& entry) { return !entry.schedule.isNew(); });
        items.append({Rules::kGame,
                      "mistakes",
                      due,
                      static_cast<int>(seen),
                      static_cast<int>(mistakes.size()),
                      LearningWays::tr("%n mistake(s) due", nullptr, due),
                      {},
                      MistakeTrainer::kKind});
    }
    if (const CourseProgress::Tally course = CourseProgress(profile).tallyOf({}); course.unseen() < course.total) {
        // With nothing to review, the next new line is what waits.
        items.append({Rules::kGame, "course", std::max(course.due, std::min(course.unseen(), 1)),
                      course.known + course.due, course.total,
                      course.due > 0 ? LearningWays::tr("%n position(s) due", nullptr, course.due)
                                     : LearningWays::tr("Next Line"),
                      LearningWays::tr("Beat Perfect"), CourseActivity::kCourse,
                      course.due > 0 ? CourseActivity::stateFor({}) : QJsonObject()});
    }
    const Progress progress(profile);
    const int solved = progress.hasSolvedPuzzleOf(progress.today()) ? 1 : 0;
    items.append({Rules::kGame,
                  "daily-puzzle",
                  1 - solved,
                  solved,
                  1,
                  LearningWays::tr("Puzzle of the Day"),
                  {},
                  LearningWays::kPuzzleOfTheDay});
    if (const int finished = static_cast<int>(progress.finishedLessons().size()); finished > 0) {
        const int total = static_cast<int>(Lessons::lessons().size());
        items.append({Rules::kGame,
                      "lessons",
                      finished < total ? 1 : 0,
                      finished,
                      total,
                      LearningWays::tr("Next Lesson"),
                      {},
                      Tutor::kKind});
    }
    return items;
}

} // namespace parlour::connect4
