#include "widgets/connect4/learn_menu.h"

#include "models/connect4/learning/drill.h"
#include "models/connect4/learning/mistake_trainer.h"
#include "models/connect4/learning/progress.h"
#include "models/connect4/learning/trainer.h"
#include "models/connect4/learning/tutor.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/connect4/learn_sections.h"
#include "widgets/connect4/side_panel.h"

#include <QMenu>

namespace parlour::connect4 {

LearnMenu::LearnMenu(Model& model, QMenu& menu, SidePanel& panel) : QObject(&menu), m_model(model), m_menu(menu) {
    Searcher& searcher = model.searcher();
    addSwitch("actionLessons", tr("&Lessons"), Tutor::kKind, [&searcher] { return std::make_unique<Tutor>(searcher); });
    m_puzzles = addSwitch("actionPuzzles", tr("&Puzzles"), Trainer::kKind,
                          [&model] { return std::make_unique<Trainer>(model.searcher(), model.game()); });
    m_puzzles->setIcon(themedIcon("puzzle"));
    m_puzzles->setShortcut(Qt::CTRL | Qt::Key_U);
    m_puzzles->setToolTip(tr("Solve puzzles while your game waits"));
    menu.addAction(
            tr("Puzzle of the &Day"), this,
            [&model] { model.begin(std::make_unique<Trainer>(model.searcher(), model.game(), Progress().today())); })
        ->setObjectName("actionPuzzleOfTheDay");
    addSwitch("actionMyMistakes", tr("My &Mistakes"), MistakeTrainer::kKind,
              [&searcher] { return std::make_unique<MistakeTrainer>(searcher); });
    addSwitch("actionDrill", tr("&Opening Drill"), Drill::kKind,
              [&searcher] { return std::make_unique<Drill>(searcher, Player::One); });

    model.addResumer(Tutor::kKind, std::bind_front(&Tutor::resume, std::ref(searcher)));
    model.addResumer(Trainer::kKind, std::bind_front(&Trainer::resume, std::ref(searcher), std::cref(model.game())));
    model.addResumer(MistakeTrainer::kKind, std::bind_front(&MistakeTrainer::resume, std::ref(searcher)));
    model.addResumer(Drill::kKind, std::bind_front(&Drill::resume, std::ref(searcher)));
    model.addMarker(std::bind_front(&LearnMenu::markOwnGames, this));
    LearnSections(model, panel).addAll();
}

QAction* LearnMenu::addSwitch(const char* name, const QString& text, const QString& kind,
                              const std::function<std::unique_ptr<Activity>()>& make) {
    QAction* action = m_menu.addAction(text, this, [this, make](bool on) { m_model.begin(on ? make() : nullptr); });
    action->setObjectName(name);
    action->setCheckable(true);
    connect(&m_model, &Model::changed, action,
            [this, action, kind] { action->setChecked(m_model.activity().kind() == kind); });
    return action;
}

void LearnMenu::markOwnGames(Marks& marks) {
    if (m_model.analyst().liveAnalysis() == nullptr || !marks.line.empty() || !marks.pairs.empty()) {
        return;
    }
    // The person's finished games change when this one ends or is replaced, or another person sits down.
    const GameHeader& header = m_model.game().header();
    m_openings.mark(
        marks, m_model.position(),
        u"%1 %2 %3"_qs.arg(header.id).arg(header.winner ? 1 : 0).arg(Library::shared().people().current().id));
}

QString LearnMenu::help() {
    return plainSection(
        tr("Learning"),
        {tr("The Learn menu has lessons, puzzles, your own mistakes and an opening drill. Your game waits meanwhile."),
         tr("In a puzzle only one first move is right, and the computer defends as long as it can. The puzzle of the "
            "day is the same for everyone."),
         tr("Early in a game, Analysis also shows at the top of each column how your own games went after you played "
            "it there.")});
}

} // namespace parlour::connect4
