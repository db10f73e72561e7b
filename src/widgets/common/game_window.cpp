#include "widgets/common/game_window.h"

#include "language/common/printable.h"
#include "library/profile.h"
#include "models/common/autosave.h"
#include "ui_game_window.h"
#include "widgets/common/announcer.h"
#include "widgets/common/curtain.h"
#include "widgets/common/friends/friend_commands.h"
#include "widgets/common/look/celebration.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/look/screen_fit.h"
#include "widgets/common/mute_action.h"
#include "widgets/common/new_game/new_game_page.h"
#include "widgets/common/notice_bar.h"
#include "widgets/common/players_button.h"
#include "widgets/common/preferences_dialog.h"
#include "widgets/common/projector.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QToolButton>
#include <QToolTip>

namespace parlour {
namespace {

constexpr int kLayoutSaveDelayMs = 300;

void offer(QAction* action, bool possible, const QString& whyNot) {
    action->setEnabled(possible);
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(possible ? u"%1 (%2)"_qs.arg(action->iconText(), keys) : whyNot);
}

} // namespace

GameWindow::GameWindow(std::unique_ptr<GameModel> model, QString title, FileTypes fileTypes)
    : m_ui(std::make_unique<Ui::GameWindow>()), m_model(std::move(model)), m_document(*m_model),
      m_title(std::move(title)) {
    m_ui->setupUi(this);
    fitToScreen(*this);
    m_noticeBar = new NoticeBar(m_ui->central);
    m_noticeBar->floatBelow(statusBanner());
    m_noticeBar->setFocusHeir(m_ui->content);
    m_files = std::make_unique<FileCommands>(m_document, std::move(fileTypes), *m_noticeBar, *this);
    m_files->setMaterialTaker([this](const QString& path, const QString& text) {
        return (m_friends && m_friends->takeInvitation(text)) || takeMaterial(path, text);
    });
    m_playersButton = new PlayersButton(*m_model, *m_ui->actionChangePlayers, m_ui->menuBar);
    setUpActions();
    connectActions();
    m_ui->menuView->addActions({fullScreenAction(), new MuteAction(this)});
    m_ui->menuHelp->insertAction(m_ui->actionRules, manualAction());
    Celebration::follow(*m_model, *m_ui->content);
    connectSpeech();
    new Projector(*this);

    connect(m_files.get(), &FileCommands::otherGameRequested, this, &MainWindow::openRequested);
    connect(&m_document, &GameDocument::changed, this, &GameWindow::refresh);
    connect(m_model.get(), &GameModel::changed, this, &GameWindow::present);
    connect(m_model.get(), &GameModel::replaced, this, [this] { closePage(m_page); });
    connect(m_model.get(), &GameModel::activitySwitched, this, [this] { closePage(m_page); });
    connect(&statusBanner(), &StatusBanner::focusLost, this, [this] { content()->setFocus(); });
    connect(m_model.get(), &GameModel::replaced, m_noticeBar, &NoticeBar::dismiss);
    connect(m_model.get(), &GameModel::notice, this, [this](const QString& text) { noticeBar().addNotices({text}); });
    m_layoutTimer.setSingleShot(true);
    m_layoutTimer.setInterval(kLayoutSaveDelayMs);
    connect(&m_layoutTimer, &QTimer::timeout, this, &GameWindow::saveLayout);
    refresh();
}

GameWindow::~GameWindow() {
    // The views and dialogs refer to the model, so they go before it.
    m_model->disconnect();
    m_friends.reset();
    m_autosave.reset();
    delete m_playersButton;
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

void GameWindow::setUpActions() {
    const std::initializer_list<std::pair<QAction*, const char*>> icons{
        {m_ui->actionHome, "home"},        {m_ui->actionNew, "new"},
        {m_ui->actionOpen, "open"},        {m_ui->actionSave, "save"},
        {m_ui->actionUndo, "undo"},        {m_ui->actionRedo, "redo"},
        {m_ui->actionHint, "hint"},        {m_ui->actionRules, "help"},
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
        {m_ui->actionHint, Qt::CTRL | Qt::Key_H},
        {m_ui->actionPreferences, Qt::CTRL | Qt::Key_Comma},
        {m_ui->actionDescribe, Qt::CTRL | Qt::Key_I},
        {m_ui->actionShortcuts, Qt::CTRL | Qt::Key_F1}};
    for (const auto& [action, keys] : shortcuts) {
        action->setShortcut(keys);
    }
    m_ui->actionRedo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});

