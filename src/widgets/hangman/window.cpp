#include "widgets/hangman/window.h"

#include "library/library.h"
#include "models/hangman/model.h"
#include "models/hangman/settings.h"
#include "models/hangman/wording.h"
#include "network/terms.h"
#include "ui_table.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/notice_bar.h"
#include "widgets/common/seat_picker.h"
#include "widgets/hangman/lists/list_commands.h"
#include "widgets/hangman/new_game_dialog.h"
#include "widgets/hangman/practice_dialog.h"
#include "widgets/hangman/rules_page.h"
#include "widgets/hangman/table/secret_form.h"
#include "widgets/hangman/table/table_view.h"
#include "widgets/hangman/teacher_commands.h"

#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QKeyEvent>
#include <QMenu>
#include <QRandomGenerator>
#include <QToolBar>

#include <algorithm>

namespace parlour::hangman {
namespace {

/// The second half of a double click on Skip Word would land on Next Word, before the answer could be read.
class SingleClicks : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        return event->type() == QEvent::MouseButtonDblClick;
    }
};

Status statusOf(const Wording::Message& message) {
    struct Look {
        const char* icon;
        QColor Theme::* colour;
        Status::Tone tone = Status::Tone::Playing;
    };
    // In the order of Mood.
    static constexpr auto kLooks = std::to_array<Look>({{"help", &Theme::accent},
                                                        {"info", &Theme::accent},
                                                        {"hint", &Theme::warning},
                                                        {"check", &Theme::good},
                                                        {"close", &Theme::bad},
                                                        {"warning", &Theme::warning},
                                                        {"trophy", &Theme::good, Status::Tone::Won},
                                                        {"flag", &Theme::bad, Status::Tone::Lost},
                                                        {"flag", &Theme::accent, Status::Tone::Tied}});
    const Look& look = kLooks.at(static_cast<std::size_t>(message.mood));
    return {message.headline, message.detail, themedIcon(look.icon, look.colour), look.tone};
}

} // namespace

Window::Window()
    : GameWindow(std::make_unique<Model>(QRandomGenerator::global()->generate64()), tr("Hangman"),
                 {tr("Games and word lists (%1)").arg("*.hangman " + ListCommands::filePatterns()),
                  tr("Hangman games (*.hangman)"), "game.hangman"}),
      m_table(std::make_unique<TableView>(model(), *content())), m_lists(std::make_unique<ListCommands>(this)),
      m_teacher(std::make_unique<TeacherCommands>(model(), noticeBar(), *this)) {
    setUpGameActions();
    setUpListActions();
    setUpTeacherActions();
    setUpViewActions();
    offerFriends(Terms::of<Rules>());
    connect(&model(), &Model::changed, this, &Window::present);
    connect(&Preferences::instance(), &Preferences::changed, this, &Window::present);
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
    coachMenu()->addActions({ui().actionClue, ui().actionSuggest, ui().actionReveal});
    gameMenu()->addSeparator();
    gameMenu()->addActions({ui().actionWord, ui().actionNext});
    coachMenu()->addSeparator();
    coachMenu()->addAction(ui().actionCheckWord);
    addToToolBar(ui().actionNext);
    findChild<QToolBar*>()->widgetForAction(ui().actionNext)->installEventFilter(new SingleClicks(this));
    connect(ui().actionClue, &QAction::triggered, &model(), &Model::showClue);
    connect(ui().actionSuggest, &QAction::triggered, &model(), &Model::suggestLetter);
    connect(ui().actionReveal, &QAction::triggered, &model(), &Model::revealLetter);
    connect(ui().actionYes, &QAction::triggered, this, [this] { model().answer(true); });
    connect(ui().actionNo, &QAction::triggered, this, [this] { model().answer(false); });
    connect(ui().actionNext, &QAction::triggered, this, &Window::goOn);
    connect(ui().actionMissed, &QAction::triggered, &model().course(), &Course::playMissedAgain);
    connect(ui().actionCheckWord, &QAction::triggered, this, &Window::checkWord);
}

