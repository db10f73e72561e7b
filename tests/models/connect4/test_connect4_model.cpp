#include "engine/connect4/games.h"
#include "formats/connect4/board_file.h"
#include "formats/connect4/move_string.h"
#include "library/profile.h"
#include "library/release/connect4_states.h"
#include "models/connect4/learning/tutor.h"
#include "models/connect4/model.h"
#include "models/connect4/set_up.h"
#include "models/connect4/settings.h"
#include "support/scratch_home.h"

#include <QAbstractItemModelTester>
#include <QSemaphore>
#include <QTest>

using namespace parlour;
using namespace parlour::connect4;

namespace {

constexpr int kPatienceMs = 120'000;
const Seats kTwoPeople;

bool settles(const Model& model) {
    return QTest::qWaitFor([&] { return !model.isSearching(); }, kPatienceMs);
}

void play(Model& model, std::string_view moves) {
    for (const char digit : moves) {
        model.play(digit - '1');
    }
}

QString movesOf(const Model& model) {
    return writeMoveString(model.wholeLine().moves);
}

QStringList linesOf(const Model& model) {
    return moveStringsOf(model.game().record());
}

void resume(Model& model, const Model& from) {
    QVERIFY(model.load(from.saveText(), {}).ok());
    model.restoreResumeState(from.resumeState());
}

/// What a model has said and sounded.
struct Ear : QObject {
    QStringList words;
    QList<Sound> sounds;

    explicit Ear(const Model& model) {
        connect(&model, &Model::announced, this, [this](const QString& said) { words << said; });
        connect(&model, &Model::sounded, this, [this](Sound sound) { sounds << sound; });
    }
    QStringList take() { return std::exchange(words, {}); }
};

} // namespace

class TestConnect4Model : public QObject {
    Q_OBJECT

    test::ScratchHome m_home;

private slots:
    void init() {
        Preferences::set(settings::kAnimations, false);
        Preferences::set(settings::kSolverMegabytes, 16);
        Preferences::set(kSearchDepth, kExact);
    }

    void undoGoesBackOverTheComputersReply() {
        Model model(test::library(), 1);
        model.play(3);
        model.play(3);
        QCOMPARE(model.game().cursor(), 1);
        QVERIFY(settles(model));
        QCOMPARE(model.game().cursor(), 2);
        const QString moves = movesOf(model);
        model.undo();
        QVERIFY(model.position() == Position() && model.isAssisted() && !model.canUndo());
        model.redo();
        QCOMPARE(model.game().cursor(), 2);
        QCOMPARE(movesOf(model), moves);
    }

    void theComputerWaitsWhileEarlierMovesAreShown() {
        Model model(test::library(), 2);
        QVERIFY(model.load("4455", {}).ok());
        model.jumpTo(1);
        QVERIFY(!model.isSearching() && !model.awaitsMove());
        model.playFromHere();
        QVERIFY(settles(model));
        QCOMPARE(model.game().cursor(), 2);
    }

    void twoComputersPlayToTheEnd() {
        Model model(test::library(), 3);
        model.startGame(Position({5, 4}), {computerAt(Level::Beginner), computerAt(Level::Perfect)});
        QVERIFY(settles(model));
        QVERIFY(model.position().isOver());
        QVERIFY(model.position().winner() != Player::One);
    }

    void perfectSaysFromWhichMoveItIsExact() {
        Model model(test::library(), 4);
        model.startGame(Position({9, 9}), {Participant(), computerAt(Level::Perfect)});
        QVERIFY(!model.prompt().detail.contains("Perfect"));
        model.play(0);
        QVERIFY(settles(model));
        QVERIFY(model.prompt().detail.startsWith("Perfect had to estimate its last move."));

        // Yellow has two discs side by side with room around them, and so a quick win for whatever Red does far away.
        const Position opened = Position({9, 9}).played(0).played(4).played(0).played(5).played(8);
        model.startGame(opened, {Participant(), computerAt(Level::Perfect)});
        QVERIFY(settles(model));
        QVERIFY(model.prompt().detail.startsWith("Perfect has been exact since move 1."));
        model.play(8);
        QVERIFY(settles(model));
        QVERIFY(model.prompt().detail.endsWith("Perfect was exact from move 1 on."));

        model.startGame(Position({7, 7}), {computerAt(Level::Perfect), Participant()});
        QVERIFY(settles(model));
        QVERIFY(model.awaitsMove() && !model.prompt().detail.contains("Perfect"));
    }

