#include "models/connect4/learning/tutor.h"

#include "engine/connect4/threats.h"
#include "models/connect4/coach/commentary.h"
#include "models/connect4/course/course_activity.h"
#include "models/connect4/learning/progress.h"
#include "models/connect4/wording.h"

#include <algorithm>

namespace parlour::connect4 {

Tutor::Tutor(Model& model, std::optional<int> lesson, QJsonObject course)
    : Exercise(model), m_model(model), m_course(std::move(course)) {
    const QSet<QString> finished = Progress(profile()).finishedLessons();
    const auto open = std::ranges::find_if(m_lessons, [&](const Lesson& each) { return !finished.contains(each.key); });
    goTo(lesson.value_or(open == m_lessons.end() ? 0 : static_cast<int>(open - m_lessons.begin())), 0);
}

std::unique_ptr<Activity> Tutor::make(Model& model, const QJsonObject& state) {
    auto tutor = std::make_unique<Tutor>(model, std::nullopt, state["course"].toObject());
    if (state.isEmpty()) {
        return tutor;
    }
    const std::vector<Lesson>& lessons = tutor->m_lessons;
    const auto lesson = std::ranges::find(lessons, state["lesson"].toString(), &Lesson::key);
    if (lesson == lessons.end()) {
        return nullptr;
    }
    tutor->goTo(static_cast<int>(lesson - lessons.begin()),
                std::clamp(state["step"].toInt(), 0, static_cast<int>(lesson->steps.size()) - 1));
    return tutor;
}

QJsonObject Tutor::state() const {
    QJsonObject state{{"lesson", lesson().key}, {"step", m_step}};
    if (!m_course.isEmpty()) {
        state["course"] = m_course;
    }
    return state;
}

void Tutor::goBack() {
    if (m_course.isEmpty() || !m_model.beginWay(CourseActivity::kCourse, m_course)) {
        emit left();
    }
}

Offer Tutor::wayBack() const {
    return m_course.isEmpty() ? backToGame() : offer("actionBackToCourse", tr("Back to Course"), &Tutor::goBack);
}

void Tutor::goTo(int lesson, int step) {
    m_lesson = lesson;
    m_step = step;
    m_reminds = false;
    pose(this->step().line(), this->step().demand);
}

void Tutor::next() {
    isLastStep() ? goTo(m_lesson + 1, 0) : goTo(m_lesson, m_step + 1);
    emit changed();
}

std::optional<PlanStep> Tutor::prescribed() const {
    if (step().aid == LessonStep::Aid::OnTop) {
        return PlanStep{PlanStep::Rule::Answer, {line().moves.back()}};
    }
    if (step().aid == LessonStep::Aid::Plan) {
        return nextStep(Lessons::plan(), line().end(), line().moves.back());
    }
    return std::nullopt;
}

void Tutor::play(int column) {
    const std::optional<PlanStep> wanted = prescribed();
    m_reminds = wanted && !wanted->allows(column) && !line().end().winsWith(column);
    if (m_reminds) {
        emit changed();
    } else {
        Exercise::play(column);
    }
}

bool Tutor::takeHint() {
    // The analyst might advise a quicker win, which this lesson would refuse.
    m_reminds = prescribed().has_value();
    if (m_reminds) {
        emit changed();
    }
    return m_reminds;
}

void Tutor::solved() {
    if (isLastStep()) {
        Progress(profile()).addLesson(lesson().key);
    }
}

Marks Tutor::marks() const {
    Marks marks = Exercise::marks();
    marks.names = true;
    const Position position = line().end();
    const LessonStep::Aid aid = step().aid;
    if (position.isOver() || stage() == Stage::Wrong) {
        return marks;
    }
    if (aid == LessonStep::Aid::Plan) {
        marks.showPlan(Lessons::plan());
        return marks;
    }
    if (aid != LessonStep::Aid::None || stage() == Stage::Right) {
        Commentary::markThreats(marks, position);
    }
    const Bitboard rows = ownRows(position, person());
    for (const Cell cell : position.cellsOf(rows)) {
        if (aid == LessonStep::Aid::OwnRows && cell.column == 0) {
            marks.rows.push_back(cell.row);
        } else if (aid == LessonStep::Aid::OnTop && cell.row > position.columnHeight(cell.column)) {
            marks.pairs.emplace_back(Cell{cell.column, cell.row - 1}, cell);
        }
    }
    return marks;
}

Prompt Tutor::question() const {
    const QString headline =
        tr("Step %1 of %2: you are %3").arg(m_step + 1).arg(lesson().steps.size()).arg(Wording::colour(person()));
    if (const std::optional<PlanStep> wanted = prescribed();
        wanted && m_reminds && step().aid == LessonStep::Aid::Plan) {
        return {headline, PlanAdviser::advice(*wanted), discSign(person())};
    }
    if (m_reminds) {
        return {headline, tr("In this lesson, answer on top: play %1.").arg(Wording::columns({line().moves.back()})),
                discSign(person())};
    }
    const bool isUnderWay = movesMade() > 0 && step().demand.kind == Demand::Kind::WinInTime;
    return {headline, isUnderWay ? tr("Right. Now win in %1.").arg(step().demand.moves - movesMade()) : step().question,
            discSign(person())};
}

Prompt Tutor::praise() const {
    if (!isLastStep()) {
        return {tr("Right!"),
                step().answer,
                Prompt::Sign::Right,
                Prompt::Tone::Won,
                {offer("actionNextStep", tr("Next Step"), &Tutor::next)}};
    }
    const bool isLast = m_lesson + 1 == std::ssize(m_lessons);
    return {isLast ? tr("That was the last lesson") : tr("Lesson finished"),
            step().answer,
            Prompt::Sign::Trophy,
            Prompt::Tone::Won,
            {isLast || !m_course.isEmpty() ? wayBack() : offer("actionNextLesson", tr("Next Lesson"), &Tutor::next)}};
}

} // namespace parlour::connect4
