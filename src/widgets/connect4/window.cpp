#include "widgets/connect4/window.h"

#include "formats/connect4/board_file.h"
#include "formats/connect4/move_string.h"
#include "library/profile.h"
#include "models/connect4/course/course_activity.h"
#include "models/connect4/learning/mistake_collector.h"
#include "models/connect4/learning/puzzle_trainer.h"
#include "models/connect4/learning/tutor.h"
#include "models/connect4/learning/ways.h"
#include "models/connect4/set_up.h"
#include "models/connect4/settings.h"
#include "network/terms.h"
#include "ui_table.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/new_game/new_game_page.h"
#include "widgets/common/notice_bar.h"
#include "widgets/common/seat_picker.h"
#include "widgets/common/shortcut_keys.h"
#include "widgets/connect4/board/board_export.h"
#include "widgets/connect4/board/pieces.h"
#include "widgets/connect4/cover.h"
#include "widgets/connect4/examples_menu.h"
#include "widgets/connect4/import/board_import_commands.h"
#include "widgets/connect4/import/pasted_game_commands.h"
#include "widgets/connect4/learning/learn_sections.h"
#include "widgets/connect4/line_commands.h"
#include "widgets/connect4/message_commands.h"
#include "widgets/connect4/new_game.h"
#include "widgets/connect4/programs/program_panel.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QInputDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QRandomGenerator>
#include <QSpinBox>

