// The menus and the toolbar of GameWindow.

#include "language/common/literals.h"
#include "language/common/printable.h"
#include "models/common/autosave.h"
#include "ui_game_window.h"
#include "widgets/common/announcer.h"
#include "widgets/common/curtain.h"
#include "widgets/common/game_window.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/notice_bar.h"
#include "widgets/common/preferences_dialog.h"
#include "widgets/common/shortcut_keys.h"

#include <QFileInfo>
#include <QToolButton>
#include <QToolTip>

namespace parlour {
namespace {

void offer(QAction* action, bool possible, const QString& whyNot) {
    action->setEnabled(possible);
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(possible ? u"%1 (%2)"_s.arg(action->iconText(), keys) : whyNot);
}

} // namespace

void GameWindow::setUpActions() {
    const std::initializer_list<std::pair<QAction*, const char*>> icons{
        {m_ui->actionHome, "home"},        {m_ui->actionNew, "new"},
        {m_ui->actionOpen, "open"},        {m_ui->actionSave, "save"},
        {m_ui->actionUndo, "undo"},        {m_ui->actionRedo, "redo"},
        {m_ui->actionHint, "hint"},        {m_ui->actionRules, "book"},
        {m_ui->actionStatistics, "chart"}, {m_ui->actionPreferences, "settings"},
        {m_ui->actionMyGames, "list"},     {m_ui->actionGiveUp, "flag"}};
    for (const auto& [action, name] : icons) {
        action->setIcon(themedIcon(name));
    }
    const std::initializer_list<std::pair<QAction*, QKeySequence>> shortcuts{
        {m_ui->actionHome, Qt::ALT | Qt::Key_Home},
        {m_ui->actionNew, QKeySequence::New},
        {m_ui->actionOpen, QKeySequence::Open},
        {m_ui->actionMyGames, Qt::CTRL | Qt::Key_G},
        {m_ui->actionSave, QKeySequence::Save},
        {m_ui->actionSaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S},
        {m_ui->actionClose, Qt::CTRL | Qt::Key_W},
        {m_ui->actionQuit, Qt::CTRL | Qt::Key_Q},
        {m_ui->actionUndo, QKeySequence::Undo},
        {m_ui->actionHint, kControlKey | Qt::Key_H},
        {m_ui->actionPreferences, Qt::CTRL | Qt::Key_Comma},
        {m_ui->actionDescribe, Qt::CTRL | Qt::Key_I},
        {m_ui->actionShortcuts, kControlKey | Qt::Key_F1}};
    for (const auto& [action, keys] : shortcuts) {
        action->setShortcut(keys);
    }
    m_ui->actionRedo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});

    // In no menu: Home and Quit are its two meanings.
    addAction(m_ui->actionClose);

    // What is added from here on stands at the toolbar's far end.
    auto* gap = new QWidget(m_ui->toolBar);
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_ui->toolBar->addWidget(gap);
    addToToolBar(m_ui->actionHint);
}

void GameWindow::connectActions() {
    const auto on = [this](QAction* action, auto effect) { connect(action, &QAction::triggered, this, effect); };
    on(m_ui->actionHome, &GameWindow::homeRequested);
    on(m_ui->actionNew, &GameWindow::newGame);
    on(m_ui->actionOpen, [this] { m_files->openWithDialog(); });
    on(m_ui->actionPreviousGame, [this] { openKept(m_autosave ? m_autosave->previousGame() : QString()); });
    on(m_ui->actionMyGames, &GameWindow::myGamesRequested);
    on(m_ui->actionChangePlayers, [this] { changePlayers(); });
    on(m_ui->actionGiveUp, &GameWindow::giveUp);
    on(m_ui->actionSave, [this] { saveIfShown(&FileCommands::save); });
    on(m_ui->actionSaveAs, [this] { saveIfShown(&FileCommands::saveWithDialog); });
    on(m_ui->actionClose, &QWidget::close);
    on(m_ui->actionQuit, &GameWindow::quitRequested);
    on(m_ui->actionUndo, [this] {
        m_model->undo();
        statusBanner().sayAloud();
    });
    on(m_ui->actionRedo, [this] {
        m_model->redo();
        statusBanner().sayAloud();
    });
    on(m_ui->actionHint, &GameWindow::askForHint);
    on(m_ui->actionStatistics, &GameWindow::statisticsRequested);
    on(m_ui->actionPreferences, [this] { PreferencesDialog(this).exec(); });
    on(m_ui->actionDescribe, &GameWindow::describe);
    on(m_ui->actionRules, [this] { HelpDialogs::showRules(*this, m_title, rules()); });
    on(m_ui->actionShortcuts, [this] { HelpDialogs::showShortcuts(*this, gameKeys()); });
    on(m_ui->actionAbout, [this] { HelpDialogs::showAbout(*this); });
    connect(m_ui->menuFile, &QMenu::aboutToShow, this,
            [this] { m_ui->actionPreviousGame->setEnabled(m_autosave && !m_autosave->previousGame().isEmpty()); });
    connect(m_ui->menuRecent, &QMenu::aboutToShow, this, [this] { m_files->fillRecentMenu(*m_ui->menuRecent); });
    // Preferences stays last, below whatever the game has added.
    auto* line = new QAction(this);
    line->setSeparator(true);
    connect(m_ui->menuEdit, &QMenu::aboutToShow, this,
            [this, line] { m_ui->menuEdit->addActions({line, m_ui->actionPreferences}); });
}