    void aStaleResultNeverShows_data() {
        QTest::addColumn<int>("interruption");
        QTest::newRow("move") << 0;
        QTest::newRow("undo") << 1;
        QTest::newRow("load") << 2;
    }

    void aStaleResultNeverShows() {
        QFETCH(int, interruption);
        Model model(test::library(), 4);
        model.startGame(Position({5, 4}), kTwoPeople);
        model.play(2);
        Preferences::set(kSearchDepth, 2);
        model.analyst().setLive(true);
        int reports = 0;
        connect(&model, &Model::changed, this, [&] {
            if (const Analysis* analysis = model.analyst().liveAnalysis()) {
                ++reports;
                QVERIFY(analysis->position == model.position());
            }
        });
        // Without the event loop, so that the reports on this position are still in the queue when it changes.
        QSemaphore reported;
        model.searcher().start({Task::Kind::Activity}, [&](Workbench& bench) {
            bench.request.post([] { QFAIL("A stale report was delivered."); });
            reported.release();
        });
        QVERIFY(reported.tryAcquire(1, kPatienceMs));
        const std::array<std::function<void()>, 3> interruptions{[&] { model.play(0); }, [&] { model.undo(); },
                                                                 [&] { QVERIFY(model.load("5", {}).ok()); }};
        interruptions.at(interruption)();
        model.analyst().setLive(true);
        QVERIFY(settles(model) && reports > 0);
    }

    void aFailedLoadChangesNothing() {
        Model model(test::library(), 5);
        model.startGame(Position(), kTwoPeople);
        play(model, "445");
        const QString before = model.saveText();
        QVERIFY(!model.load("4444444", {}).ok());
        QCOMPARE(model.saveText(), before);
    }

    void anOpenedPositionIsThePersonsToPlay() {
        Model model(test::library(), 6);
        QVERIFY(model.load("445", {}).ok());
        QVERIFY(model.game().header().seats == (Seats{computerAt(Level::Easy), {}}));
        QVERIFY(model.awaitsMove());
    }

    void anOpenedFinishedGameIsNobodysLoss() {
        Model model(test::library(), 1);
        QVERIFY(model.load("1212121", {}).ok());
        QVERIFY(model.game().header().seats == kTwoPeople);
    }

    void aMoveFromAnEarlierPointLosesNoLine() {
        Model model(test::library(), 8);
        const QAbstractItemModelTester tester(&model.moveList());
        model.startGame(Position(), kTwoPeople);
        play(model, "44556");
        for (const char* other : {"1", "2"}) {
            model.jumpTo(2);
            play(model, other);
        }
        Model resumed(test::library(), 9);
        resume(resumed, model);
        QCOMPARE(linesOf(resumed), (QStringList{"44556", "441", "442"}));
        QCOMPARE(resumed.saveText(), model.saveText());
    }

    void everyChangeToTheLinesCanBeUndone() {
        Model model(test::library(), 8);
        const QAbstractItemModelTester tester(&model.moveList());
        model.startGame(Position(), kTwoPeople);
        play(model, "44556");
        model.jumpTo(2);
        play(model, "12");
        model.lines().setNote(model.game().current(), "Better");
        model.lines().promote();
        QCOMPARE(linesOf(model), (QStringList{"4412", "44556"}));
        model.step(-1);
        model.lines().remove();
        QCOMPARE(linesOf(model), QStringList{"44556"});
        model.undo();
        QCOMPARE(linesOf(model), (QStringList{"4412", "44556"}));
        model.undo();
        QCOMPARE(linesOf(model), (QStringList{"44556", "4412"}));
        QVERIFY(model.saveText().contains("Better"));
        model.undo();
        QVERIFY(!model.saveText().contains("Better"));
    }

