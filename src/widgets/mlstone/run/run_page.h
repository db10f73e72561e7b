#pragma once

#include <QWidget>

#include <memory>

class QLabel;
class QPushButton;

namespace parlour {
class GameWindow;
}

namespace parlour::mlstone {

class CardPreview;
class Model;
class RunOverview;

namespace Ui {
class RunPage;
}

/// Shows a RunOverview in place of the table.
class RunPage : public QWidget {
    Q_OBJECT

public:
    RunPage(RunOverview& overview, Model& model, GameWindow& window);
    ~RunPage() override;

private:
    void addCards();
    void fight();
    void offerNewRun();
    void refresh();
    void refreshRewards();

    std::unique_ptr<Ui::RunPage> m_ui;
    RunOverview& m_overview;
    Model& m_model;
    GameWindow& m_window;
    QList<CardPreview*> m_opponents;
    QList<QLabel*> m_marks;
    QList<CardPreview*> m_rewards; ///< three to add, and the one to remove
    QList<QPushButton*> m_adders;
};

} // namespace parlour::mlstone