void Window::setUpListActions() {
    ui().actionPasteList->setShortcut(QKeySequence::Paste);
    QMenu* menu = insertMenu(tr("&Words"));
    menu->addActions(
        {ui().actionOpenList, ui().actionPasteList, ui().actionNewList, ui().actionEditList, ui().actionMyLists});
    menu->addSeparator();
    menu->addAction(ui().actionPractice);
    connect(ui().actionOpenList, &QAction::triggered, m_lists.get(), &ListCommands::openWithDialog);
    connect(ui().actionPasteList, &QAction::triggered, this,
            [this] { files().openText(QApplication::clipboard()->text()); });
    connect(ui().actionNewList, &QAction::triggered, this, [this] { m_lists->edit({}); });
    connect(ui().actionEditList, &QAction::triggered, this, [this] { m_lists->edit(model().course().setup().list); });
    connect(ui().actionMyLists, &QAction::triggered, m_lists.get(), &ListCommands::showMyLists);
    connect(ui().actionPractice, &QAction::triggered, this,
            [this] { withList([this](const SharedList& list) { showPractice(list); }); });
    connect(m_lists.get(), &ListCommands::failed, &noticeBar(), &NoticeBar::addError);
    connect(m_lists.get(), &ListCommands::ready, this, [this](const SharedList& list, const QStringList& notices) {
        if (confirmLeavingLesson() && files().confirmLeavingGame()) {
            noticeBar().dismiss();
            model().course().play(list, notices);
        }
    });
}

