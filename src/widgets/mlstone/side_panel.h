#pragma once

#include "models/mlstone/log_model.h"
#include "widgets/mlstone/cards/face.h"

namespace parlour::mlstone {

class CardInspector;

namespace Ui {
class Window;
}

/// Fills what stands beside the table: the log, and when they are asked for a review's graph and better turn, and the
/// deck.
class SidePanel : public QObject {
    Q_OBJECT

public:
    SidePanel(const Ui::Window& ui, Model& model, CardInspector& inspector);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setUpLog();
    void refresh();
    void refreshLog();
    void refreshPlan();
    void refreshGraph();
    void refreshCardsLeft();
    std::optional<Face> actorAt(int step) const;

    const Ui::Window& m_ui;
    Model& m_model;
    LogModel m_log;
    QList<Face> m_cardsLeft;
    QStringList m_linesLeft;
    bool m_refreshing = false;
};

} // namespace parlour::mlstone