namespace parlour::connect4 {

Window::Window(Library& library) : Window(library, QRandomGenerator::global()->generate64()) {}

Window::Window(Library& library, quint64 seed)
    : GameWindow(std::make_unique<Model>(library, seed), tr("Connect Four"),
                 {tr("Connect Four boards (*.txt *.csv *.json)"), tr("Connect Four boards (*.txt)"), "board.txt"}),
      m_ui(std::make_unique<Ui::Table>()) {
    m_ui->setupUi(content());
    content()->setFocusProxy(m_ui->board);
    connect(m_ui->panel, &SidePanel::widthChosen, this,
            [this](int width) { m_ui->board->leaveRoom(width + m_ui->row->spacing()); });
    placeActions();
    offerLearning();
    connectActions();
    connectCoach();
    offerOtherOpponents();
    m_imports = new BoardImportCommands(*this, model().imports());
    m_pasted = new PastedGameCommands(*this, *new MistakeCollector(model()));
    connect(m_ui->board, &BoardView::columnClicked, &model(), &Model::play);
    connect(m_ui->board, &BoardView::cellClicked, this,
            [this](Cell cell) { dynamic_cast<SetUp&>(model().activity()).toggle(cell); });
    connect(&model(), &Model::discDropped, m_ui->board, &BoardView::expectDrop);
    present();
    content()->setFocus();
}

Window::~Window() = default;

void Window::placeActions() {
    const std::initializer_list<std::tuple<QAction*, const char*, QKeySequence>> looks{
        {m_ui->actionAnalysis, "eye", Qt::CTRL | Qt::Key_L},
        {m_ui->actionReview, "chart", Qt::CTRL | Qt::Key_R},
        {m_ui->actionPlan, "plan", Qt::CTRL | Qt::Key_P},
        {m_ui->actionThreats, "warning", Qt::CTRL | Qt::Key_T},
        {m_ui->actionPreviousMistake, "previous", Qt::CTRL | Qt::Key_PageUp},
        {m_ui->actionNextMistake, "next", Qt::CTRL | Qt::Key_PageDown},
        {m_ui->actionMoves, "list", kControlKey | Qt::Key_M},
        {m_ui->actionSetUp, "edit", Qt::CTRL | Qt::Key_E}};
    for (const auto& [action, icon, keys] : looks) {
        action->setIcon(themedIcon(icon));
        action->setShortcut(keys);
    }
    m_ui->actionCopyBoard->setShortcut(QKeySequence::Copy);
    m_ui->actionCopyMoves->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    m_ui->actionPaste->setShortcut(QKeySequence::Paste);

    auto* examples = new ExamplesMenu(this);
    connect(examples, &ExamplesMenu::chosen, this, [this](const QString& board, const QString& note) {
        if (confirmLeavingGame()) {
            model().startExample(board, note);
        }
    });
    addToFileMenu(examples->menuAction());
    addToFileMenu(m_ui->actionExport);
    editMenu()->addActions({m_ui->actionCopyBoard, m_ui->actionCopyMoves, m_ui->actionPaste});
    editMenu()->addSeparator();
    editMenu()->addAction(m_ui->actionSetUp);
    editMenu()->addSeparator();
    viewMenu()->addAction(m_ui->actionMoves);
    viewMenu()->addSeparator();
    const auto* lines = new LineCommands(model(), *viewMenu(), *editMenu());
    m_ui->panel->attach(model(), lines->edits(), m_ui->actionPreviousMistake, m_ui->actionNextMistake);
    QMenu* coach = coachMenu();
    for (QAction* action : {m_ui->actionAnalysis, m_ui->actionReview}) {
        coach->addAction(action);
        addToToolBar(action);
    }
    coach->addActions({m_ui->actionPlan, m_ui->actionThreats});
    coach->addSeparator();
    coach->addAction(m_ui->actionDepth);
    // Keys for what the review's panel and New Game offer.
    addActions({m_ui->actionPreviousMistake, m_ui->actionNextMistake, m_ui->actionPuzzles});
}

void Window::offerLearning() {
    LearningWays::addTo(model());
    LearnSections(model(), *m_ui->panel).addAll();
    m_ui->actionPuzzles->setShortcut(Qt::CTRL | Qt::Key_U);
    connect(m_ui->actionPuzzles, &QAction::triggered, this, [this] { model().beginWay(PuzzleTrainer::kKind); });
    // A branch that was chosen in the course's map is played on the board.
    connect(&model(), &Model::activitySwitched, this, [this] {
        if (model().uppermost<CourseActivity>() != nullptr) {
            content()->setFocus();
        }
    });
}

void Window::chooseDepth() {
    QInputDialog dialog(this);
    dialog.setWindowTitle(tr("Search Depth"));
    dialog.setLabelText(tr("How many single moves should hints and analysis look ahead? Exact looks to the end."));
    dialog.setIntRange(kSearchDepth.min, kSearchDepth.max);
    dialog.setIntValue(Preferences::get(kSearchDepth));
    dialog.findChild<QLabel*>()->setWordWrap(true);
    dialog.findChild<QSpinBox*>()->setSpecialValueText(tr("Exact"));
    if (dialog.exec() == QDialog::Accepted) {
        Preferences::set(kSearchDepth, dialog.intValue());
    }
}

void Window::offerOtherOpponents() {
    offerFriends(Terms::of<Rules>());
    m_messages = new MessageCommands(*this);
    // The notice of a failure is out of date once the game goes on.
    connect(&model().game(), &MatchBase::seatFailed, this, [this] {
        connect(&model().game(), &MatchBase::moved, &noticeBar(), &NoticeBar::dismiss, Qt::SingleShotConnection);
    });
    gameMenu()->addSeparator();
    gameMenu()->addAction(m_ui->actionOwnSolver);
    connect(m_ui->actionOwnSolver, &QAction::toggled, this, &Window::showOwnSolver);
}

void Window::showOwnSolver(bool shown) {
    if (m_programs == nullptr) {
        m_programs = new ProgramPanel(*this, m_ui->panel);
        connect(m_programs, &ProgramPanel::finished, this, [this] {
            content()->setFocus();
            m_ui->actionOwnSolver->setChecked(false);
        });
    }
    if (!shown) {
        m_programs->cancelTrial();
        m_ui->panel->showTool(nullptr);
        return;
    }
    model().returnToGame();
    model().coaching().planAdviser().planFor({});
    m_ui->panel->showTool(m_programs);
    m_programs->setFocus();
}

bool Window::takeMaterial(const QString& path, const QString& text) {
    return m_messages->take(text) || m_imports->take(path, text) || m_pasted->take(text);
}

std::optional<QString> Window::whatToBring(int /*seat*/) {
    return sizeText(model().position().size());
}

void Window::connectCoach() {
    const auto on = [this](QAction* action, auto effect) { connect(action, &QAction::triggered, this, effect); };
    const auto goToError = [this](int direction) {
        model().jumpTo(model().reviewer().nextError(model().game().cursor(), direction).value_or(0));
    };
    on(m_ui->actionAnalysis, [this](bool live) { model().setShowsAnalysis(live); });
    on(m_ui->actionReview, [this](bool reviews) {
        if (reviews) {
            m_ui->actionOwnSolver->setChecked(false);
        }
        reviews ? review() : model().reviewer().setOn(false);
    });
    on(m_ui->actionThreats, [this](bool shown) {
        model().coaching().setShowsThreats(shown);
        if (shown) {
            model().coaching().planAdviser().planFor({});
        }
    });
    on(m_ui->actionPlan, [this](bool shown) {
        model().analyst().dismiss();
        model().coaching().planAdviser().planFor(shown ? std::optional(model().position()) : std::nullopt);
    });
    on(m_ui->actionDepth, &Window::chooseDepth);
    on(m_ui->actionPlayItOut, [this] { model().practisePlan(); });
    on(m_ui->actionPreviousMistake, [goToError] { goToError(-1); });
    on(m_ui->actionNextMistake, [goToError] { goToError(1); });
    on(m_ui->actionRetry, [this] { model().retry(); });
    on(m_ui->actionBetterLine, [this] { model().showBetterLine(); });
}

void Window::connectActions() {
    const auto on = [this](QAction* action, auto effect) { connect(action, &QAction::triggered, this, effect); };
    connect(m_ui->actionMoves, &QAction::toggled, m_ui->panel, &SidePanel::setMovesWanted);
    on(m_ui->actionMoves, [this] { layoutChanged(); });
    on(m_ui->actionPlayAgain, [this] { unlessStaying(&Model::playAgain); });
    on(m_ui->actionNextLevel, [this] { unlessStaying(&Model::playNextLevel); });
    on(m_ui->actionFirstLesson, [this] { beginWay(Tutor::kKind); });
    on(m_ui->actionPlayFromHere, [this] { model().playFromHere(); });
    on(m_ui->actionSetUp, [this] {
        model().begin(std::make_unique<SetUp>(model().position()));
        content()->setFocus();
    });
    on(m_ui->actionFinishSetUp, [this] { unlessStaying(&Model::startFromHere); });
    on(m_ui->actionCopyBoard, [this] { QGuiApplication::clipboard()->setText(writeBoard(model().position())); });
    on(m_ui->actionCopyMoves, [this] { QGuiApplication::clipboard()->setText(writeMoves(model().shownLine())); });
    on(m_ui->actionPaste, [this] { files().openText(QGuiApplication::clipboard()->text()); });
    on(m_ui->actionExport, &Window::exportPicture);
}

void Window::presentGame() {
    refreshActions();
    m_ui->panel->refresh();
    using Target = BoardView::Input::Target;
    if (const auto* setUp = qobject_cast<SetUp*>(&model().activity())) {
        m_ui->board->present(scene(), {Target::Cells, setUp->brush()});
    } else if (model().awaitsMove()) {
        m_ui->board->present(scene(), {Target::Columns, model().position().toMove()});
    } else {
        m_ui->board->present(scene(), {.whyNot = model().standingPrompt().headline});
    }
}

QIcon Window::seatIcon(int seat) const {
    return discIcon(playerIn(seat));
}

BoardScene Window::scene() const {
    const Line line = model().shownLine();
    return {line.end(), lastCellOf(line), model().marks()};
}

void Window::refreshActions() {
    const bool inGame = model().showsGame();
    const Line line = model().shownLine();
    m_ui->actionAnalysis->setChecked(model().showsAnalysis());
    m_ui->actionAnalysis->setEnabled(model().canAnalyse());
    m_ui->actionReview->setChecked(model().reviewer().isOn() && inGame);
    m_ui->actionThreats->setChecked(model().coaching().showsThreats() && inGame);
    m_ui->actionPlan->setChecked(model().showsPlan());
    const bool coaches = inGame && model().game().allowsHelp();
    for (QAction* action : {m_ui->actionReview, m_ui->actionThreats}) {
        action->setEnabled(coaches);
    }
    m_ui->actionPlan->setEnabled(coaches && (model().showsPlan() || model().canHint()));
    m_ui->actionMoves->setEnabled(inGame);
    const QString notNow = inGame ? tr("The coach waits until this game has ended.") : tr("Go back to the game first.");
    m_ui->actionAnalysis->setToolTip(model().canAnalyse() ? tr("Show what every column is worth") : notNow);
    m_ui->actionReview->setToolTip(coaches ? tr("Judge every move of the game") : notNow);
    m_ui->actionPreviousMistake->setEnabled(inGame && model().reviewer().nextError(model().game().cursor(), -1));
    m_ui->actionNextMistake->setEnabled(inGame && model().reviewer().nextError(model().game().cursor(), 1));
    // After the last move it is offered only when a program has failed.
    m_ui->actionPlayFromHere->setIconText(inGame && !model().game().canRedo() ? tr("Ask Again") : QString());
    m_ui->actionSetUp->setEnabled(model().activity().kind() != SetUp::kKind);
    m_ui->actionFinishSetUp->setEnabled(!line.end().isOver());
    m_ui->actionCopyMoves->setEnabled(!line.moves.empty());
}

void Window::offerGames(NewGamePage& page) {
    NewGame::offer(page, model(), std::bind_front(&MessageCommands::start, m_messages));
}

void Window::unlessStaying(void (Model::*start)()) {
    if (confirmLeavingGame()) {
        std::invoke(start, model());
    }
}

void Window::review() {
    model().returnToGame();
    // The plan would hide the review.
    model().coaching().planAdviser().planFor({});
    model().reviewer().setOn(true);
}

void Window::changePlayers() {
    QList<std::pair<Participant, QString>> programs;
    for (const QString& name : model().programs().names()) {
        programs.append({ProgramShelf::seated(name), tr("Solver: %1").arg(name)});
    }
    if (const auto seats = askSeats(this, model().profile().library().people(), model().game().header().seats,
                                    {tr("&Red:"), tr("&Yellow:")}, cover().levels, programs)) {
        model().game().setSeats(*seats);
    }
}

void Window::exportPicture() {
    const BoardScene picture = scene();
    const QString path = askFileToSave(
        this,
        {tr("Export Picture"), {tr("PNG image (*.png)"), tr("JPEG image (*.jpg *.jpeg)"), tr("SVG drawing (*.svg)")}},
        "board");
    if (path.isEmpty()) {
        return;
    }
    const QString suffix = QFileInfo(path).suffix();
    const QByteArray bytes = pictureOf(picture, suffix.toLower().toUtf8());
    if (bytes.isEmpty()) {
        noticeBar().addError(
            tr("The picture was not saved. Parlour cannot write “.%1” files: end the name with .png, .jpg or .svg.")
                .arg(suffix));
    } else if (const std::optional<Problem> problem = saveFile(path, bytes)) {
        noticeBar().addError(tr("The picture was not saved. %1").arg(problem->describe()));
    }
}

void Window::keyPressEvent(QKeyEvent* event) {
    const int column = event->key() - Qt::Key_1;
    if (column >= 0 && column < model().position().width() && !event->isAutoRepeat()) {
        model().play(column);
    } else if (event->key() == Qt::Key_Escape) {
        const QString before = statusBanner().words();
        model().dismiss();
        if (statusBanner().words() == before) {
            GameWindow::keyPressEvent(event);
        }
    } else {
        GameWindow::keyPressEvent(event);
    }
}

QJsonObject Window::panelLayout() const {
    return {{"moves", m_ui->actionMoves->isChecked()}};
}

void Window::restorePanelLayout(const QJsonObject& layout) {
    m_ui->actionMoves->setChecked(layout["moves"].toBool());
}

QList<KeyHelp> Window::gameKeys() const {
    return {{tr("1 to 9"), tr("Drop a disc into that column")},
            {tr("Left and Right"), tr("Choose a column")},
            {tr("Up and Down"), tr("Go through the cells of that column")},
            {tr("Enter or Space"), tr("Play the chosen column")},
            {tr("Arrow keys in the move list"), tr("Left and right along a line, up and down through all lines")},
            {tr("Esc"), tr("Hide the hint or the plan, or go back to the game")}};
}

QString Window::rules() const {
    return plainSection(tr("The game"),
                        {tr("Red and Yellow take turns to drop a disc into a column. The first with four "
                            "discs in a line, across, up or slanting, wins. A full board is a tie.")}) +
           plainSection(
               tr("Hints and analysis"),
               {tr("Hint gives the idea, and then the column. Analysis shows what every column is worth: “Win in 5” "
                   "means that you win with your fifth disc from now, whatever the other side does. Where the end "
                   "is too far to see you get an estimate: above 0 is good for Red, below 0 for Yellow.")}) +
           plainSection(
               tr("Threats and plans"),
               {tr("A threat is an empty cell that would complete a four. It is odd or even by its row. Cells "
                   "are named by letter and row: a1 is at the bottom left."),
                tr("A plan wins, or holds a tie, without looking ahead: answer each disc at the other end of its link, "
                   "and otherwise take the numbered cells in order. Every plan is proved against every reply.")}) +
           plainSection(tr("Review"),
                        {tr("A good move keeps the result but is not the best. A mistake turns a win into a "
                            "tie or a loss, or a tie into a loss. Choose one in the list to try it again."),
                         tr("Accuracy is the share of a side’s moves that were no mistake. The graph shows who could "
                            "force a win after each move: a longer bar is a nearer win, and a pale one an estimate.")});
}

} // namespace parlour::connect4