    // What is added from here on stands at the toolbar's far end.
    auto* gap = new QWidget(m_ui->toolBar);
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_ui->toolBar->addWidget(gap);
    addToToolBar(m_ui->actionHint);
}

void GameWindow::connectActions() {
    const auto on = [this](QAction* action, auto effect) { connect(action, &QAction::triggered, this, effect); };
    on(m_ui->actionHome, &GameWindow::homeRequested);
    on(m_ui->actionNew, [this] { newGame(); });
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
    on(m_ui->actionHint, [this] {
        statusBanner().forgetSaid();
        m_model->requestHint();
    });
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

void GameWindow::connectSpeech() {
    connect(m_model.get(), &GameModel::announced, this, [this](const QString& words) { announce(*this, words); });
    connect(&m_model->anyMatch(), &MatchBase::moved, &statusBanner(), &StatusBanner::forgetSaid);
    connect(m_model.get(), &GameModel::activitySwitched, &statusBanner(), &StatusBanner::forgetSaid);
    connect(&m_model->anyMatch(), &MatchBase::ended, this, [this] { m_awaitsEndBanner = true; });
    connect(m_model.get(), &GameModel::replaced, this, [this] {
        m_awaitsEndBanner = false;
        statusBanner().sayAloud();
    });
}

void GameWindow::describe() {
    const bool isCovered = m_curtain != nullptr && m_curtain->isDrawn();
    const QString words =
        isCovered ? m_curtain->words() : statusBanner().status().words().trimmed() + u'\n' + m_model->stateInWords();
    announce(*this, words);
    // Without a screen reader the command would seem to do nothing.
    QToolTip::showText(centralWidget()->mapToGlobal(QPoint()), plainToolTip(words.trimmed()), this);
}

void GameWindow::saveIfShown(bool (FileCommands::*save)()) {
    if (const QString reason = m_model->whyNot(Activity::Command::Save) + whyNotSave(); !reason.isEmpty()) {
        noticeBar().dismiss();
        noticeBar().addNotices({reason});
    } else {
        std::invoke(save, *m_files);
    }
}

QJsonObject GameWindow::handOver() {
    saveLayout();
    return m_document.snapshot();
}

bool GameWindow::openKept(const QString& id) {
    if (id.isEmpty() || !m_autosave) {
        return false;
    }
    if (id == m_model->anyMatch().header().id) {
        return true;
    }
    if (!confirmLeavingGame()) {
        return false;
    }
    const auto problem = m_autosave->open(id);
    if (problem) {
        noticeBar().addError(tr("The game was not opened. %1").arg(problem->describe()));
    }
    return !problem;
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

bool GameWindow::confirmLosingGames() {
    if (!m_autosave || !m_autosave->wouldLoseGames()) {
        return true;
    }
    const auto answer =
        ask(this,
            m_model->profile().library().database().trouble() + "\n\n" +
                tr("The games since then will be lost when Parlour ends. Save this one to a file first?"),
            {QMessageBox::Save, QMessageBox::Discard, QMessageBox::Cancel});
    return answer == QMessageBox::Save ? m_files->saveWithDialog() : answer == QMessageBox::Discard;
}

Curtain& GameWindow::curtain() {
    if (m_curtain == nullptr) {
        m_curtain = new Curtain({m_ui->statusBanner, m_ui->content}, *m_ui->column);
        connect(m_curtain, &Curtain::lifted, &statusBanner(), &StatusBanner::sayAloud);
    }
    return *m_curtain;
}

void GameWindow::offerFriends(const Terms& terms) {
    m_friends = std::make_unique<FriendCommands>(*this, terms, [this](int seat) { return whatToBring(seat); });
    m_ui->menuGame->insertActions(m_ui->actionChangePlayers, m_friends->actions());
    m_ui->menuGame->insertSeparator(m_ui->actionChangePlayers);
}

void GameWindow::meet(const Appointment& appointment) {
    if (m_friends) {
        m_friends->keep(appointment);
    }
}

QAction* GameWindow::giveUpAction() const {
    return m_ui->actionGiveUp;
}

void GameWindow::resume(const QJsonObject& handedOver) {
    m_autosave = std::make_unique<Autosave>(m_document, m_model->profile().library());
    connect(m_autosave.get(), &Autosave::notice, this, [this](const QString& text) { noticeBar().addNotices({text}); });
    m_autosave->resume(handedOver);
    if (const QJsonObject layout = m_autosave->layout(); !layout.isEmpty()) {
        restorePanelLayout(layout["panels"].toObject());
    }
    noticeBar().follow(m_model->profile().library().database());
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

void GameWindow::present() {
    presentGame();
    const Prompt shown = prompt();
    if (shown.headline.isEmpty()) {
        return;
    }
    statusBanner().present(shown, [this](int seat) { return seatIcon(seat); });
    if (shown.tone != Prompt::Tone::Playing && std::exchange(m_awaitsEndBanner, false)) {
        statusBanner().sayAloud();
    }
}

QString GameWindow::manualPage() const {
    return m_model->gameId() + u'/' + (m_page != nullptr ? m_page->objectName() : m_model->anyActivity().kind());
}

QIcon GameWindow::seatIcon(int seat) const {
    return themedIcon(m_model->anyMatch().header().seats[seat].isHuman() ? "person" : "computer", &Theme::accent);
}

bool GameWindow::confirmLeavingGame() {
    const QString question = m_model->leader() != nullptr ? m_model->leader()->questionBeforeEnd() : QString();
    return (question.isEmpty() || ask(this, question, {QMessageBox::No, QMessageBox::Yes}) == QMessageBox::Yes) &&
           m_files->confirmLeavingGame();
}

void GameWindow::newGame() {
    auto* page = new NewGamePage(m_model->profile(), [this] { return confirmLeavingGame(); });
    offerGames(*page);
    if (m_friends) {
        m_friends->offer(*page);
    }
    for (const Way& way : m_model->ways()) {
        if (!way.title.isEmpty()) {
            page->addSmall({way.kind + "Way", way.title, way.summary, themedIcon(way.icon, &Theme::accent),
                            [this, kind = way.kind] { return m_model->beginWay(kind); }, nullptr, way.replacesGame});
        }
    }
    connect(page, &NewGamePage::finished, this, [this, page] {
        closePage(page);
        m_model->followSeats();
    });
    showPage(page);
}

void GameWindow::showPage(QWidget* page) {
    closePage(m_page);
    m_page = page;
    m_ui->pages->setCurrentIndex(m_ui->pages->addWidget(page));
    m_noticeBar->raise();
    page->setFocus();
    QList<QAction*> commands = m_ui->toolBar->actions();
    for (const QAction* menu : m_ui->menuBar->actions()) {
        if (!QList{m_ui->menuFile, m_ui->menuView, m_ui->menuHelp}.contains(menu->menu())) {
            commands += menu->menu()->actions();
        }
    }
    commands.removeAll(m_ui->actionNew);
    for (const QAction* command : std::as_const(commands)) {
        connect(command, &QAction::triggered, page, [this, page] { closePage(page); });
    }
}

void GameWindow::closePage(QWidget* page) {
    if (page != nullptr && page == m_page) {
        m_page = nullptr;
        m_ui->pages->removeWidget(page);
        // It may be the caller.
        page->hide();
        page->deleteLater();
        (m_curtain != nullptr && m_curtain->isDrawn() ? m_curtain : content())->setFocus();
    }
}

void GameWindow::layoutChanged() {
    m_layoutTimer.start();
}

void GameWindow::saveLayout() {
    if (m_autosave) {
        m_autosave->setLayout({{"panels", panelLayout()}});
    }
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
    setStyle({m_ui->actionOpen, m_ui->actionSave, m_ui->actionRedo}, Qt::ToolButtonIconOnly);
    for (const auto& next :
         {QList{m_ui->actionHome, m_ui->actionUndo}, QList{m_ui->actionNew}, m_ui->toolBar->actions()}) {
        m_ui->toolBar->layout()->invalidate();
        if (m_ui->toolBar->sizeHint().width() > width()) {
            setStyle(next, Qt::ToolButtonIconOnly);
        }
    }
}

StatusBanner& GameWindow::statusBanner() const {
    return *m_ui->statusBanner;
}

QWidget* GameWindow::content() const {
    return m_ui->content;
}

void GameWindow::setStatus(const Status& status) {
    m_ui->statusBanner->setStatus(status);
    if (status.tone != Status::Tone::Playing && std::exchange(m_awaitsEndBanner, false)) {
        statusBanner().sayAloud();
    }
}

void GameWindow::setPlayersShown(bool shown) {
    m_playersButton->setVisible(shown);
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

void GameWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files->confirmClosing() && confirmLosingGames());
    if (event->isAccepted()) {
        saveLayout();
        // The window is deleted later, but its game must be free for the next one at once.
        m_autosave.reset();
        emit closed();
    }
}

void GameWindow::resizeEvent(QResizeEvent* event) {
    MainWindow::resizeEvent(event);
    fitToolBar();
}

} // namespace parlour
