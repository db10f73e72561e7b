#include "engine/connect4/games.h"
#include "formats/connect4/board_file.h"
#include "formats/connect4/book_resource.h"
#include "models/connect4/learning/mistake_book.h"
#include "models/connect4/learning/progress.h"
#include "models/connect4/learning/puzzle_trainer.h"
#include "models/connect4/learning/today.h"
#include "models/connect4/learning/tutor.h"
#include "support/scratch_home.h"
#include "widgets/connect4/cover.h"
#include "widgets/connect4/import/sides_dialog.h"
#include "widgets/connect4/table.h"

#include <QComboBox>

#include <optional>

using namespace parlour;
using namespace parlour::connect4;

namespace {

void choose(Table& table, const char* box, const QString& text) {
    auto* choice = table.window.findChild<QComboBox*>(box);
    choice->setCurrentIndex(choice->findText(text));
    QVERIFY(choice->isVisible() && choice->currentIndex() >= 0);
    emit choice->activated(choice->currentIndex());
    QVERIFY(table.settles());
}

/// A finished game of the person's, as Red, against somebody else.
void playGame(Table& table, std::string_view moves) {
    table.model.startGame(Position(), {test::library().people().current().seated(), Participant::person("Guest")});
    table.drop(moves);
    QVERIFY(table.model.position().isOver());
}

} // namespace

class TestConnect4Learning : public QObject {
    Q_OBJECT

    std::optional<test::ScratchHome> m_home;
    Solver m_solver{{.threads = 1, .memoryMegabytes = 16, .book = builtInBook()}};

    int bestColumn(const Table& table) { return m_solver.bestMove(table.model.position())->column; }

    void playBest(Table& table) {
        table.drop(bestColumn(table));
        QVERIFY(table.settles());
    }

    void solve(Table& table) {
        QVERIFY(table.settles() && table.model.awaitsMove());
        for (int move = 0; move < Size{}.area() && table.model.awaitsMove(); ++move) {
            playBest(table);
        }
    }

    /// In a puzzle, every column but the best is wrong.
    void fail(Table& table) {
        QVERIFY(table.settles());
        const std::vector<int> columns = table.model.position().legalMoves();
        table.drop(columns.front() == bestColumn(table) ? columns.back() : columns.front());
        QVERIFY(table.settles());
    }

    void finishStep(Table& table, const LessonStep& step) {
        QCOMPARE(table.detail(), step.question);
        while (step.aid == LessonStep::Aid::OnTop && table.model.awaitsMove()) {
            QVERIFY(!table.model.marks().pairs.empty() || table.model.position().emptyCount() == 1);
            table.drop(table.model.shownLine().moves.back());
            QVERIFY(table.settles());
        }
        while (step.aid == LessonStep::Aid::Plan && table.model.awaitsMove()) {
            const Line line = table.model.shownLine();
            QVERIFY(table.model.marks().order == Lessons::plan().order);
            table.drop(nextStep(Lessons::plan(), line.end(), line.moves.back()).columns.front());
            QVERIFY(table.settles());
        }
        if (table.model.awaitsMove()) {
            solve(table);
        }
        QCOMPARE(table.detail(), step.answer);
    }

private slots:
    void init() {
        m_home.emplace();
        useQuickSettings();
    }

    void theWholeCourseCanBePlayed() {
        Table table("44");
        table.chooseWay("lesson");
        const std::vector<Lesson> lessons = Lessons::lessons();
        for (const Lesson& lesson : lessons) {
            QCOMPARE(table.text("teaching"), lesson.teaching);
            for (const LessonStep& step : lesson.steps) {
                finishStep(table, step);
                if (&step != &lesson.steps.back()) {
                    table.pressInBanner("actionNextStep");
                }
            }
            if (&lesson != &lessons.back()) {
                table.pressInBanner("actionNextLesson");
            }
        }
        QCOMPARE(Progress(table.model.profile()).finishedLessons().size(), 13);
        QVERIFY(table.window.findChild<QComboBox*>("lessonChoice")->currentText().endsWith(u'✓'));
        table.pressInBanner("actionBackToGame");
        QVERIFY(table.model.position() == after("44"));
    }

