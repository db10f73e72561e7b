#include "widgets/mlstone/ways_menu.h"

#include "library/library.h"
#include "models/mlstone/guide.h"
#include "models/mlstone/puzzle_session.h"
#include "models/mlstone/run/run_game.h"
#include "widgets/common/look/icons.h"
#include "widgets/mlstone/run/run_dialog.h"
#include "widgets/mlstone/window.h"

namespace parlour::mlstone {

WaysMenu::WaysMenu(Window& window) : QMenu(tr("&Ways to Play"), &window), m_window(window) {
    setIcon(themedIcon("play"));
    addAction(tr("The &Run…"), this, &WaysMenu::showRun)->setObjectName("actionRun");
    QMenu* puzzles = addMenu(tr("Win-This-Turn &Puzzles"));
    for (const Grade grade : kGrades) {
        QAction* action = puzzles->addAction(PuzzleSession::title(grade), this, [this, grade] {
            m_window.model().begin(std::make_unique<PuzzleSession>(m_window.model(), grade));
        });
        action->setObjectName(u"actionPuzzles%1"_qs.arg(static_cast<int>(grade)));
    }
    addAction(tr("&Guided Game"), this, &WaysMenu::startGuide)->setObjectName("actionGuide");
}

void WaysMenu::startGuide() {
    m_window.model().begin(std::make_unique<Guide>(m_window.model()));
}

void WaysMenu::showRun() {
    RunDialog dialog(&m_window);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const RunProgress& progress = dialog.progress();
    Model& model = m_window.model();
    const auto kept = Library::shared().games().find(progress.gameId);
    if (!progress.isCounted && (progress.gameId == model.anyMatch().header().id || (kept && kept->moves > 0))) {
        if (m_window.openKept(progress.gameId) && model.isPractising()) {
            model.leaveActivity();
        }
    } else if (m_window.files().confirmLeavingGame()) {
        RunGame::start(model, progress);
    }
}

} // namespace parlour::mlstone
