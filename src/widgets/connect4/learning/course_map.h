#pragma once

#include "models/connect4/course/course_progress.h"
#include "widgets/connect4/panel/quiet_view.h"

#include <QTreeWidget>

namespace parlour::connect4 {

/// The repertoire as a tree of Yellow's moves, with how much of each branch is known and due.
class CourseMap : public QuietView<QTreeWidget> {
    Q_OBJECT

public:
    explicit CourseMap(QWidget* parent = nullptr);

    void showProgress(const CourseProgress& progress);
    /// Unfolds the way to this branch, and selects it.
    void select(const Moves& branch);
    Moves selected() const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QTreeWidgetItem* makeRow(const Moves& branch, const QString& name) const;
    void unfold(QTreeWidgetItem* row);
    void fill(QTreeWidgetItem* row);

    std::optional<CourseProgress> m_progress;
};

} // namespace parlour::connect4
