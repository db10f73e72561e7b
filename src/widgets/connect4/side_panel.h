#pragma once

#include "models/connect4/model.h"

#include <QFrame>

#include <memory>

namespace parlour::connect4 {

namespace Ui {
class SidePanel;
}

/// The tools beside the board: best line, review and moves; or the puzzle's length; or the set-up's choices.
/// It shows only those in use, and hides when there are none.
class SidePanel : public QFrame {
    Q_OBJECT

public:
    explicit SidePanel(QWidget* parent = nullptr);
    ~SidePanel() override;

    void attach(Model& model);
    void refresh(bool movesWanted);
    /// The colour of the discs that a click adds to a position being set up.
    Player brush() const;

signals:
    void brushChanged();

private:
    void refreshAnalysis();
    void refreshReview();
    void refreshMoves();
    void refreshPuzzle();
    void refreshSetUp();

    std::unique_ptr<Ui::SidePanel> m_ui;
    Model* m_model = nullptr;
    bool m_refreshing = false;
};

} // namespace parlour::connect4
