#pragma once

#include "models/connect4/model.h"

#include <QFrame>

#include <memory>

namespace parlour::connect4 {

namespace Ui {
class SidePanel;
}

/// The tools beside the board: best line, review and moves; or the section of the activity that is shown.
/// It shows only those in use, and hides when there are none.
class SidePanel : public QFrame {
    Q_OBJECT

public:
    explicit SidePanel(QWidget* parent);
    ~SidePanel() override;

    /// The move list's context menu and the review's buttons show these actions.
    void attach(Model& model, const QList<QAction*>& lineEdits, QAction* previousMistake, QAction* nextMistake);
    void refresh();
    void setMovesWanted(bool wanted);
    /// Takes `tool`, and shows it during the game in place of the moves. Null brings those back.
    void showTool(QWidget* tool);
    /// Takes `section`, and shows it during activities of this kind.
    void addSection(const QString& kind, QWidget* section);

signals:
    /// It is this wide when it is shown.
    void widthChosen(int width);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void attachMoveList(const QList<QAction*>& lineEdits);
    void fitWidth();
    void refreshAnalysis();
    void refreshReview();
    void refreshMoves();

    std::unique_ptr<Ui::SidePanel> m_ui;
    QMultiHash<QString, QWidget*> m_sections;
    QWidget* m_plan = nullptr;
    QWidget* m_tool = nullptr;
    Model* m_model = nullptr;
    int m_widest = 0;
    bool m_movesWanted = false;
    bool m_refreshing = false;
};

} // namespace parlour::connect4
