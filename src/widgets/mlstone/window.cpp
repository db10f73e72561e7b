#include "widgets/mlstone/window.h"

#include "formats/mlstone/deck_file.h"
#include "language/mlstone/wording.h"
#include "library/profile.h"
#include "models/mlstone/activities/guide.h"
#include "models/mlstone/activities/review_session.h"
#include "models/mlstone/decks/deal_shelf.h"
#include "models/mlstone/run/run_overview.h"
#include "network/terms.h"
#include "ui_mlstone_window.h"
#include "widgets/common/curtain.h"
#include "widgets/common/new_game/new_game_page.h"
#include "widgets/common/players_button.h"
#include "widgets/common/seat_picker.h"
#include "widgets/common/shortcut_keys.h"
#include "widgets/mlstone/cards/card_inspector.h"
#include "widgets/mlstone/cards/card_painter.h"
#include "widgets/mlstone/new_game.h"
#include "widgets/mlstone/run/run_page.h"
#include "widgets/mlstone/side_panel.h"
#include "widgets/mlstone/table/table.h"
#include "widgets/mlstone/table/table_input.h"

#include <QFileInfo>
#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>

namespace parlour::mlstone {

Window::Window(Library& library)
    : GameWindow(std::make_unique<Model>(library), "MLStone", fileTypes()), m_ui(std::make_unique<Ui::Window>()) {
    m_ui->setupUi(content());
    m_table = new Table(model(), content());
    new TableInput(*m_table, model());
    m_ui->columns->insertWidget(0, m_table, 1);
    content()->setFocusProxy(m_table);
    setTabOrder(m_table, &m_table->endTurnButton());
    setTabOrder(&m_table->endTurnButton(), &m_table->allAttackButton());
    setTabOrder(&m_table->allAttackButton(), m_ui->cardsLeft);
    setTabOrder(m_ui->cardsLeft, m_ui->log);
    setTabOrder(m_ui->log, m_ui->command);
    setUpActions();
    setUpDeckMenu();
    offerFriends(Terms::of<Duel>());
    new SidePanel(*m_ui, model(), *new CardInspector(*m_table, *m_ui->sidePanel, *this));
    connect(m_ui->command, &QLineEdit::returnPressed, this, &Window::runCommand);
    connect(m_table, &Table::selectionChanged, this, [this] {
        m_refusal.clear();
        present();
    });
    connect(m_table, &Table::deckClicked, m_ui->actionCardsLeft, &QAction::toggle);
    connect(&model(), &Model::refused, this, [this](const QString& reason) {
        m_refusal = reason;
        present();
    });
    connect(&model(), &Model::activitySwitched, this, &Window::showActivity);
    connect(&model(), &Model::welcomeWanted, this, &Window::welcome);
    connect(&curtain(), &Curtain::lifted, &model(), &Model::uncover);
    m_ui->command->installEventFilter(this);
    present();
    m_table->setFocus();
    if (Guide::isOfferedTo(model().profile())) {
        welcome();
    }
}

Window::~Window() {
    // The views refer to the form, which goes now.
    model().disconnect();
}

FileTypes Window::fileTypes() {
    return {tr("MLStone games (%1)").arg("*.sml *.l"), tr("MLStone games (%1)").arg("*.sml"), "game.sml"};
}

void Window::setUpActions() {
    const auto on = [this](QAction* action, auto effect) { connect(action, &QAction::triggered, this, effect); };
    on(m_ui->actionEndTurn, [this] { model().act(Action::end()); });
    on(m_ui->actionPlayHint, [this] { model().playHint(); });
    on(m_ui->actionReview, &Window::review);
    on(m_ui->actionPlayAgain,
       [this] { playAgain(Setup::rematchOf(model().keptMatch().record(), Setup::freshSeed()), true); });
    on(m_ui->actionSameDeal, [this] { playAgain(Setup::replayOf(model().keptMatch().record()), false); });
    on(m_ui->actionBuildDeck, [this] { buildDeck(); });
    on(m_ui->actionEditDeal, [this] { editDeal({model().dealToEdit()}); });
    on(m_ui->actionTypeCommand,
       [this](bool isWanted) { (isWanted ? m_ui->command : content())->setFocus(Qt::ShortcutFocusReason); });
    m_ui->command->hide();
    connect(m_ui->actionTypeCommand, &QAction::toggled, m_ui->command, &QWidget::setVisible);
    m_ui->actionEndTurn->setShortcut(QKeyCombination(Qt::CTRL, Qt::Key_E));
    m_ui->actionPlayHint->setShortcut(QKeyCombination(kControlKey | Qt::SHIFT, Qt::Key_H));
    m_ui->actionReview->setShortcut(QKeyCombination(Qt::CTRL, Qt::Key_R));
    m_ui->actionEditDeal->setShortcut(QKeyCombination(Qt::CTRL, Qt::Key_D));
    m_ui->actionTypeCommand->setShortcut(QKeyCombination(Qt::CTRL, Qt::Key_L));

    auto* back = addAction(QString(), Qt::Key_Escape, &model(), &Model::showPresent);
    connect(&model(), &Model::changed, back, [this, back] { back->setEnabled(model().playback().isLookingBack()); });
    back->setEnabled(false);

    // The table has the button. This is for the log and the line of commands, where a plain E is a letter.
    m_table->addAction(m_ui->actionEndTurn);
    gameMenu()->addSeparator();
    gameMenu()->addActions({m_ui->actionPlayAgain, m_ui->actionSameDeal});
    coachMenu()->addAction(m_ui->actionPlayHint);
    coachMenu()->addSeparator();
    coachMenu()->addAction(m_ui->actionReview);
    viewMenu()->addActions(panelActions());
    for (const QAction* action : panelActions()) {
        connect(action, &QAction::toggled, this, &Window::layoutChanged);
    }
}

QList<QAction*> Window::panelActions() const {
    return {m_ui->actionCardsLeft, m_ui->actionTypeCommand};
}

QJsonObject Window::panelLayout() const {
    QJsonObject shown;
    for (const QAction* action : panelActions()) {
        shown[action->objectName()] = action->isChecked();
    }
    return shown;
}

void Window::restorePanelLayout(const QJsonObject& layout) {
    for (QAction* action : panelActions()) {
        action->setChecked(layout[action->objectName()].toBool());
    }
}

void Window::review() {
    model().beginWay(ReviewSession::kKind);
}

void Window::welcome() {
    auto* page = new NewGamePage(model().profile(), [this] { return confirmLeavingGame(); });
    NewGame::welcome(*page, model());
    connect(page, &NewGamePage::finished, this, [this, page] { closePage(page); });
    showPage(page);
}

void Window::offerGames(NewGamePage& page) {
    NewGame::offer(page, model());
}

void Window::showActivity() {
    if (RunPage* last = std::exchange(m_runPage, nullptr)) {
        last->hide();
        last->deleteLater();
    }
    if (auto* overview = model().uppermost<RunOverview>()) {
        m_runPage = new RunPage(*overview, model(), *this);
        m_ui->columns->addWidget(m_runPage);
    }
    m_table->setVisible(m_runPage == nullptr);
    m_ui->sidePanel->setVisible(m_runPage == nullptr);
    content()->setFocusProxy(m_runPage != nullptr ? static_cast<QWidget*>(m_runPage) : m_table);
    content()->setFocus();
}

bool Window::takeMaterial(const QString& path, const QString& /*text*/) {
    const bool isDeck = QFileInfo(path).suffix().compare(kDeckSuffix, Qt::CaseInsensitive) == 0;
    if (isDeck) {
        // Later, since the window may not be shown yet.
        QTimer::singleShot(0, this, [this, path] { buildDeck(path); });
    }
    return isDeck;
}

void Window::changePlayers() {
    const auto seats = askSeats(this, model().profile().library().people(), model().match().header().seats,
                                {tr("Moves &first:"), tr("Moves &second:")}, Setup::levels());
    if (seats && *seats != model().match().header().seats) {
        // Whoever changes places gets to see both hands.
        if (model().shown().hasDecks() &&
            GameHeader{.seats = *seats}.solePerson() != model().match().header().solePerson()) {
            model().match().markAssisted();
        }
        model().match().setSeats(*seats);
        model().match().goOn();
    }
}

std::optional<QString> Window::whatToBring(int /*seat*/) {
    const auto deck = NewGame::askDeck(this, model().profile());
    return deck ? std::optional(writeDeck(*deck)) : std::nullopt;
}

void Window::playAgain(Record record, bool isNewlyDealt) {
    if (confirmLeavingGame()) {
        isNewlyDealt ? model().deal(std::move(record)) : model().start(std::move(record));
        m_table->setFocus();
    }
}

void Window::presentGame() {
    const bool isOwnGame = !model().isPractising() && model().leader() == nullptr &&
                           !model().match().header().has(Participant::Kind::Remote);
    m_ui->actionPlayAgain->setEnabled(isOwnGame);
    m_ui->actionSameDeal->setEnabled(isOwnGame);
    m_ui->actionEditDeal->setEnabled(model().anyMatch().allowsHelp());
    m_ui->actionEndTurn->setEnabled(model().phase() == Model::Phase::PlayersTurn || model().mulligan() != nullptr);
    m_ui->actionPlayHint->setEnabled(model().hint().has_value());
    m_ui->actionReview->setEnabled(model().canReview() && !model().isCovered());
    const QString boss = Model::bossNameIn(model().match().record());
    findChild<PlayersButton*>()->setTeams(boss.isEmpty() ? QStringList() : QStringList{model().seatName(0), boss});
    if (model().isCovered() && m_runPage == nullptr) {
        const Viewpoint view = model().viewpoint();
        curtain().drawFor(Wording::heroName(view.near, view));
    } else {
        curtain().open();
    }
}

Prompt Window::prompt() const {
    Prompt shown = model().prompt();
    const QString aiming = m_table->aimInWords();
    if (m_refusal.isEmpty() && aiming.isEmpty()) {
        return shown;
    }
    shown.detail = m_refusal.isEmpty() ? aiming : m_refusal;
    shown.sign = m_refusal.isEmpty() ? shown.sign : Prompt::Sign::Warning;
    return shown.silent();
}

QIcon Window::seatIcon(int seat) const {
    const Viewpoint view = model().viewpoint();
    Face hero = Face::ofHero(model().shown(), sideIn(seat));
    hero.side = view.colourOf(sideIn(seat));
    hero.computer = view.isComputer[sideIn(seat)];
    return heroIcon(hero);
}

void Window::resizeEvent(QResizeEvent* event) {
    GameWindow::resizeEvent(event);
    const int letter = fontMetrics().averageCharWidth();
    m_ui->sidePanel->setFixedWidth(std::min(std::clamp(width() * 21 / 100, letter * 20, letter * 44), width() / 4));
}

/// A line edit claims Ctrl+E and Ctrl+D for moving and deleting, unless it never hears of them.
bool Window::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const QKeySequence keys(static_cast<QKeyEvent*>(event)->keyCombination());
        return keys == m_ui->actionEndTurn->shortcut() || keys == m_ui->actionEditDeal->shortcut();
    }
    return GameWindow::eventFilter(watched, event);
}

} // namespace parlour::mlstone
