#include "widgets/connect4/learning/course_panel.h"

#include "models/connect4/course/course_words.h"
#include "models/connect4/course/exam.h"
#include "ui_course_panel.h"

namespace parlour::connect4 {

CoursePanel::CoursePanel(Model& model) : m_model(model), m_ui(std::make_unique<Ui::CoursePanel>()) {
    m_ui->setupUi(this);
    const auto open = [this](const char* kind) {
        return [this, kind] { m_model.beginWay(kind, CourseActivity::stateFor(m_ui->courseMap->selected())); };
    };
    connect(m_ui->learnBranch, &QAbstractButton::clicked, this, open(CourseActivity::kCourse));
    connect(m_ui->courseMap, &QTreeWidget::itemActivated, this, open(CourseActivity::kCourse));
    connect(m_ui->examineBranch, &QAbstractButton::clicked, this, open(CourseActivity::kExam));
    connect(m_ui->leaveCourse, &QAbstractButton::clicked, &model, &Model::returnToGame);
    connect(&model, &Model::changed, this, &CoursePanel::refresh);
}

CoursePanel::~CoursePanel() = default;

void CoursePanel::refresh() {
    const auto* activity = qobject_cast<const CourseActivity*>(&m_model.activity());
    if (activity == nullptr) {
        return;
    }
    const auto* exam = qobject_cast<const Exam*>(activity);
    const Moves& branch = activity->branch();
    m_ui->courseLegend->setText(branch.empty() ? tr("Each row is one of Yellow’s defences.")
                                               : tr("Yellow’s defence: %1").arg(CourseWords::defence(branch)));
    m_ui->coursePlan->setText(activity->aside());
    m_ui->coursePlan->setVisible(!activity->aside().isEmpty());
    m_ui->courseLegend->setVisible(activity->aside().isEmpty());
    // During an exam the map would tell of a slip.
    if (exam == nullptr || exam->isOver() || m_followed != activity) {
        m_ui->courseMap->showProgress(activity->progress());
    }
    if (m_followed != activity || m_branch != branch) {
        m_ui->courseMap->select(branch);
    }
    m_followed = activity;
    m_branch = branch;
}

} // namespace parlour::connect4
