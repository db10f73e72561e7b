#pragma once

#include "widgets/mlstone/run/run_tile.h"

#include <QScrollArea>

class QGridLayout;
class QVBoxLayout;

namespace parlour {
class GameWindow;
}

namespace parlour::mlstone {

class Model;
class RunOverview;
struct Run;

/// Shows a RunOverview in place of the table. It is built anew for each choice, and grows with the window.
class RunPage : public QScrollArea {
    Q_OBJECT

public:
    RunPage(RunOverview& overview, Model& model, GameWindow& window);
    ~RunPage() override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void rebuild();
    void addHeroes();
    void addDifficulties();
    void addPastRuns();
    void addRun();
    void addChoices(const Run& run);
    void addDeck(const Run& run, bool isChoice);
    void addTreasures(const Run& run);
    void addHeading(const QString& text);
    QGridLayout* addGrid(const QWidgetList& widgets, int columns);
    QAbstractButton* offer(QAbstractButton* button, int option, const std::function<void()>& effect);
    void fight(int option);
    int grown(int pixels) const;
    int columnsOf(int pixels) const;

    RunOverview& m_overview;
    Model& m_model;
    GameWindow& m_window;
    QPointer<CardZoom> m_zoom;
    QVBoxLayout* m_column = nullptr;
    double m_growth = 1;
    int m_cardColumns = 0;
    int m_difficulty;
    bool m_showsDeck = false;
};

} // namespace parlour::mlstone
