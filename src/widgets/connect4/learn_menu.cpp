#include "widgets/connect4/learn_menu.h"

#include "language/common/literals.h"
#include "models/connect4/learning/trainer.h"
#include "models/connect4/learning/ways.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/connect4/learn_sections.h"
#include "widgets/connect4/side_panel.h"

#include <QMenu>

namespace parlour::connect4 {

LearnMenu::LearnMenu(Model& model, QMenu& menu, SidePanel& panel) : QObject(&menu), m_model(model) {
    LearningWays::addTo(model);
    for (const Way& way : model.ways()) {
        if (way.title.isEmpty()) {
            continue;
        }
        QAction* action = menu.addAction(way.title, this, [&model, kind = way.kind](bool isOn) {
            if (!isOn || !model.beginWay(kind)) {
                model.returnToGame();
            }
        });
        action->setObjectName(way.kind + "Action");
        action->setCheckable(true);
        connect(&model, &Model::changed, action,
                [&model, action, kind = way.kind] { action->setChecked(model.activity().kind() == kind); });
        m_puzzles = way.kind == Trainer::kKind ? action : m_puzzles;
    }
    m_puzzles->setIcon(themedIcon("puzzle"));
    m_puzzles->setShortcut(Qt::CTRL | Qt::Key_U);
    m_puzzles->setToolTip(tr("Solve puzzles while your game waits"));
    model.addMarker(std::bind_front(&LearnMenu::markOwnGames, this));
    LearnSections(model, panel).addAll();
}

void LearnMenu::markOwnGames(Marks& marks) {
    if (m_model.analyst().liveAnalysis() == nullptr || !marks.line.empty() || !marks.pairs.empty()) {
        return;
    }
    // The person's finished games change when this one ends or is replaced, or another person sits down.
    const GameHeader& header = m_model.game().header();
    m_openings.mark(marks, m_model.profile(), m_model.position(),
                    u"%1 %2 %3"_s.arg(header.id).arg(header.winner ? 1 : 0).arg(m_model.profile().id()));
}

QString LearnMenu::help() {
    return plainSection(
        tr("Learning"),
        {tr("The Learn menu has lessons, a course on beating Perfect, puzzles, your own mistakes and a drill for "
            "Yellow. "
            "Your game waits meanwhile."),
         tr("In a puzzle only one first move is right, and the computer defends as long as it can. The puzzle of the "
            "day is the same for everyone."),
         tr("Early in a game, Analysis also shows at the top of each column how your own games went after you played "
            "it there.")});
}

} // namespace parlour::connect4
