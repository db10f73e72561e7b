#include "models/connect4/learning/ways.h"

#include "models/connect4/course/course.h"
#include "models/connect4/course/exam.h"
#include "models/connect4/learning/drill.h"
#include "models/connect4/learning/mistake_trainer.h"
#include "models/connect4/learning/own_games.h"
#include "models/connect4/learning/puzzle_trainer.h"
#include "models/connect4/learning/tutor.h"

namespace parlour::connect4 {
namespace {

template <class Part>
std::unique_ptr<Activity> makeCoursePart(Model& model, const QJsonObject& state) {
    auto part = std::make_unique<Part>(model, state);
    QObject::connect(part.get(), &CourseActivity::winThrownAway, &model,
                     [&model](const Position& position, int column) {
                         MistakeBook(model.profile()).add({position, column, MistakeBook::Source::Course});
                     });
    QObject::connect(part.get(), &CourseActivity::lessonOnPlansWanted, &model, [&model](const QJsonObject& course) {
        model.beginWay(Tutor::kKind, {{"lesson", Lessons::kReadingPlans}, {"course", course}});
    });
    return part;
}

} // namespace

void LearningWays::addTo(Model& model) {
    const auto by = [&model](auto make) { return std::bind_front(make, std::ref(model)); };
    model.addWay({Tutor::kKind, by(&Tutor::make), tr("Lessons"), tr("Learn how games are won."), "book"});
    model.addWay(
        {PuzzleTrainer::kKind, by(&PuzzleTrainer::make), tr("Puzzles"), tr("Find the one right move."), "puzzle"});
    model.addWay({kPuzzleOfTheDay, by(&PuzzleTrainer::makeDaily)});
    model.addWay(
        {Course::kCourse, by(&makeCoursePart<Course>), tr("Beat Perfect"), tr("Win from the first move."), "trophy"});
    model.addWay({Exam::kExam, by(&makeCoursePart<Exam>)});
    model.addWay(
        {MistakeTrainer::kKind, by(&MistakeTrainer::make), tr("My Mistakes"), tr("Get them right this time."), "undo"});
    model.addWay({Drill::kKind, by(&Drill::make), tr("Yellow’s Drill"), tr("Give nothing away."), "flag"});
    model.addMarker([&model, openings = OwnOpenings()](Marks& marks) mutable {
        if (model.analyst().liveAnalysis() != nullptr && marks.line.empty() && marks.pairs.empty()) {
            openings.mark(marks, model.profile(), model.position(), model.game().header());
        }
    });
}

} // namespace parlour::connect4