    void aLessonShowsWhyAMoveFailsAndGoesOnWhereThePersonStopped() {
        Progress(Profile(test::library())).addLesson("four");
        Table table;
        table.chooseWay("lesson");
        table.drop(3);
        QVERIFY(table.settles());
        QCOMPARE(table.detail(), "Yellow then makes four.");
        QVERIFY(table.model.marks().line.front().cell == (Cell{3, 3}));
        table.pressInBanner("actionTryAgain");
        playBest(table);
        QCOMPARE(table.headline(), "Right!");

        choose(table, "lessonChoice", "11. Answer on top");
        const Position posed = table.model.position();
        table.use("actionHint");
        QVERIFY(table.detail().contains("answer on top: play column 1"));
        table.drop(1);
        QVERIFY(table.model.position() == posed && table.detail().contains("column 1"));
    }

    void puzzlesKeepAStreakAndARatingAndLeaveTheGameAlone() {
        Table table("44");
        table.chooseWay("puzzle");
        choose(table, "puzzleChoice", "Win in 3");
        for (int left = 3; left > 0; --left) {
            QVERIFY(table.headline().endsWith(QString("win in %1").arg(left)));
            playBest(table);
        }
        QCOMPARE(table.headline(), "Solved!");
        QCOMPARE(table.text("streak"), "Streak: 1. Best so far: 1.");
        const int risen = table.text("puzzleRating").toInt();
        QVERIFY(risen > 700 && table.detail().contains(QString::number(risen - 700)));

        table.pressInBanner("actionNextPuzzle");
        QVERIFY(table.settles());
        table.use("actionHint");
        solve(table);
        QCOMPARE(table.text("puzzleRating").toInt(), risen);

        table.pressInBanner("actionNextPuzzle");
        fail(table);
        QCOMPARE(table.headline(), "Not that one");
        QVERIFY(!table.model.marks().line.empty());
        QCOMPARE(table.text("streak"), "Streak: 0. Best so far: 1.");
        const int fallen = table.text("puzzleRating").toInt();
        QVERIFY(fallen < risen);
        table.pressInBanner("actionTryAgain");
        solve(table);
        QCOMPARE(table.text("puzzleRating").toInt(), fallen);
        table.click("leavePuzzles");
        QVERIFY(table.model.position() == after("44"));
    }

    void eachWayHasOneWayBack() {
        Table table;
        for (const char* way : {"lesson", "puzzle", "course", "mistakes", "drill"}) {
            table.chooseWay(way);
            QVERIFY(table.settles());
            QCOMPARE(table.model.activity().kind(), way);
            const auto goesBack = [](const QPushButton* button) {
                return button->isVisible() && button->text() == u"Back to Game";
            };
            QCOMPARE(std::ranges::count_if(table.window.findChildren<QPushButton*>(), goesBack), 1);
            table.press(Qt::Key_Escape);
            QVERIFY(table.model.showsGame());
        }
    }

    void numberKeysPlayWhileTheListOfPuzzlesHasTheFocus() {
        Table table;
        table.chooseWay("puzzle");
        choose(table, "puzzleChoice", "Win in 2");
        const int discs = table.model.position().discCount();
        QTest::keyClick(table.window.findChild<QComboBox*>("puzzleChoice"), static_cast<char>('1' + bestColumn(table)));
        QVERIFY(table.model.position().discCount() > discs);
    }

    void aDefensivePuzzleTakesOneMove() {
        Table table;
        table.chooseWay("puzzle");
        choose(table, "puzzleChoice", "The only defence");
        QVERIFY(table.headline().endsWith("not lose"));
        fail(table);
        const Marks::Disc last = table.model.marks().line.back();
        QVERIFY(table.detail().contains("then") && last.player == table.model.position().toMove());
        table.pressInBanner("actionTryAgain");
        playBest(table);
        QCOMPARE(table.headline(), "Solved!");
    }

