#include "widgets/mlstone/window.h"

#include "formats/mlstone/commands.h"
#include "formats/mlstone/deck_file.h"
#include "language/common/printable.h"
#include "language/mlstone/wording.h"
#include "models/common/kept_files.h"
#include "network/terms.h"
#include "records/mlstone/game_writer.h"
#include "ui_mlstone_window.h"
#include "widgets/common/curtain.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/notice_bar.h"
#include "widgets/common/seat_picker.h"
#include "widgets/mlstone/cards/card_inspector.h"
#include "widgets/mlstone/decks/deal_editor.h"
#include "widgets/mlstone/decks/deck_builder.h"
#include "widgets/mlstone/new_game_dialog.h"
#include "widgets/mlstone/prompter.h"
#include "widgets/mlstone/side_panel.h"
#include "widgets/mlstone/table/table.h"
#include "widgets/mlstone/table/table_input.h"
#include "widgets/mlstone/ways_menu.h"

#include <QFileInfo>
#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace parlour::mlstone {

Window::Window() : GameWindow(std::make_unique<Model>(), "MLStone", fileTypes()), m_ui(std::make_unique<Ui::Window>()) {
    m_ui->setupUi(content());
    m_table = new Table(model(), content());
    new TableInput(*m_table, model());
    m_ui->columns->insertWidget(0, m_table, 1);
    content()->setFocusProxy(m_table);
    setTabOrder(m_table, &m_table->endTurnButton());
    setTabOrder(&m_table->endTurnButton(), m_ui->cardsLeft);
    setTabOrder(m_ui->cardsLeft, m_ui->log);
    setTabOrder(m_ui->log, m_ui->command);
    setUpActions();
    setUpOffers();
    offerFriends(Terms::of<Duel>());
    new SidePanel(*m_ui, model(), *new CardInspector(*m_table, *this));
    connect(m_ui->command, &QLineEdit::returnPressed, this, &Window::runCommand);
    connect(m_table, &Table::selectionChanged, this, [this] { setStatus(m_prompter->status()); });
    connect(m_table, &Table::deckClicked, m_ui->actionCardsLeft, &QAction::toggle);
    connect(&model(), &Model::refused, this, [this](const QString& reason) { setStatus(m_prompter->refusal(reason)); });
    connect(&curtain(), &Curtain::lifted, &model(), &Model::uncover);
    m_ui->command->installEventFilter(this);
    connect(&model(), &Model::changed, this, &Window::refresh);
    refresh();
    m_table->setFocus();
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
    on(m_ui->actionPlayAgain, &Window::playAgain);
    on(m_ui->actionBuildDeck, [this] { buildDeck(); });
    on(m_ui->actionEditDeal, &Window::editDeal);
    on(m_ui->actionTypeCommand, [this] { m_ui->command->setFocus(Qt::ShortcutFocusReason); });
    m_ui->actionEndTurn->setShortcut(QKeyCombination(Qt::CTRL, Qt::Key_E));
    m_ui->actionPlayHint->setShortcut(QKeyCombination(Qt::CTRL | Qt::SHIFT, Qt::Key_H));
    m_ui->actionReview->setShortcut(QKeyCombination(Qt::CTRL, Qt::Key_R));
    m_ui->actionEditDeal->setShortcut(QKeyCombination(Qt::CTRL, Qt::Key_D));
    m_ui->actionTypeCommand->setShortcut(QKeyCombination(Qt::CTRL, Qt::Key_L));

    m_ways = new WaysMenu(*this);
    gameMenu()->addSeparator();
    gameMenu()->addActions({m_ui->actionEndTurn, m_ui->actionTypeCommand});
    gameMenu()->addSeparator();
    gameMenu()->addActions({m_ui->actionPlayAgain, m_ways->menuAction()});
    coachMenu()->addAction(m_ui->actionPlayHint);
    coachMenu()->addSeparator();
    coachMenu()->addAction(m_ui->actionReview);
    insertMenu(tr("&Decks"))->addActions({m_ui->actionBuildDeck, m_ui->actionEditDeal});
    viewMenu()->addAction(m_ui->actionCardsLeft);
    addToToolBar(m_ways->menuAction());
    for (QToolButton* button : findChildren<QToolButton*>()) {
        if (button->defaultAction() == m_ways->menuAction()) {
            button->setPopupMode(QToolButton::InstantPopup);
        }
    }
}

void Window::setUpOffers() {
    m_prompter = new Prompter(model(), *m_table,
                              {{Offer::NewGame, newAction()},
                               {Offer::SameDeal, m_ui->actionPlayAgain},
                               {Offer::PlayHint, m_ui->actionPlayHint}});
    connect(m_prompter, &Prompter::taken, this, &Window::take);
    m_prompter->actionFor(Offer::Back)->setShortcut(Qt::Key_Escape);
    addAction(m_prompter->actionFor(Offer::Back));
}

void Window::take(Offer offer) {
    switch (offer) {
    case Offer::Rematch:
        return playRematch();
    case Offer::Skip:
    case Offer::Back:
        return model().showPresent();
    case Offer::Leave:
    case Offer::SkipGuide:
    case Offer::EndReview:
        return model().leaveActivity();
    case Offer::StartGuide:
        return m_ways->startGuide();
    case Offer::ShowRun:
        return m_ways->showRun();
    case Offer::Review:
        return review();
    default:
        return model().activity().take(offer);
    }
}

void Window::newGame() {
    if (confirmLeavingGame()) {
        askForGame(Setup::after(model().anyMatch().header()));
    }
}

void Window::askForGame(const Setup& setup) {
    NewGameDialog dialog(setup, this);
    if (dialog.exec() == QDialog::Accepted) {
        dialog.setup().remember();
        model().start(dialog.setup().record());
        model().offerMulligan();
    }
}