    void aDeletedLineComesBackAfterMoreMoves() {
        Model model(test::library(), 8);
        model.startGame(Position(), kTwoPeople);
        play(model, "44556");
        model.jumpTo(3);
        model.lines().remove();
        play(model, "77");
        model.lines().takeBack();
        QCOMPARE(linesOf(model), (QStringList{"44556", "4477"}));
    }

    void helpIsRememberedByTheFile() {
        Model model(test::library(), 1);
        model.startGame(Position({5, 4}), kTwoPeople);
        play(model, "12");
        Model other(test::library(), 2);
        QVERIFY(other.load(model.saveText(), {}).ok() && !other.isAssisted());
        model.requestHint();
        QVERIFY(settles(model));
        QVERIFY(other.load(model.saveText(), {}).ok() && other.isAssisted());
    }

    void switchingToPerfectWhileLookingBackIsHelp() {
        Model model(test::library(), 1);
        model.play(3);
        QVERIFY(settles(model));
        model.jumpTo(0);
        QVERIFY(!model.isAssisted());
        model.game().setSeats({Participant::person(), computerAt(Level::Perfect)});
        model.jumpTo(2);
        QVERIFY(model.isAssisted());
    }

    void helpThatWasLeftOnDoesNotSpoilTheNextGame() {
        Model model(test::library(), 1);
        model.startGame(Position({5, 4}), kTwoPeople);
        model.analyst().setLive(true);
        model.coaching().setShowsThreats(true);
        QVERIFY(settles(model) && model.isAssisted());
        model.playAgain();
        model.play(0);
        QVERIFY(settles(model) && !model.isAssisted());
    }

    void theComputerWaitsForASetUpWhichIsResumed() {
        Model model(test::library(), 10);
        model.play(3);
        model.begin(std::make_unique<SetUp>(Position()));
        model.play(0);
        QVERIFY(!model.isSearching());
        Model resumed(test::library(), 11);
        resume(resumed, model);
        QVERIFY(resumed.activity().kind() == SetUp::kKind && resumed.position() == model.position());
        resumed.returnToGame();
        QVERIFY(settles(resumed));
        QCOMPARE(resumed.game().cursor(), 2);
    }

    void resumesTheRetryOfVersion1() {
        Model model(test::library(), 1);
        QVERIFY(model.load(writeGame({{Position(), {3, 3, 0}}}) + "# players: person person", {}).ok());
        const QJsonObject exercise{{"board", writeBoard(after("44"))}, {"winIn", 0}};
        Library& library = model.profile().library();
        const QJsonObject old{{"state", QJsonObject{{"extras", QJsonObject{{"exercise", exercise}, {"setUp", ""}}}}}};
        library.database().write(
            library.games().keeping(model.game().record(), model.saveText(),
                                    {.waiting = WaitingGame{model.game().header().id, kFirstPerson, old}}));
        QVERIFY(!upgradeConnect4States(library));
        model.restoreResumeState(library.games().waiting("connect4", kFirstPerson).first().state["state"].toObject());
        QVERIFY(LastChoices::recall(model.profile()).seats == kTwoPeople);
        library.memos("connect4", kFirstPerson).remove("newGame");
        QVERIFY(model.activity().kind() == u"retry" && model.position() == after("44"));
    }

    void eachMoveIsSaidOnceAndLookingBackIsSilent() {
        Model model(test::library(), 1);
        Ear ear(model);
        model.play(3);
        model.play(3);
        QVERIFY(settles(model));
        QCOMPARE(ear.words.first(2), (QStringList{"Red in column 4, row 1.", "It is not your move."}));
        QVERIFY(ear.words.size() == 3 && ear.take().last().startsWith("Yellow in column"));
        model.undo();
        model.redo();
        QVERIFY(model.load("1212121", {}).ok());
        model.jumpTo(6);
        QCOMPARE(ear.take(), QStringList());
        QVERIFY(ear.sounds == (QList{Sound::Drop, Sound::Refused, Sound::Drop}));
        model.play(0);
        QCOMPARE(ear.take(), (QStringList{"Red in column 1, row 4.", "Red wins. Four in a line."}));
    }