    void puzzlesFollowTheGamesBoardButThatOfTheDayDoesNot() {
        constexpr Size kBoard{8, 5};
        Table table;
        table.model.startGame(Position(kBoard), {});
        QVERIFY(table.model.beginWay("puzzleOfTheDay"));
        solve(table);
        QVERIFY(table.model.position().size() == Size{});
        table.pressInBanner("actionNextPuzzle");
        QVERIFY(table.settles() && table.model.position().size() == kBoard);
        choose(table, "puzzleChoice", "Win in 3");
        solve(table);
        QCOMPARE(table.headline(), "Solved!");
        QVERIFY(table.model.position().size() == kBoard);
    }

    void aResumedPuzzleOfTheDayLeadsToTheGamesBoard() {
        constexpr Size kBoard{8, 5};
        {
            Table table;
            table.window.resume();
            table.model.startGame(Position(kBoard), {});
            table.drop(3);
            QVERIFY(table.model.beginWay("puzzleOfTheDay"));
            QVERIFY(table.settles());
            table.window.close();
        }
        Table table;
        table.window.resume();
        solve(table);
        QVERIFY(table.model.position().size() == Size{});
        table.pressInBanner("actionNextPuzzle");
        QVERIFY(table.settles() && table.model.position().size() == kBoard);
    }

    void eachPersonHasTheirOwnProgressAndTheSamePuzzleOfTheDay() {
        Table table;
        const auto puzzleOfTheDay = [&table] {
            table.use("actionPuzzles");
            choose(table, "puzzleChoice", "Puzzle of the Day");
            return table.model.position();
        };
        const Position today = puzzleOfTheDay();
        solve(table);
        QCOMPARE(table.window.findChild<QComboBox*>("puzzleChoice")->currentText(), "Puzzle of the Day ✓");
        QCOMPARE(table.text("puzzleRating"), "700");

        People& people = test::library().people();
        people.rename(kFirstPerson, "Sam");
        const Person kim = people.add("Kim");
        table.use("actionNew");
        table.window.findChild<QComboBox*>("whoPlays")->setCurrentText("Kim");
        table.click("puzzleWay");
        QVERIFY(table.model.profile().id() == kim.id && people.current().id == kim.id);
        QTRY_COMPARE(table.window.findChild<QWidget*>("playersButton")->accessibleName(), "Kim");
        const qsizetype samsAttempts = m_home->library().attempts().all(kFirstPerson, "connect4/puzzle").size();
        fail(table);
        QCOMPARE(m_home->library().attempts().all(kFirstPerson, "connect4/puzzle").size(), samsAttempts);
        QVERIFY(Progress(table.model.profile()).rating() < 700);
        QVERIFY(puzzleOfTheDay() == today);
        m_home->passDays(1);
        QVERIFY(puzzleOfTheDay() != today);
    }

    void aPuzzleIsResumedAndCountedOnce() {
        Position posed;
        int rating = 0;
        {
            Table table;
            table.window.resume();
            table.chooseWay("puzzle");
            fail(table);
            posed = table.model.position();
            rating = Progress(Profile(test::library())).rating();
            table.window.close();
        }
        Table table;
        table.window.resume();
        QVERIFY(table.settles());
        QVERIFY(table.model.position() == posed);
        QCOMPARE(table.headline(), "Not that one");
        QVERIFY(rating < 700 && Progress(Profile(test::library())).rating() == rating);
    }

    void aPuzzleOfVersionOneIsResumed() {
        Table table;
        const QJsonObject state{{"board", writeGame({Line{after("4455"), {2}}})}, {"winIn", 2}, {"helped", false}};
        table.model.begin(PuzzleTrainer::make(table.model, state));
        QVERIFY(table.settles());
        QCOMPARE(table.headline(), "Red to play and win in 1");
        QCOMPARE(table.model.shownLine().moves.back(), 1);
        QVERIFY(!PuzzleTrainer::make(table.model, {{"board", "nonsense"}}));
    }

