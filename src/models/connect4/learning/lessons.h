#pragma once

#include "engine/connect4/coach/ruling.h"
#include "engine/connect4/plans/plan.h"

#include <QCoreApplication>

#include <vector>

namespace parlour::connect4 {

struct LessonStep {
    /// What is drawn while the question stands.
    enum class Aid { None, Threats, OwnRows, OnTop, Plan };

    QString moves; ///< From the empty board.
    Demand demand;
    QString question;
    QString answer; ///< Said when it is solved.
    Aid aid = Aid::None;

    Line line() const;
};

struct Lesson {
    QString key; ///< Never changes, since it is stored.
    QString title;
    QString teaching;
    std::vector<LessonStep> steps;
};

/// The lessons, in their order. The solver rules on every answer, and the tests prove with it what the texts claim:
/// change a text or a position together with its row there.
class Lessons {
    Q_DECLARE_TR_FUNCTIONS(Lessons)

public:
    static constexpr auto kReadingPlans = "plan";

    static std::vector<Lesson> lessons();
    /// The one that steps with Aid::Plan draw and insist on.
    static const Plan& plan();

private:
    static std::vector<Lesson> basics();
    static std::vector<Lesson> tactics();
    static std::vector<Lesson> endgames();
    static std::vector<Lesson> strategy();
    static Lesson readingPlans();
};

} // namespace parlour::connect4
