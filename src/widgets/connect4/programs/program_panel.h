#pragma once

#include "models/connect4/programs/program_trial.h"
#include "models/connect4/programs/trial_log.h"
#include "records/common/game_header.h"

#include <QWidget>

#include <memory>

namespace parlour::connect4 {

class Window;

namespace Ui {
class ProgramPanel;
}

/// Your Own Solver: the programs that were added, and games, matches and gradings of them. It is shown in the side
/// panel.
class ProgramPanel : public QWidget {
    Q_OBJECT

public:
    ProgramPanel(Window& window, QWidget* parent);
    ~ProgramPanel() override;

    void cancelTrial() { m_trial.cancel(); }

signals:
    /// Asks to be put away.
    void finished();

private:
    void connectButtons();
    void listPrograms(const QString& chosen);
    void edit(const QString& name);
    Program program() const;
    Level level() const;
    void watch();
    void showAnswer(int row);

    void refresh();
    QString summary() const;
    void keepTrial();
    void listPastTrials();
    void listStages();
    void listWrongAnswers();

    std::unique_ptr<Ui::ProgramPanel> m_ui;
    Window& m_window;
    ProgramTrial m_trial;
    TrialLog::Entry m_tried;
    QString m_subject; ///< Whose trial the report is of. Empty while the controls are shown in its place.
};

} // namespace parlour::connect4