    void ownMistakesComeBackAtGrowingIntervals() {
        Table table;
        table.window.resume();
        table.chooseWay("mistakes");
        QCOMPARE(table.headline(), "No mistakes to practise yet");
        // Red keeps the win until it leaves Yellow's three in column 1 alone.
        playGame(table, "41414171");
        for (const int days : {2, 11}) {
            table.chooseWay("mistakes");
            QVERIFY(table.settles() && table.model.position() == after("414141"));
            QVERIFY(table.detail().contains("column 7"));
            playBest(table);
            QCOMPARE(table.detail(), QString("It comes back in %1 days.").arg(days));
            m_home->passDays(days - 1);
            table.pressInBanner("actionNextPuzzle");
            QVERIFY(table.settles());
            QCOMPARE(table.headline(), "Nothing more for today");
            table.click("leaveMistakes");
            m_home->passDays(1);
        }
        table.chooseWay("mistakes");
        table.drop(6);
        QVERIFY(table.settles());
        table.pressInBanner("actionTryAgain");
        playBest(table);
        QCOMPARE(table.detail(), "It comes back once more today.");
        const PracticeItem waiting = today(table.model.profile()).first();
        QVERIFY(waiting.name == u"mistakes" && waiting.due == 1 && waiting.seen == 1 && waiting.total == 1);
    }

    void failedPuzzlesAndLessonsJoinTheQueue() {
        Table table;
        table.chooseWay("puzzle");
        choose(table, "puzzleChoice", "Win in 3");
        const Position puzzle = table.model.position();
        fail(table);
        table.chooseWay("lesson");
        fail(table);
        const QList<MistakeBook::Entry> entries = MistakeBook(table.model.profile()).entries();
        QVERIFY(entries.size() == 2 && entries[0].source == MistakeBook::Source::Lesson);
        table.chooseWay("mistakes");
        QVERIFY(table.detail().startsWith("In a lesson"));
        solve(table);
        table.pressInBanner("actionNextPuzzle");
        QVERIFY(table.model.position() == puzzle && table.headline().endsWith("win in 3"));
        solve(table);
        QCOMPARE(table.headline(), "That wins");

        MistakeBook book(table.model.profile());
        QCOMPARE(book.dueAmong(book.entries()), 0);
        book.add({puzzle, entries[1].played});
        QCOMPARE(book.dueAmong(book.entries()), 1);
    }

    void analysisWaitsUntilAPuzzleIsOver() {
        Table table;
        table.chooseWay("puzzle");
        QVERIFY(table.settles() && !table.model.canAnalyse());
        const Position puzzle = table.model.position();
        solve(table);
        const int rating = Progress(table.model.profile()).rating();
        table.use("actionAnalysis");
        QVERIFY(table.settles() && table.model.position() == puzzle && !table.marks().worths.empty());
        playBest(table);
        QVERIFY(table.model.awaitsMove() && table.text("analysisState").contains("begins"));
        table.pressInBanner("actionBackToExercise");
        QVERIFY(table.settles() && table.marks().worths.empty());
        QCOMPARE(table.headline(), "Solved!");
        QCOMPARE(cover().trends(table.model.profile().library(), table.model.profile().id())[1].points.size(), 1);
        QCOMPARE(Progress(table.model.profile()).rating(), rating);
    }

    void aPastedGameAsksForTheSideAndAllThatReviewMarksIsQueued() {
        Table table;
        table.window.resume();
        table.window.files().openText("4453433455637");
        table.use("actionReview");
        QVERIFY(table.settles() && MistakeBook(table.model.profile()).entries().isEmpty());
        test::click(table.window.findChildren<QWidget*>("offerButton").last());
        QVERIFY(table.settles());
        const Accuracy yellow = accuracyOf(table.model.reviewer().review(), Player::One, Player::Two);
        const QList<MistakeBook::Entry> entries = MistakeBook(table.model.profile()).entries();
        QCOMPARE(entries.size(), yellow.errors);
        // That game was lost already, so only the review's own measure finds fault with the move.
        QCOMPARE(entries.first().board, writeBoard(after("445343345")));
        QCOMPARE(cover().trends(table.model.profile().library(), table.model.profile().id())[0].points.last().second,
                 *yellow.percent());
    }

