#include "widgets/hangman/window.h"

#include "formats/common/printable.h"
#include "models/hangman/model.h"
#include "models/hangman/settings.h"
#include "models/hangman/word_check.h"
#include "ui_table.h"
#include "widgets/common/icons.h"
#include "widgets/common/notice_bar.h"
#include "widgets/common/painting.h"
#include "widgets/hangman/list_editor.h"
#include "widgets/hangman/new_game_dialog.h"
#include "widgets/hangman/wording.h"

#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QMenu>
#include <QRandomGenerator>

namespace parlour::hangman {

Window::Window()
    : GameWindow(std::make_unique<Model>(QRandomGenerator::global()->generate64()), tr("Hangman"),
                 {tr("Games and word lists (*.hangman *.txt *.csv *.tsv *.kvtml)"), tr("Hangman games (*.hangman)"),
                  "game.hangman"}),
      m_ui(std::make_unique<Ui::Table>()) {
    m_ui->setupUi(content());
    setUpGameActions();
    setUpListActions();
    setUpPictureAction();
    connect(m_ui->keyboard, &Keyboard::typed, &model(), &Model::guess);
    connect(m_ui->riddle, &RiddleView::pressed, &model(), &Model::toggleMark);
    connect(m_ui->riddle, &RiddleView::confirmed, &model(), &Model::answer);
    connect(&model(), &Model::changed, this, &Window::present);
    present();
}

Window::~Window() = default;

Model& Window::model() const {
    return static_cast<Model&>(gameModel());
}

void Window::setUpGameActions() {
    m_ui->actionClue->setIcon(themedIcon("eye"));
    m_ui->actionClue->setShortcut(Qt::CTRL | Qt::Key_L);
    m_ui->actionNext->setIcon(themedIcon("next"));
    m_ui->actionNext->setShortcut(Qt::CTRL | Qt::Key_R);
    m_ui->clueButton->setDefaultAction(m_ui->actionClue);
    gameMenu()->addActions({m_ui->actionClue, m_ui->actionNext, m_ui->actionCheckWord});
    addToToolBar(m_ui->actionNext);
    connect(m_ui->actionClue, &QAction::triggered, &model(), &Model::showClue);
    connect(m_ui->actionAnswer, &QAction::triggered, &model(), &Model::answer);
    connect(m_ui->actionNext, &QAction::triggered, this, &Window::nextRiddle);
    connect(m_ui->actionCheckWord, &QAction::triggered, this, &Window::checkWord);
}

void Window::setUpListActions() {
    m_ui->actionPasteList->setShortcut(QKeySequence::Paste);
    insertMenu(tr("&Words"))
        ->addActions({m_ui->actionOpenList, m_ui->actionPasteList, m_ui->actionNewList, m_ui->actionEditList});
    connect(m_ui->actionOpenList, &QAction::triggered, this, [this] { files().openWithDialog(); });
    connect(m_ui->actionPasteList, &QAction::triggered, this,
            [this] { files().openText(QApplication::clipboard()->text()); });
    connect(m_ui->actionNewList, &QAction::triggered, this, [this] { editList({}); });
    connect(m_ui->actionEditList, &QAction::triggered, this, [this] { editList(model().setup().list); });
}

void Window::setUpPictureAction() {
    gameMenu()->addSeparator();
    gameMenu()->addAction(m_ui->actionGallows);
    const auto follow = [this] { m_ui->actionGallows->setChecked(Preferences::get(kPictureSetting) == u"gallows"); };
    follow();
    connect(&Preferences::instance(), &Preferences::changed, this, follow);
    connect(m_ui->actionGallows, &QAction::triggered, this,
            [](bool isOn) { Preferences::set(kPictureSetting, isOn ? "gallows" : "balloons"); });
}

void Window::present() {
    const Model& state = model();
    const Round& round = state.round();
    const bool isAnswering = round.mode == Mode::Computer;
    const QWidget* focused = focusWidget();
    const bool keepsFocus = focused != nullptr && statusBanner().isAncestorOf(focused) && !state.isPending();

    m_ui->scene->present(state.game());
    m_ui->riddle->present(state);
    m_ui->keyboard->present(state);
    m_ui->topic->setText(printable(Wording::topic(state)));
    m_ui->clue->setText(round.isClueShown || !state.isPending() ? printable(round.clue) : QString());
    m_ui->clueStack->setCurrentIndex(state.canShowClue() ? 0 : 1);

    m_ui->actionClue->setEnabled(state.canShowClue());
    m_ui->actionCheckWord->setEnabled(isAnswering);
    m_ui->actionAnswer->setEnabled(isAnswering && state.suggestion());
    m_ui->actionAnswer->setText(state.marks().empty() ? tr("No, It Does Not") : tr("Yes, as Marked"));

    content()->setFocusProxy(isAnswering ? static_cast<QWidget*>(m_ui->riddle) : m_ui->keyboard);
    if (!keepsFocus) {
        // Typing must work wherever the last click or key left the focus.
        content()->setFocus();
    }
    Status status = Wording::status(state);
    status.actions = bannerActions();
    setStatus(status);
}

QList<QAction*> Window::bannerActions() const {
    const Model& state = model();
    const Mode mode = state.round().mode;
    if (mode != Mode::Computer) {
        if (state.isPending()) {
            return {};
        }
        return mode == Mode::Friend ? QList{newAction()} : QList{m_ui->actionNext, newAction()};
    }
    if (!state.isPending()) {
        return state.game().isOver() ? QList{newAction(), m_ui->actionCheckWord} : QList{newAction()};
    }
    return {state.isThinking() || state.suggestion() ? m_ui->actionAnswer : m_ui->actionCheckWord};
}

void Window::newGame() {
    NewGameDialog(model(), this).exec();
}

void Window::nextRiddle() {
    const Mode mode = model().round().mode;
    if (mode == Mode::Friend || mode == Mode::Computer) {
        newAction()->trigger();
    } else if (files().confirmLeavingGame()) {
        model().nextRiddle();
    }
}

void Window::checkWord() {
    const QString word = QInputDialog::getText(this, m_ui->actionCheckWord->iconText(), tr("What is your word?"));
    if (!word.isEmpty()) {
        noticeBar().dismiss();
        noticeBar().addNotices({WordCheck::verdict(model().game(), word)});
    }
}

void Window::editList(const QString& id) {
    const auto file = id.isEmpty() ? ReadResult<ListFile>(Parsed<ListFile>{}) : ListLibrary::read(id);
    if (!file) {
        noticeBar().addError(file.error().describe());
        return;
    }
    // Only a user's list in Parlour's own form is written over; all others are saved as a copy.
    const bool isOwn = !file->imported && ListLibrary::shelfOf(id).isEmpty();
    ListEditor editor(file->value, isOwn ? id : QString(), this);
    if (editor.exec() == QDialog::Accepted && files().openFile(editor.path()) && editor.path() != id) {
        noticeBar().addNotices(
            {tr("The list was saved as a new file, %1. New Game has it under “My lists”.").arg(editor.path())});
    }
}

QString Window::rules() const {
    return Wording::rules();
}

QList<KeyHelp> Window::gameKeys() const {
    return {{tr("Any letter"), tr("Guess that letter")},
            {tr("Arrow keys"), tr("Move among the letters, or among the places of your word")},
            {tr("Space"), tr("Guess the letter, or mark the place")},
            {tr("Enter"), tr("Guess the letter, or answer the computer")}};
}

void Window::resizeEvent(QResizeEvent* event) {
    GameWindow::resizeEvent(event);
    const double pixels = std::max(14.0, std::min(width() / 54.0, height() / 40.0));
    m_ui->topic->setFont(pixelFont(pixels, QFont::DemiBold));
    m_ui->clue->setFont(pixelFont(pixels));
    m_ui->clueButton->setFont(pixelFont(pixels * 0.9));
    m_ui->clueButton->setIconSize(QSize(1, 1) * (pixels * 1.25));
    m_ui->clueStack->setFixedHeight(qRound(pixels * 3.6));
}

} // namespace parlour::hangman
