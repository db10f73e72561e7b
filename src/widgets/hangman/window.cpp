#include "widgets/hangman/window.h"

#include "library/profile.h"
#include "models/hangman/activities/round_play.h"
#include "models/hangman/activities/taking_turns.h"
#include "models/hangman/model.h"
#include "models/hangman/narration.h"
#include "models/hangman/school/classroom.h"
#include "models/hangman/settings.h"
#include "network/terms.h"
#include "ui_table.h"
#include "widgets/common/announcer.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/notice_bar.h"
#include "widgets/common/players_button.h"
#include "widgets/common/seat_picker.h"
#include "widgets/hangman/ladder/practice_views.h"
#include "widgets/hangman/lists/list_commands.h"
#include "widgets/hangman/pages/new_game.h"
#include "widgets/hangman/pages/word_length_page.h"
#include "widgets/hangman/rules_page.h"
#include "widgets/hangman/school/teacher_commands.h"
#include "widgets/hangman/table/secret_form.h"
#include "widgets/hangman/table/table_view.h"

#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>
#include <QRandomGenerator>
#include <QShowEvent>

namespace parlour::hangman {

Window::Window(Library& library)
    : GameWindow(std::make_unique<Model>(library, QRandomGenerator::global()->generate64()), tr("Hangman"),
                 {tr("Games and word lists (%1)").arg("*.hangman " + ListCommands::filePatterns()),
                  tr("Hangman games (*.hangman)"), "game.hangman"}),
      m_table(std::make_unique<TableView>(model(), *content())),
      m_practice(std::make_unique<PracticeViews>(model(), *m_table, *this)),
      m_lists(std::make_unique<ListCommands>(model().profile().library(), this)),
      m_teacher(std::make_unique<TeacherCommands>(model(), *this, *m_table)) {
    setUpGameActions();
    setUpListActions();
    setUpTeacherActions();
    setUpViewActions();
    offerFriends(Terms::of<Rules>());
    connect(&model(), &Model::changed, this, &Window::focusBanner);
    connect(&Preferences::instance(), &Preferences::changed, &model(), &Model::changed);
    present();
}

Window::~Window() = default;

Model& Window::model() const {
    return static_cast<Model&>(gameModel());
}

const Ui::Table& Window::ui() const {
    return m_table->ui();
}

void Window::setUpGameActions() {
    ui().actionClue->setIcon(themedIcon("eye"));
    ui().actionClue->setShortcut(Qt::CTRL | Qt::Key_L);
    ui().actionWord->setIcon(themedIcon("edit"));
    ui().actionWord->setShortcut(Qt::CTRL | Qt::Key_Return);
    ui().actionNext->setIcon(themedIcon("next"));
    ui().actionNext->setShortcut(Qt::CTRL | Qt::Key_R);
    ui().actionSkip->setIcon(themedIcon("next"));
    coachMenu()->addActions({ui().actionClue, m_practice->listenAction(), ui().actionCheckWord});
    gameMenu()->addSeparator();
    gameMenu()->addActions({ui().actionWord, ui().actionNext});
    // Whatever else goes on to the next word is in the banner.
    addToToolBar(ui().actionSkip);
    connect(ui().actionClue, &QAction::triggered, &model(), &Model::showClue);
    connect(ui().actionSkip, &QAction::triggered, &model(), &Model::skip);
    connect(ui().actionReveal, &QAction::triggered, &model(), &Model::revealLetter);
    connect(ui().actionYes, &QAction::triggered, this, [this] { model().answer(true); });
    connect(ui().actionNo, &QAction::triggered, this, [this] { model().answer(false); });
    connect(ui().actionNext, &QAction::triggered, this, &Window::goOn);
    connect(ui().actionCheckWord, &QAction::triggered, this, &Window::checkWord);
}

void Window::setUpListActions() {
    ui().actionPasteList->setShortcut(QKeySequence::Paste);
    QMenu* menu = insertMenu(tr("&Words"));
    menu->addActions({ui().actionPasteList, ui().actionNewList, ui().actionEditList, ui().actionMyLists});
    menu->addSeparator();
    menu->addActions({ui().actionPractice, ui().actionClass});
    connect(ui().actionClass, &QAction::triggered, m_teacher.get(), &TeacherCommands::openClass);
    connect(ui().actionPasteList, &QAction::triggered, this,
            [this] { files().openText(QApplication::clipboard()->text()); });
    connect(ui().actionNewList, &QAction::triggered, this, [this] { m_lists->edit({}); });
    connect(ui().actionEditList, &QAction::triggered, this, [this] {
        const auto* room = model().uppermost<Classroom>();
        m_lists->edit(room != nullptr ? room->list() : model().setup().list);
    });
    connect(ui().actionMyLists, &QAction::triggered, m_lists.get(), &ListCommands::showMyLists);
    connect(m_lists.get(), &ListCommands::otherGameRequested, this, &MainWindow::openRequested);
    connect(m_lists.get(), &ListCommands::failed, &noticeBar(), &NoticeBar::addError);
    connect(m_lists.get(), &ListCommands::ready, this, [this](const SharedList& list, const QStringList& notices) {
        if (auto* room = model().uppermost<Classroom>()) {
            room->show(room->className(), list->id());
            noticeBar().addNotices(notices);
        } else if (confirmLeavingGame()) {
            noticeBar().dismiss();
            model().supply().play(list, notices);
        }
    });
}

void Window::setUpTeacherActions() {
    ui().actionPrint->setShortcut(QKeySequence::Print);
    addToFileMenu(ui().actionPrint);
    addToFileMenu(ui().actionExport);
    connect(m_teacher.get(), &TeacherCommands::pageWanted, this, &Window::openPage);
    connect(ui().actionPrint, &QAction::triggered, this,
            [this] { withList([this](const SharedList& list) { m_teacher->openWorksheet(list); }); });
    connect(ui().actionExport, &QAction::triggered, this, [this] { m_teacher->exportResults(); });
}

void Window::setUpViewActions() {
    QMenu* menu = viewMenu();
    for (const auto& [action, setting] : {std::pair(ui().actionAlwaysClue, kAlwaysClueSetting),
                                          std::pair(ui().actionSmallLetters, kSmallLettersSetting),
                                          std::pair(ui().actionKeyboardRows, kKeyboardRowsSetting)}) {
        menu->addAction(action);
        action->setChecked(Preferences::get(setting));
        connect(action, &QAction::triggered, this, [stored = setting](bool isOn) { Preferences::set(stored, isOn); });
    }
    menu->addAction(ui().actionGallows);
    ui().actionGallows->setChecked(drawsGallows());
    connect(ui().actionGallows, &QAction::triggered, this,
            [](bool isOn) { Preferences::set(kPictureSetting, isOn ? "gallows" : "balloons"); });
}

void Window::withList(const std::function<void(const SharedList&)>& use) {
    model().supply().withList(model().setup().list, [this, use](const ReadResult<SharedList>& list) {
        if (list) {
            use(list->value);
        } else {
            noticeBar().addError(list.error().describe());
        }
    });
}

void Window::presentGame() {
    const Prompt next = prompt();
    const QWidget* focused = focusWidget();
    m_practice->present();
    m_table->present();
    presentActions();
    // Typing must work wherever the last click or key left the focus. After a word, the banner's first button has it.
    const bool isInBanner = focused != nullptr && statusBanner().isAncestorOf(focused);
    if (content()->isVisibleTo(this) && (next.tone == Prompt::Tone::Playing || !isInBanner)) {
        m_table->takeFocus();
    }
}

/// The banner, which is said too, does not tell what is to be guessed.
void Window::showEvent(QShowEvent* event) {
    GameWindow::showEvent(event);
    if (!event->spontaneous() && model().takesGuesses()) {
        announce(*this, Narration::opening(model()));
    }
}

void Window::presentActions() {
    const Model& state = model();
    const auto* play = state.uppermost<RoundPlay>();
    // The computer is no opponent here: it only holds the word, or asks about one.
    QStringList players = play != nullptr ? play->round().teams : QStringList();
    if (state.uppermost<TakingTurns>() != nullptr) {
        // The table shows their score.
        players = {state.seatName(kGuesser), state.seatName(kHost)};
        players.sort();
    } else if (players.isEmpty() && !state.match().header().isBetweenPeople()) {
        players << state.profile().person().label();
    }
    findChild<PlayersButton*>()->setTeams(players);
    ui().actionClue->setEnabled(state.canShowClue());
    ui().actionReveal->setEnabled(state.canHint());
    ui().actionWord->setEnabled(state.takesGuesses());
    ui().actionCheckWord->setVisible(state.details().mode == Mode::Computer && state.showsTable());
    ui().actionYes->setEnabled(state.question().has_value());
    ui().actionNo->setEnabled(state.question().has_value());
    ui().actionExport->setEnabled(state.uppermost<Classroom>() != nullptr ||
                                  (play != nullptr && !play->round().played.isEmpty()));

    // It does not flicker while the devious host thinks.
    const bool skips =
        state.isOpenToGuesses() && !state.match().header().isBetweenPeople() && !state.match().header().winner;
    ui().actionSkip->setEnabled(skips);
    QString next = state.series() != nullptr ? state.series()->nextText() : QString();
    if (next.isEmpty()) {
        next = tr("&Next Word");
    }
    ui().actionNext->setText(skips ? ui().actionSkip->text() : next);
    ui().actionNext->setEnabled(state.canGoOn());
}

/// Each end and each summary hands the keys to what comes next.
void Window::focusBanner() {
    const StatusBanner& banner = statusBanner();
    if (banner.prompt().tone != Prompt::Tone::Playing && !banner.offered().isEmpty() && banner.isVisibleTo(this) &&
        !banner.isAncestorOf(focusWidget())) {
        banner.buttonFor(banner.offered().first())->setFocus();
    }
}

void Window::offerGames(NewGamePage& page) {
    auto* choices = new NewGame(page, model());
    connect(choices, &NewGame::pageWanted, this, &Window::openPage);
}

void Window::openPage(Page* page) {
    connect(page, &Page::finished, this, [this, page] {
        closePage(page);
        model().followSeats();
    });
    showPage(page);
}

void Window::changePlayers() {
    // The computer's part is the way to play, so only two people can be exchanged within a game.
    Match<Rules>& match = model().match();
    if (!match.header().isBetweenPeople()) {
        newAction()->trigger();
    } else if (const auto seats = askSeats(this, model().profile().library().people(), match.header().seats,
                                           {tr("Guesses:"), tr("Set the word:")}, {})) {
        match.setSeats(*seats);
    }
}

std::optional<QString> Window::whatToBring(int seat) {
    if (seat == kGuesser) {
        return QString();
    }
    const Setup setup{.mode = Mode::Friend, .missesAllowed = model().game().missesAllowed()};
    const auto game = SecretForm::ask(Openings(setup, model().details().spec), this);
    return game ? std::optional(game->text()) : std::nullopt;
}

bool Window::takeMaterial(const QString& path, const QString& text) {
    return m_lists->take(path, text);
}

void Window::goOn() {
    if (model().canSkip()) {
        model().skip();
    } else if (model().details().mode == Mode::Computer) {
        if (confirmLeavingGame()) {
            openPage(new WordLengthPage(model(), model().setup()));
        }
    } else if (files().confirmLeavingGame()) {
        noticeBar().dismiss();
        model().next();
    }
}

void Window::checkWord() {
    const QString word = QInputDialog::getText(this, ui().actionCheckWord->iconText(), tr("What is your word?"));
    if (!word.isEmpty()) {
        noticeBar().dismiss();
        noticeBar().addNotices({model().checkWord(word)});
    }
}

QString Window::rules() const {
    return RulesPage::html();
}

QList<KeyHelp> Window::gameKeys() const {
    return {{tr("Any letter"), tr("Guess that letter")},
            {tr("Tab"), tr("Go between the word and the letters")},
            {tr("Arrow keys"), tr("Move among the letters, or among the places of the word")},
            {tr("Space"), tr("Guess the letter, or mark the place")},
            {tr("Enter"), tr("Guess the letter, or answer the computer")}};
}

} // namespace parlour::hangman
