#include "widgets/connect4/learning/learn_sections.h"

#include "language/common/literals.h"
#include "models/connect4/learning/drill.h"
#include "models/connect4/learning/mistake_trainer.h"
#include "models/connect4/learning/progress.h"
#include "models/connect4/learning/puzzle_trainer.h"
#include "models/connect4/learning/tutor.h"
#include "models/connect4/learning/ways.h"
#include "models/connect4/settings.h"
#include "ui_drill_panel.h"
#include "ui_lesson_panel.h"
#include "ui_mistakes_panel.h"
#include "ui_puzzle_panel.h"
#include "widgets/connect4/learning/course_panel.h"
#include "widgets/connect4/panel/side_panel.h"

#include <algorithm>

namespace parlour::connect4 {
namespace {

QString ticked(const QString& title, bool isDone) {
    return isDone ? title + u" ✓"_s : title;
}

} // namespace

void LearnSections::addAll() {
    addLessons();
    addCourse();
    addPuzzles();
    addMistakes();
    addDrill();
}

void LearnSections::add(const QString& kind, QWidget* section, const QAbstractButton* leave,
                        const std::function<void()>& refresh) {
    m_panel.addSection(kind, section);
    QObject::connect(leave, &QAbstractButton::clicked, &m_model, [&model = m_model] { model.activity().goBack(); });
    const auto refreshIfShown = [&model = m_model, kind, refresh] {
        if (model.activity().kind() == kind) {
            refresh();
        }
    };
    QObject::connect(&m_model, &Model::changed, section, refreshIfShown);
    QObject::connect(&m_model.profile().library().people(), &People::changed, section, refreshIfShown);
}

void LearnSections::addLessons() {
    auto* section = new QWidget;
    Ui::LessonPanel ui{};
    ui.setupUi(section);
    QObject::connect(ui.lessonChoice, &QComboBox::activated, section, [&model = m_model](int index) {
        const auto* tutor = model.uppermost<Tutor>();
        model.begin(std::make_unique<Tutor>(model, index, tutor != nullptr ? tutor->course() : QJsonObject()));
    });
    add(Tutor::kKind, section, ui.leaveLessons, [ui, &model = m_model] {
        const auto& tutor = dynamic_cast<const Tutor&>(model.activity());
        const QSet<QString> finished = Progress(model.profile()).finishedLessons();
        int index = 0;
        for (const Lesson& lesson : tutor.lessons()) {
            const QString title = u"%1. %2"_s.arg(index + 1).arg(lesson.title);
            if (index == ui.lessonChoice->count()) {
                ui.lessonChoice->addItem(title);
            }
            ui.lessonChoice->setItemText(index++, ticked(title, finished.contains(lesson.key)));
        }
        ui.lessonChoice->setCurrentIndex(tutor.lessonIndex());
        ui.teaching->setText(tutor.lesson().teaching);
        ui.leaveLessons->setText(tutor.wayBack().text);
    });
}

void LearnSections::addCourse() {
    auto* section = new CoursePanel(m_model);
    m_panel.addSection(CourseActivity::kCourse, section);
    m_panel.addSection(CourseActivity::kExam, section);
}

void LearnSections::addPuzzles() {
    auto* section = new QWidget;
    Ui::PuzzlePanel ui{};
    ui.setupUi(section);
    // An item's data is its length and its theme.
    ui.puzzleChoice->addItem(tr("To suit my rating"), QPoint(kByRating, kAnyTheme));
    constexpr int kDailyItem = 1;
    ui.puzzleChoice->addItem({});
    for (const PuzzleTheme theme : kPuzzleThemes) {
        ui.puzzleChoice->addItem(PuzzleTrainer::themeName(theme), QPoint(kByRating, static_cast<int>(theme)));
    }
    for (int moves = Puzzle::kFewestMoves; moves <= Puzzle::kMostMoves; ++moves) {
        ui.puzzleChoice->addItem(tr("Win in %1").arg(moves), QPoint(moves, kAnyTheme));
    }
    QObject::connect(ui.puzzleChoice, &QComboBox::activated, section, [ui, &model = m_model](int index) {
        if (index == kDailyItem) {
            model.beginWay(LearningWays::kPuzzleOfTheDay);
            return;
        }
        const QPoint choice = ui.puzzleChoice->currentData().toPoint();
        Preferences::set(kPuzzleMoves, choice.x());
        Preferences::set(kPuzzleTheme, choice.y());
        model.begin(std::make_unique<PuzzleTrainer>(model));
    });
    add(PuzzleTrainer::kKind, section, ui.leavePuzzles, [ui, &model = m_model] {
        const Progress progress(model.profile());
        const Streak streak = progress.streak();
        const QPoint choice(Preferences::get(kPuzzleMoves), Preferences::get(kPuzzleTheme));
        const bool isDaily = dynamic_cast<const PuzzleTrainer&>(model.activity()).isPuzzleOfTheDay();
        ui.puzzleChoice->setItemText(
            kDailyItem, ticked(LearningWays::tr("Puzzle of the Day"), progress.hasSolvedPuzzleOf(progress.today())));
        ui.puzzleChoice->setCurrentIndex(isDaily ? kDailyItem : std::max(0, ui.puzzleChoice->findData(choice)));
        ui.puzzleRating->setNum(progress.rating());
        ui.streak->setText(tr("Streak: %1. Best so far: %2.").arg(streak.current).arg(streak.best));
    });
}

void LearnSections::addMistakes() {
    auto* section = new QWidget;
    Ui::MistakesPanel ui{};
    ui.setupUi(section);
    add(MistakeTrainer::kKind, section, ui.leaveMistakes, [ui, &model = m_model] {
        const MistakeBook book(model.profile());
        const QList<MistakeBook::Entry> entries = book.entries();
        ui.mistakesDue->setText(
            tr("Due today: %1 of the %2 found so far.").arg(book.dueAmong(entries)).arg(entries.size()));
        ui.mistakesDue->setVisible(!entries.isEmpty());
    });
}

void LearnSections::addDrill() {
    auto* section = new QWidget;
    Ui::DrillPanel ui{};
    ui.setupUi(section);
    add(Drill::kKind, section, ui.leaveDrill,
        [ui, &model = m_model] { ui.bestDrill->setNum(Progress(model.profile()).bestDrill(Player::Two)); });
}

} // namespace parlour::connect4
