#pragma once

#include "language/common/literals.h"
#include "models/connect4/learning/exercise.h"
#include "models/connect4/learning/lessons.h"

namespace parlour::connect4 {

/// Takes the person through the lessons of the course, step by step.
class Tutor : public Exercise {
    Q_OBJECT

public:
    static constexpr auto kKind = "lesson";

    /// Without a lesson's index, it begins with the first that the person has not finished.
    /// `course` is the state of Beat Perfect, if the person came from there.
    explicit Tutor(Model& model, std::optional<int> lesson = {}, QJsonObject course = {});
    static std::unique_ptr<Activity> make(Model& model, const QJsonObject& state);

    const std::vector<Lesson>& lessons() const { return m_lessons; }
    int lessonIndex() const { return m_lesson; }
    const Lesson& lesson() const { return m_lessons[m_lesson]; }
    const QJsonObject& course() const { return m_course; }
    /// Back to the course, or else to the game.
    void goBack() override;
    Offer wayBack() const;

    QString kind() const override { return kKind; }
    Marks marks() const override;
    QString aside() const override { return lesson().title + u". "_s + lesson().teaching.simplified(); }
    void play(int column) override;
    bool takeHint() override;
    QJsonObject state() const override;

private:
    Prompt question() const override;
    Prompt praise() const override;
    void solved() override;
    std::optional<MistakeBook::Source> source() const override { return MistakeBook::Source::Lesson; }

    const LessonStep& step() const { return lesson().steps[m_step]; }
    bool isLastStep() const { return m_step + 1 == std::ssize(lesson().steps); }
    /// What the step insists on, if it is about a way of playing and not about the result.
    std::optional<PlanStep> prescribed() const;
    void goTo(int lesson, int step);
    void next();

    Model& m_model;
    QJsonObject m_course;
    std::vector<Lesson> m_lessons = Lessons::lessons();
    int m_lesson = 0;
    int m_step = 0;
    bool m_reminds = false; ///< The person needs reminding of what is prescribed.
};

} // namespace parlour::connect4