void GameWindow::refresh() {
    // Qt reads "[*]" as the place of the modified mark, and a doubled one as itself.
    const QString name = printable(QFileInfo(m_document.path()).fileName()).replace("[*]", "[*][*]");
    setWindowTitle(name.isEmpty() ? m_title + "[*]" : name + "[*] – " + m_title);
    setWindowModified(m_document.isModified());
    offer(m_ui->actionUndo, m_model->canUndo(), tr("There is nothing to undo."));
    offer(m_ui->actionRedo, m_model->canRedo(), tr("There is nothing to redo."));
    for (const auto& [action, command] : {std::pair(m_ui->actionGiveUp, Activity::Command::GiveUp),
                                          std::pair(m_ui->actionChangePlayers, Activity::Command::ChangePlayers),
                                          std::pair(m_ui->actionHint, Activity::Command::Hint)}) {
        const QString objection = m_model->whyNot(command);
        offer(action, objection.isEmpty(), objection);
    }
}

void GameWindow::saveIfShown(bool (FileCommands::*save)()) {
    if (const QString reason = m_model->whyNot(Activity::Command::Save); !reason.isEmpty()) {
        noticeBar().dismiss();
        noticeBar().addNotices({reason});
    } else {
        std::invoke(save, *m_files);
    }
}

void GameWindow::giveUp() {
    MatchBase& match = m_model->anyMatch();
    const std::optional<int> sole = match.header().solePerson();
    const int seat = sole.value_or(match.seatToMove());
    const QString id = match.header().id;
    const QString question = sole ? tr("Give up? The game counts as lost.")
                                  : tr("Does %1 give up? The game counts as lost.").arg(m_model->seatName(seat));
    // A friend elsewhere may have started another game while the question stood.
    if (ask(this, question, {QMessageBox::No, QMessageBox::Yes}) == QMessageBox::Yes && match.header().id == id) {
        match.giveUp(seat);
    }
}

void GameWindow::askForHint() {
    const QString question = m_model->anyActivity().questionBeforeHint();
    if (!question.isEmpty() && ask(this, question, {QMessageBox::No, QMessageBox::Yes}) != QMessageBox::Yes) {
        return;
    }
    statusBanner().forgetSaid();
    m_model->requestHint();
}

void GameWindow::describe() {
    const bool isCovered = m_curtain != nullptr && m_curtain->isDrawn();
    const QString words =
        isCovered ? m_curtain->words() : statusBanner().words().trimmed() + u'\n' + m_model->stateInWords();
    announce(*this, words);
    // Without a screen reader the command would seem to do nothing.
    QToolTip::showText(centralWidget()->mapToGlobal(QPoint()), plainToolTip(words.trimmed()), this);
}

void GameWindow::fitToolBar() {
    // Words go from the least needed buttons first, rather than buttons into an overflow menu.
    const auto setStyle = [this](const QList<QAction*>& actions, Qt::ToolButtonStyle style) {
        for (QAction* action : actions) {
            if (auto* button = qobject_cast<QToolButton*>(m_ui->toolBar->widgetForAction(action))) {
                button->setToolButtonStyle(style);
                button->setFocusPolicy(Qt::NoFocus);
            }
        }
    };
    setStyle(m_ui->toolBar->actions(), Qt::ToolButtonTextBesideIcon);
    setStyle({m_ui->actionRedo}, Qt::ToolButtonIconOnly);
    for (const auto& next :
         {QList{m_ui->actionHome, m_ui->actionUndo}, QList{m_ui->actionNew}, m_ui->toolBar->actions()}) {
        m_ui->toolBar->layout()->invalidate();
        if (m_ui->toolBar->sizeHint().width() > width()) {
            setStyle(next, Qt::ToolButtonIconOnly);
        }
    }
}

QAction* GameWindow::newAction() const {
    return m_ui->actionNew;
}

void GameWindow::addToFileMenu(QAction* action) {
    const QList<QAction*> actions = m_ui->menuFile->actions();
    m_ui->menuFile->insertAction(actions[actions.indexOf(m_ui->actionHome) - 1], action);
}

QMenu* GameWindow::editMenu() const {
    return m_ui->menuEdit;
}

QMenu* GameWindow::gameMenu() const {
    return m_ui->menuGame;
}

QMenu* GameWindow::coachMenu() const {
    return m_ui->menuCoach;
}

QMenu* GameWindow::viewMenu() const {
    return m_ui->menuView;
}

QMenu* GameWindow::insertMenu(const QString& title) {
    auto* menu = new QMenu(title, this);
    m_ui->menuBar->insertMenu(m_ui->menuView->menuAction(), menu);
    return menu;
}

void GameWindow::addToToolBar(QAction* action) {
    m_ui->toolBar->addAction(action);
}

} // namespace parlour