    void severalGamesArePastedAtOnce() {
        Table table;
        table.window.resume();
        table.window.files().openText("41414171\n4141414\n44444444\n3131313\n");
        auto* dialog = table.window.findChild<SidesDialog*>();
        QVERIFY(dialog != nullptr && dialog->sides().size() == 3);
        QVERIFY(dialog->findChild<QWidget*>("page")->findChildren<QLabel*>().last()->text().contains("Line 3"));
        dialog->findChild<QPushButton*>("allRed")->click();
        dialog->findChildren<QComboBox*>()[1]->setCurrentText("Yellow");
        dialog->findChildren<QComboBox*>()[2]->setCurrentIndex(0);
        dialog->accept();
        QCOMPARE(table.moves(), "41414171");
        Library& library = table.model.profile().library();
        QCOMPARE(library.games().list({}).size(), 3);
        QTRY_COMPARE_WITH_TIMEOUT(MistakeBook::accuracies(library, table.model.profile().id()).size(), 2, kPatienceMs);
        QStringList boards;
        for (const MistakeBook::Entry& entry : MistakeBook(table.model.profile()).entries()) {
            boards << entry.board;
        }
        QVERIFY(boards.contains(writeBoard(after("414141"))) && boards.contains(writeBoard(after("41414"))));
        QVERIFY(!MistakeBook(table.model.profile()).nextUnread());
    }

    void analysisShowsHowOwnGamesWent() {
        Table table;
        table.window.resume();
        playGame(table, "41414171");
        playGame(table, "4141414");
        playGame(table, "3131313");
        table.model.startGame(Position(), {});
        QVERIFY(table.model.marks().notes.empty());
        table.use("actionAnalysis");
        QVERIFY(QTest::qWaitFor([&] { return !table.model.marks().worths.empty(); }, kPatienceMs));
        QCOMPARE(table.model.marks().notes.size(), 2U);
        const std::vector<Marks::Note> notes = table.model.marks().notes;
        QVERIFY(notes[0].cell.column == 2 && notes[1].cell.column == 3);
        QCOMPARE(notes[0].text, "Won\n1 of 1");
        QCOMPARE(notes[1].text, "Won\n1 of 2");
    }

    void theDrillEndsAtTheFirstMoveThatGivesTheResultAway() {
        Table table;
        // As version 1.1 stored a drill as Red.
        QVERIFY(table.model.beginWay("drill", {{"board", writeBoard(Position())}, {"side", 1}}));
        QVERIFY(table.settles());
        playBest(table);
        playBest(table);
        QCOMPARE(table.headline(), "Right moves so far: 2");
        const Position position = table.model.position();
        const std::vector<int> columns = position.legalMoves();
        const auto wrong = std::ranges::find_if(
            columns, [&](int column) { return *m_solver.scoresAtLeast(position.played(column), 0); });
        QVERIFY(wrong != columns.end());
        table.drop(*wrong);
        QVERIFY(table.settles());
        QCOMPARE(table.headline(), "Move 3 gives it away");
        QCOMPARE(Progress(table.model.profile()).bestDrill(Player::One), 2);

        table.model.returnToGame();
        table.chooseWay("drill");
        QVERIFY(table.settles());
        QCOMPARE(table.text("bestDrill"), "0");
        QVERIFY(table.model.awaitsMove() && table.model.position().toMove() == Player::Two);
        QVERIFY(*m_solver.scoresAtLeast(table.model.position(), 0));
    }
};

QTEST_MAIN(TestConnect4Learning)
#include "test_connect4_learning.moc"