bool Window::takeMaterial(const QString& path, const QString& /*text*/) {
    const bool isDeck = QFileInfo(path).suffix().compare(kDeckSuffix, Qt::CaseInsensitive) == 0;
    if (isDeck) {
        // Later, since the window may not be shown yet.
        QTimer::singleShot(0, this, [this, path] { buildDeck(path); });
    }
    return isDeck;
}

QString Window::whyNotSave() const {
    return model().isPractising() ? tr("Puzzles and the guided game are not saved. Go back to your game to save it.")
                                  : QString();
}

void Window::changePlayers() {
    if (model().isPractising()) {
        model().leaveActivity();
    }
    const auto seats =
        askSeats(this, model().match().header().seats, {tr("Moves &first:"), tr("Moves &second:")}, Setup::levels());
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
    const auto deck = NewGameDialog::askDeck(this);
    return deck ? std::optional(writeDeck(*deck)) : std::nullopt;
}

void Window::playAgain() {
    if (files().confirmLeavingGame()) {
        const Record& last = model().match().record();
        Record again(last.start(), last.header.nextSeats(), last.details);
        // With decks, the order of the cards is known by now.
        again.header.assisted = last.start().hasDecks() || last.details.cards.player.isEmpty();
        model().start(std::move(again));
        m_table->setFocus();
    }
}

void Window::playRematch() {
    if (files().confirmLeavingGame()) {
        model().start(Setup::after(model().match().header()).record());
        model().offerMulligan();
    }
}

void Window::buildDeck(const QString& imported) {
    DeckBuilder builder(this, Setup::remembered().decks[0]);
    if (!imported.isEmpty()) {
        builder.importDeck(imported);
    }
    if (builder.exec() == QDialog::Accepted && files().confirmLeavingGame()) {
        Setup setup = Setup::after(model().anyMatch().header());
        setup.withDecks = true;
        setup.decks[0] = builder.deckKey();
        askForGame(setup);
    }
}

void Window::editDeal() {
    DealEditor editor(model().dealToEdit(), fileTypes().saveFilter, this);
    // Staying with the game in progress goes back to the editor, so that its deal is not lost either.
    while (editor.exec() == QDialog::Accepted) {
        if (files().confirmLeavingGame()) {
            State deal = editor.deal();
            deal.numberPieces();
            const Setup setup = Setup::remembered();
            const GameHeader& last = model().anyMatch().header();
            Record record(deal, last.has(Participant::Kind::Remote) ? setup.players : last.seats, {setup.seed});
            Duel::admit(record);
            record.header.assisted = record.header.assisted || deal.hasDecks();
            model().start(std::move(record));
            if (editor.hasUnsavedChanges()) {
                keepDeal(deal);
            }
            m_table->setFocus();
            return;
        }
    }
}

/// People try a deal before they save it, and the next New Game would be the end of it.
void Window::keepDeal(const State& deal) {
    const auto path = keepInDataFolder("mlstone-deals/" + tr("My deal") + ".sml", writeDeal(deal));
    if (!path) {
        noticeBar().addError(tr("The deal was not saved. %1").arg(path.error().describe()));
        return;
    }
    files().addRecent(*path);
    noticeBar().addNotices({tr("Your deal is kept as “%1”, among the recent files.").arg(QFileInfo(*path).fileName())});
}

void Window::runCommand() {
    if (m_ui->command->text().trimmed().isEmpty()) {
        return;
    }
    model().showPresent();
    const auto command = parseCommandAs(model().viewpoint().near, model().shown(), m_ui->command->text());
    noticeBar().dismiss();
    if (model().phase() == Model::Phase::Waiting && (!command || command->kind == Command::Kind::Act)) {
        noticeBar().addError(tr("It is not your turn yet."));
        return;
    }
    if (!command) {
        noticeBar().addError(command.error());
        return;
    }
    m_ui->command->clear();
    switch (command->kind) {
    case Command::Kind::Act:
        return model().act(command->action);
    case Command::Kind::Hint:
        return model().requestHint();
    case Command::Kind::Undo:
        return model().undo();
    case Command::Kind::Save:
        return saveTo(command->path);
    case Command::Kind::Help:
        return HelpDialogs::showRules(*this, "MLStone", rules());
    case Command::Kind::Quit:
        close();
    }
}

void Window::saveTo(const QString& path) {
    const QFileInfo file(path);
    if (path.isEmpty() || file.absoluteFilePath() == document().path()) {
        files().save();
    } else if (!file.exists() || ask(this, tr("Replace “%1”?").arg(printable(file.fileName())),
                                     {QMessageBox::No, QMessageBox::Yes}) == QMessageBox::Yes) {
        files().saveTo(file.absoluteFilePath());
    }
}

void Window::refresh() {
    const Model::Phase phase = model().phase();
    m_ui->actionPlayAgain->setEnabled(!model().isPractising() &&
                                      !model().match().header().has(Participant::Kind::Remote));
    m_ui->actionEditDeal->setEnabled(model().anyMatch().allowsHelp());
    m_ui->actionEndTurn->setEnabled(phase == Model::Phase::PlayersTurn);
    m_ui->actionPlayHint->setEnabled(model().hint().has_value());
    m_ui->actionReview->setEnabled(model().canReview() && !model().isCovered());
    m_prompter->actionFor(Offer::Back)->setEnabled(phase == Model::Phase::LookingBack);
    setPlayersShown(!model().isPractising());
    if (model().isPractising()) {
        giveUpAction()->setEnabled(false);
    }
    if (model().isCovered()) {
        const Viewpoint view = model().viewpoint();
        curtain().drawFor(Wording::heroName(view.near, view));
    } else {
        curtain().open();
    }
    setStatus(m_prompter->status());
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
