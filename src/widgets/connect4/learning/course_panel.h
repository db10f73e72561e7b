#pragma once

#include "models/connect4/course/course_activity.h"

#include <QPointer>
#include <QWidget>

#include <memory>

namespace parlour::connect4 {

namespace Ui {
class CoursePanel;
}

/// The side panel's section for the course and its exam: the map, or the plan that is drawn.
class CoursePanel : public QWidget {
    Q_OBJECT

public:
    explicit CoursePanel(Model& model);
    ~CoursePanel() override;

private:
    void refresh();

    Model& m_model;
    std::unique_ptr<Ui::CoursePanel> m_ui;
    QPointer<const CourseActivity> m_followed;
    Moves m_branch;
};

} // namespace parlour::connect4
