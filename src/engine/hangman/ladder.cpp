#include "engine/hangman/ladder.h"

namespace parlour::hangman {

Foothold Foothold::after(Task task, Grade grade) const {
    Foothold next{Task::Recall, task, grade, isRecalled && grade >= Grade::Good,
                  wasEverMissed || grade == Grade::Again};
    if (task == Task::Recall) {
        next.isRecalled = grade >= Grade::Good;
        const bool failsAgain = grade == Grade::Again && lastGrade == Grade::Again;
        next.wasEverMissed = wasEverMissed || !next.isRecalled;
        next.rung = failsAgain ? Task::Find : Task::Recall;
    } else if (task != Task::Meaning && grade == Grade::Again) {
        next.rung = Task::Find;
    }
    return next;
}

Grade gradeOfGame(bool isFound, int misses, bool isHelped) {
    if (!isFound) {
        return Grade::Again;
    }
    // Someone who knows the word may still try a wrong letter before it comes to mind.
    return isHelped || misses > 1 ? Grade::Hard : Grade::Good;
}

} // namespace parlour::hangman
