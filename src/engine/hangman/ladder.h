#pragma once

#include "engine/common/schedule.h"

namespace parlour::hangman {

/// What a person is asked to do with a word.
enum class Task {
    Play,    ///< A game of Hangman outside practice.
    Meet,    ///< Look at it. This is not graded.
    Find,    ///< A game of Hangman, with the clue.
    Recall,  ///< Type it whole.
    Meaning, ///< Say what it means.
};

/// Where a word stands on the ladder that leads from meeting it, by way of finding it, to recalling it.
struct Foothold {
    Task rung = Task::Meet;
    Task lastTask = Task::Meet;
    Grade lastGrade = Grade::Again;
    bool isRecalled = false;    ///< It was typed without a fault, and has not gone wrong since.
    bool wasEverMissed = false; ///< It was lost, or typed with a fault or with help.

    /// A word that is lost as Hangman, or is not recalled twice in a row, must be found again.
    Foothold after(Task task, Grade grade) const;
    /// Practice found it or saw it slip, and was left before it was recalled.
    bool isHalfway() const { return lastTask == Task::Find || (lastTask > Task::Find && lastGrade < Grade::Good); }

    bool operator==(const Foothold&) const = default;
};

Grade gradeOfGame(bool isFound, int misses, bool isHelped);

} // namespace parlour::hangman