void Window::setUpTeacherActions() {
    ui().actionPrint->setShortcut(QKeySequence::Print);
    for (QAction* action : {ui().actionPrint, ui().actionPdf, ui().actionExport}) {
        addToFileMenu(action);
    }
    connect(ui().actionPrint, &QAction::triggered, this,
            [this] { withList([this](const SharedList& list) { m_teacher->printWorksheet(*list); }); });
    connect(ui().actionPdf, &QAction::triggered, this,
            [this] { withList([this](const SharedList& list) { m_teacher->saveWorksheet(*list); }); });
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
    menu->addSeparator();
    menu->addAction(ui().actionFullScreen);
    ui().actionFullScreen->setShortcut(Qt::Key_F11);
    connect(ui().actionFullScreen, &QAction::triggered, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

void Window::withList(const std::function<void(const SharedList&)>& use) {
    model().source().fetch(model().course().setup().list, [this, use](const ReadResult<SharedList>& list) {
        present();
        if (list) {
            use(list->value);
        } else {
            noticeBar().addError(list.error().describe());
        }
    });
}

void Window::present() {
    Status status = statusOf(Wording::status(model()));
    status.actions = bannerActions();
    const QWidget* focused = focusWidget();
    const bool isEnd = status.tone != Status::Tone::Playing;
    const bool keepsFocus = isEnd && focused != nullptr && statusBanner().isAncestorOf(focused) &&
                            status.actions == statusBanner().status().actions;
    m_table->present();
    presentActions();
    if (!keepsFocus) {
        // Typing must work wherever the last click or key left the focus.
        m_table->takeFocus();
    }
    setStatus(status);
    if (isEnd && !keepsFocus && !status.actions.isEmpty()) {
        statusBanner().buttonFor(status.actions.first())->setFocus();
    }
}

void Window::presentActions() {
    const Model& state = model();
    const Round* round = state.course().round();
    ui().actionClue->setEnabled(state.canShowClue());
    ui().actionSuggest->setEnabled(state.canHint());
    ui().actionReveal->setEnabled(state.canHint());
    ui().actionWord->setEnabled(state.takesGuesses());
    ui().actionCheckWord->setEnabled(state.details().mode == Mode::Computer && state.showsTable());
    ui().actionYes->setEnabled(state.question().has_value());
    ui().actionNo->setEnabled(state.question().has_value());
    ui().actionExport->setEnabled(round != nullptr && !round->played.isEmpty());

    QString next = tr("&Next Word");
    const bool isHostThinking = state.isOpenToGuesses() && !state.takesGuesses();
    if (state.canSkip() || isHostThinking) {
        next = tr("S&kip Word");
    } else if (state.course().showsSummary()) {
        next = state.course().dueOnReturn() > 0 ? tr("&Practise") : tr("&New Round");
    } else if (round != nullptr && round->isOver()) {
        next = tr("S&ummary");
    } else if (state.details().mode == Mode::Friend) {
        next = tr("Swap &Roles");
    }
    ui().actionNext->setText(next);
    const bool isElsewhere = state.match().header().has(Participant::Kind::Remote);
    // Swapping in the middle of a word would keep a loss out of the score.
    const bool isContested = state.details().mode == Mode::Friend && state.match().canGiveUp();
    ui().actionNext->setEnabled(!state.isReadingList() && !state.course().awaitedSecret() &&
                                (!isElsewhere || state.match().isOver()) && !isContested && !isHostThinking);
}

QList<QAction*> Window::bannerActions() const {
    const Model& state = model();
    if (state.course().awaitedSecret() || state.isReadingList()) {
        return {};
    }
    const Round* round = state.course().round();
    if (state.course().dueOnReturn() > 0) {
        return {ui().actionNext};
    }
    if (state.course().showsSummary()) {
        return {round->missedWords().isEmpty() ? ui().actionNext : ui().actionMissed, ui().actionExport};
    }
    const bool isOver = state.match().isOver();
    if (state.details().mode == Mode::Computer) {
        if (isOver) {
            return state.game().isComplete() ? QList{newAction()} : QList{newAction(), ui().actionCheckWord};
        }
        return state.game().availableLetters().empty() ? QList{ui().actionCheckWord}
                                                       : QList{ui().actionYes, ui().actionNo};
    }
    if (isOver && state.match().header().has(Participant::Kind::Remote)) {
        return {ui().actionNext};
    }
    if (isOver) {
        return round != nullptr ? QList{ui().actionNext} : QList{ui().actionNext, newAction()};
    }
    return state.suggestion() ? QList{ui().actionReveal} : QList<QAction*>();
}

void Window::newGame() {
    if (!confirmLeavingGame()) {
        return;
    }
    NewGameDialog dialog(model().course().setup(), this);
    if (dialog.exec() == QDialog::Accepted) {
        noticeBar().dismiss();
        model().course().start(dialog.setup());
    }
}

void Window::changePlayers() {
    // The computer's part is the way to play, so only two people can be exchanged within a game.
    Match<Rules>& match = model().match();
    if (!match.header().isBetweenPeople()) {
        newAction()->trigger();
    } else if (const auto seats = askSeats(this, match.header().seats, {tr("Guesses:"), tr("Set the word:")}, {})) {
        match.setSeats(*seats);
    }
}

std::optional<QString> Window::whatToBring(int seat) {
    if (seat == kGuesser) {
        return QString();
    }
    const Setup setup{.way = Way::Friend, .missesAllowed = model().game().missesAllowed()};
    const auto game = SecretForm::ask(Openings(setup, model().details().spec), this);
    return game ? std::optional(game->text()) : std::nullopt;
}

bool Window::takeMaterial(const QString& path, const QString& text) {
    return m_lists->take(path, text);
}

bool Window::confirmLeavingLesson() {
    const Round* round = model().course().teamRound();
    if (round == nullptr || round->isOver() || (round->played.isEmpty() && model().match().cursor() == 0)) {
        return true;
    }
    return ask(this, tr("The teams are in the middle of a round. End it, and lose their score?"),
               {QMessageBox::No, QMessageBox::Yes}) == QMessageBox::Yes;
}

void Window::goOn() {
    if (model().canSkip()) {
        model().skip();
    } else if (model().details().mode == Mode::Computer || model().match().header().has(Participant::Kind::Remote)) {
        // With a friend elsewhere, New Game asks them for a rematch, in which the roles are swapped.
        newAction()->trigger();
    } else if (files().confirmLeavingGame()) {
        noticeBar().dismiss();
        model().course().next();
    }
}

void Window::checkWord() {
    const QString word = QInputDialog::getText(this, ui().actionCheckWord->iconText(), tr("What is your word?"));
    if (!word.isEmpty()) {
        noticeBar().dismiss();
        noticeBar().addNotices({model().checkWord(word)});
    }
}

void Window::showPractice(const SharedList& list) {
    Setup setup = model().course().setup();
    setup.way = Way::Practice;
    PracticeDialog dialog(list, setup.level, this);
    if (dialog.exec() == QDialog::Accepted && confirmLeavingLesson() && files().confirmLeavingGame()) {
        Library::shared().people().setCurrent(dialog.learner());
        model().course().start(setup);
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

/// The table always scales. On a projector the words around it must be read from the back of the room too.
void Window::scaleFrame() {
    const double scale = isFullScreen() ? std::clamp(std::min(width() / 680.0, height() / 500.0), 1.0, 4.0) : 1;
    statusBanner().setScale(scale);
    QFont larger = font();
    larger.setPointSizeF(QFontInfo(larger).pointSizeF() * (1 + scale) / 2);
    for (QWidget* bar : std::initializer_list<QWidget*>{&noticeBar(), findChild<QToolBar*>()}) {
        for (QWidget* part : bar->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            part->setFont(larger);
        }
    }
}

void Window::resizeEvent(QResizeEvent* event) {
    scaleFrame();
    GameWindow::resizeEvent(event);
}

void Window::changeEvent(QEvent* event) {
    GameWindow::changeEvent(event);
    if (event->type() == QEvent::WindowStateChange) {
        ui().actionFullScreen->setChecked(isFullScreen());
        scaleFrame();
    }
}

void Window::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && isFullScreen()) {
        ui().actionFullScreen->trigger();
    } else {
        GameWindow::keyPressEvent(event);
    }
}

} // namespace parlour::hangman