    void aHintIsSaidWithItsMarks() {
        Model model(test::library(), 1);
        model.startGame(Position({5, 4}), kTwoPeople);
        play(model, "121212");
        Ear ear(model);
        model.requestHint();
        QVERIFY(settles(model));
        QCOMPARE(model.prompt().words(),
                 "Hint for Red: you can win now. Complete the ringed discs to a four. Ringed: a1, a2, a3.");
        model.requestHint();
        QVERIFY(ear.words.isEmpty() && model.prompt().words().startsWith("Hint for Red: play column 1."));
    }

    void aReviewIsSaidToBeginAndToBeReadyOnce() {
        Model model(test::library(), 1);
        model.startGame(Position({5, 4}), kTwoPeople);
        play(model, "33");
        Ear ear(model);
        model.reviewer().setOn(true);
        QCOMPARE(ear.take(), QStringList{"The game is being reviewed."});
        QVERIFY(settles(model));
        QCOMPARE(ear.take().filter("The review is ready.").size(), 1);
        model.play(2);
        QVERIFY(settles(model));
        QCOMPARE(ear.take().filter("review"), QStringList());
        QVERIFY(model.stateInWords().contains("The review is ready."));
    }

    void aLessonCanBeFollowedByEar() {
        Model model(test::library(), 1);
        Ear ear(model);
        model.begin(std::make_unique<Tutor>(model, 0));
        QVERIFY(ear.words.size() == 1 && ear.take().first().startsWith("Win or block. An empty cell"));
        QVERIFY(model.prompt().words().startsWith("Step 1 of 3: you are Red. You can make four."));
        model.play(6);
        QVERIFY(settles(model));
        QVERIFY(ear.take().size() == 1 && model.prompt().words().startsWith("Not that one."));
        model.undo();
        ear.take();
        model.requestHint();
        QVERIFY(!model.prompt().words().contains("Step 1"));
        model.dismiss();
        ear.take();
        model.play(4);
        QCOMPARE(ear.take(), QStringList{"Red in column 5, row 3."});
        QVERIFY(model.prompt().words().startsWith("Right! e3 completes the line."));
        QVERIFY(ear.sounds == (QList{Sound::Drop, Sound::Wrong, Sound::Drop, Sound::Right}));
    }

    void theStateNamesEveryDisc() {
        Model model(test::library(), 1);
        model.game().start(recordOf({Position(), {3, 3, 4, 0}}, {Participant::person(), computerAt(Level::Easy)}));
        QCOMPARE(model.stateInWords(),
                 "Red: You. Yellow: Computer (Easy). The board has 7 columns and 6 rows. The last move: Yellow in "
                 "column 1, row 1. Each column with discs, from the bottom: Column 1: Yellow. Column 4: Red, Yellow. "
                 "Column 5: Red.");
    }

    void aLargeBoardIsEstimatedWholeBeforeAnyMoveIsJudged() {
        Model model(test::library(), 1);
        model.startGame(Position({9, 9}), kTwoPeople);
        play(model, "5151515");
        QList<int> judgedWhenShown;
        connect(&model, &Model::changed, this, [&] {
            if (model.reviewer().verdictOn(0)) {
                judgedWhenShown << model.reviewer().judgedCount();
            }
        });
        model.reviewer().setOn(true);
        QTRY_VERIFY_WITH_TIMEOUT(judgedWhenShown.contains(2), kPatienceMs);
        QCOMPARE(judgedWhenShown.first(), 0);
        QVERIFY(model.reviewer().verdictOn(6)->exact);
    }

    void theReviewFollowsTheGame() {
        Model model(test::library(), 12);
        model.startGame(Position({5, 4}), kTwoPeople);
        play(model, "1212");
        model.reviewer().setOn(true);
        QVERIFY(settles(model));
        QCOMPARE(model.reviewer().judgedCount(), 4);
        model.jumpTo(2);
        model.play(4);
        QCOMPARE(model.reviewer().judgedCount(), 2);
        QVERIFY(settles(model));
        QCOMPARE(model.reviewer().verdictOn(2)->played.column, 4);
        QCOMPARE(model.moveList().rowCount(), 6);
    }
};

QTEST_GUILESS_MAIN(TestConnect4Model)
#include "test_connect4_model.moc"
