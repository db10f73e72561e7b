#include "widgets/common/game_window.h"

#include "library/profile.h"
#include "models/common/autosave.h"
#include "ui_game_window.h"
#include "widgets/common/announcer.h"
#include "widgets/common/backup_commands.h"
#include "widgets/common/curtain.h"
#include "widgets/common/friends/friend_commands.h"
#include "widgets/common/full_screen_zoom.h"
#include "widgets/common/look/celebration.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/look/screen_fit.h"
#include "widgets/common/new_game/new_game_page.h"
#include "widgets/common/notice_bar.h"
#include "widgets/common/players_button.h"

#include <QCloseEvent>
#include <QGraphicsOpacityEffect>

namespace parlour {
namespace {

constexpr int kLayoutSaveDelayMs = 300;

QGraphicsEffect* faded() {
    auto* effect = new QGraphicsOpacityEffect;
    effect->setOpacity(0.12);
    return effect;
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
    m_ui->menuView->addAction(fullScreenAction());
    m_ui->menuHelp->insertAction(m_ui->actionRules, manualAction());
    Celebration::follow(*m_model, *m_ui->content);
    connectSpeech();
    new FullScreenZoom(*this);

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
    // Hidden first, or Qt would send the pointer's moves to views that are half gone.
    centralWidget()->hide();
    delete centralWidget();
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

Curtain& GameWindow::curtain() {
    if (m_curtain == nullptr) {
        m_curtain = new Curtain({m_ui->statusBanner, m_ui->content}, *m_ui->column);
        connect(m_curtain, &Curtain::lifted, &statusBanner(), &StatusBanner::sayAloud);
    }
    return *m_curtain;
}

void GameWindow::offerFriends(const Terms& terms) {
    m_friends = std::make_unique<FriendCommands>(*this, terms, [this](int seat) { return whatToBring(seat); });
}

void GameWindow::meet(const Appointment& appointment) {
    if (m_friends) {
        m_friends->keep(appointment);
    }
}

void GameWindow::resume(const QJsonObject& handedOver) {
    m_autosave = std::make_unique<Autosave>(m_document);
    connect(m_autosave.get(), &Autosave::notice, this, [this](const QString& text) { noticeBar().addNotices({text}); });
    m_autosave->resume(handedOver);
    if (const QJsonObject layout = m_autosave->layout(); !layout.isEmpty()) {
        restorePanelLayout(layout["panels"].toObject());
    }
    noticeBar().follow(m_model->profile().library().database());
}

void GameWindow::present() {
    presentGame();
    // The last game is not the one that is awaited.
    const auto* meeting = m_model->uppermost<FriendPlay>();
    const bool fades = meeting != nullptr && meeting->awaitsFirstGame() && m_model->showsGame();
    if (fades != (content()->graphicsEffect() != nullptr)) {
        content()->setGraphicsEffect(fades ? faded() : nullptr);
    }
    const Prompt shown = prompt();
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

bool GameWindow::beginWay(const QString& kind, const QJsonObject& state) {
    const auto way = std::ranges::find(m_model->ways(), kind, &Way::kind);
    const bool goesOn = m_model->leader() != nullptr && m_model->leader()->kind() == kind;
    return way != m_model->ways().end() && (!way->replacesGame || goesOn || confirmLeavingGame()) &&
           m_model->beginWay(kind, state);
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
                            [this, kind = way.kind] { return beginWay(kind); }, nullptr, false});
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
    m_ui->toolBar->hide();
    m_playersButton->hide();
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
        m_ui->toolBar->show();
        m_playersButton->show();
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

StatusBanner& GameWindow::statusBanner() const {
    return *m_ui->statusBanner;
}

QWidget* GameWindow::content() const {
    return m_ui->content;
}

void GameWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files->confirmClosing() &&
                       BackupCommands::confirmClosing(*this, m_model->profile().library()));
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
