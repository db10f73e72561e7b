#include "engine/connect4/games.h"
#include "language/common/literals.h"
#include "library/profile.h"
#include "models/connect4/coach/commentary.h"
#include "models/connect4/coach/hint_words.h"
#include "models/connect4/wording.h"
#include "support/scratch_home.h"
#include "widgets/common/look/theme.h"
#include "widgets/common/notice_bar.h"
#include "widgets/connect4/panel/review_graph.h"
#include "widgets/connect4/table.h"

#include <QSpinBox>

using namespace parlour;
using namespace parlour::connect4;

namespace {

/// Red wins in 2 with column 5, in 9 with column 4, and loses with the rest.
constexpr std::string_view kLateGame = "3732672776737121542236";

constexpr std::string_view kWonAtTwelve = "633336474644";

/// The legend of the side panel, with nothing but the picture of the board to go by.
int columnFromThePicture(const BoardScene& scene) {
    const Position& position = scene.position;
    const auto canTake = [&](Cell cell) { return position.landingCell(cell.column) == cell; };
    if (scene.marks.column) {
        return *scene.marks.column;
    }
    for (const Player player : {position.toMove(), opponent(position.toMove())}) {
        if (const Bitboard fours = position.threats(player) & position.landingCells(); fours != 0) {
            return position.cellsOf(fours).front().column;
        }
    }
    for (const auto& [first, second] : scene.marks.pairs) {
        const Cell partner = first == scene.lastMove ? second : first;
        if ((first == scene.lastMove || second == scene.lastMove) && canTake(partner)) {
            return partner.column;
        }
    }
    const auto numbered = std::ranges::find_if(scene.marks.order, canTake);
    return numbered != scene.marks.order.end() ? numbered->column : position.legalMoves().front();
}

void followThePlan(Table& table) {
    while (!table.model.position().isOver()) {
        const int discs = table.model.position().discCount();
        table.drop(columnFromThePicture(table.board.scene()));
        QVERIFY(table.settles() && table.model.position().discCount() > discs);
    }
}

} // namespace

class TestConnect4Coaching : public QObject {
    Q_OBJECT

    test::ScratchHome m_home;

private slots:
    void initTestCase() { Theme::install(); }
    void init() { useQuickSettings(); }

    void aHintMarksTheColumnAndGivesItsReason() {
        Table table(kLateGame);
        table.use("actionHint");
        QVERIFY(table.settles());
        QCOMPARE(table.headline(), "Hint for Red: make two threats at once");
        QVERIFY(!table.marks().column && table.marks().threats.empty());
        table.pressInBanner("actionShowColumn");
        QCOMPARE(table.headline(), "Hint for Red: play column 5");
        QCOMPARE(table.detail(),
                 "It makes two threats at once, and Yellow can stop only one. With best play Red wins in 2 move(s).");
        QCOMPARE(table.board.scene().marks.column, std::optional(4));
        QCOMPARE(table.board.scene().marks.threats.size(), 2U);
        table.press(Qt::Key_Escape);
        QVERIFY(!table.board.scene().marks.column);
    }

    void anOpeningHintSaysWhatTheMoveIsFor() {
        Table table("");
        table.use("actionHint");
        QVERIFY(table.settles());
        QCOMPARE(table.headline(), "Hint for Red: play for the lit four");
        QVERIFY(table.marks().line.empty() && !table.marks().column && table.marks().four.size() == 4);
        QVERIFY(table.marks().rings.empty() && !table.detail().contains("plan"));
        QVERIFY(table.detail().contains(Wording::cells(table.marks().four)));
        table.pressInBanner("actionShowColumn");
        QCOMPARE(table.headline(), "Hint for Red: only column 4 wins");
        QVERIFY(table.detail().contains("the four needs") && table.marks().rings.empty() &&
                !table.detail().contains("tempting"));
        table.drop("4");
        table.use("actionHint");
        QVERIFY(table.settles());
        QCOMPARE(table.headline(), "Hint for Yellow: Red plays for the lit four");
        table.drop("3");
        table.use("actionHint");
        table.use("actionHint");
        QVERIFY(table.settles());
        QCOMPARE(table.marks().column, builtInRepertoire().find(after("43"))->column);
    }

    void aHintOffersThePlanThatPlanFindsAndThenFollowsIt_data() {
        QTest::addColumn<QByteArray>("moves");
        QTest::newRow("fourteen discs") << QByteArray("44444666622226");
        QTest::newRow("ten discs") << QByteArray("4444433333");
    }

    void aHintOffersThePlanThatPlanFindsAndThenFollowsIt() {
        QFETCH(QByteArray, moves);
        Table table(moves.constData());
        table.use("actionHint");
        table.use("actionHint");
        QVERIFY(table.settles());
        const std::optional<Plan> hinted = table.model.analyst().hint()->explanation.plan;
        table.use("actionPlan");
        QVERIFY(table.settles() && hinted && *hinted == *table.model.coaching().planAdviser().plan());
        Random random(1);
        for (int reply = 0; !table.model.position().isOver();) {
            const PlanStep step = nextStep(*hinted, table.model.position(), reply);
            table.use("actionHint");
            QVERIFY(!table.model.isSearching() && table.marks().order == hinted->order);
            QVERIFY(step.rule == PlanStep::Rule::Any || table.marks().column == step.columns.front());
            table.drop(step.columns.front());
            if (!table.model.position().isOver()) {
                reply = hardestReply(*hinted, table.model.position(), random);
                table.drop(reply);
            }
        }
        QVERIFY(table.model.position().winner() == hinted->owner());
    }

    void planSaysWhatToPlayUntilThereIsOne() {
        for (const char* moves : {"4444", "444442"}) {
            Table table(moves);
            table.use("actionPlan");
            QVERIFY(table.settles());
            const int column = builtInRepertoire().find(after(moves))->column;
            QCOMPARE(table.headline(), "The plan comes a few moves later");
            QVERIFY(table.detail().startsWith(QString("Play column %1 now").arg(column + 1)));
            QCOMPARE(table.marks().column, std::optional(column));
            table.drop(column);
            QVERIFY(!table.marks().column);
        }
    }

    void aMissedWinShowsNoBlockButLeadsToTheWin() {
        Table table("4453621");
        table.use("actionReview");
        QVERIFY(table.settles());
        QCOMPARE(table.headline(), "Move 7 missed a win");
        QVERIFY(table.marks().line.empty() && !table.detail().contains("olumn"));
        table.pressInBanner("actionBetterLine");
        QVERIFY(table.settles());
        QVERIFY2(table.detail().startsWith("A side line: Red plays column 7, not column 1."),
                 qPrintable(table.detail()));
    }

    void aReviewSaysWhereTheRepertoireWasLeftAndTakesEitherSidesMoves() {
        Table table("4413131");
        table.model.game().setSeats({table.model.profile().person().seated(), computerAt(Level::Easy)});
        table.use("actionReview");
        QVERIFY(table.settles());
        QVERIFY(!table.window.findChild<QWidget*>("leftRepertoire")->isVisible());
        table.model.profile().addAttempt(kCourseAttempts, {"0-1", true});
        table.model.jumpTo(1);
        table.click("leftRepertoire");
        QCOMPARE(table.model.game().cursor(), 3);
        QVERIFY(table.detail().startsWith("It left the course Beat Perfect.") && table.marks().line.size() == 1);
        QVERIFY(!table.detail().contains("show how") && table.detail().contains("Yellow’s best reply"));
        table.drop("7");
        QCOMPARE(table.moves(), "4417");
        QVERIFY(table.lines().first().startsWith("4413131"));
    }

    void aDepthHintIsLabelledAsAnEstimate() {
        Table table("14141");
        test::onNextDialog([](QDialog& dialog) {
            auto* depth = dialog.findChild<QSpinBox*>();
            QCOMPARE(depth->text(), "Exact");
            depth->setValue(4);
            dialog.accept();
        });
        table.use("actionDepth");
        table.use("actionHint");
        table.use("actionHint");
        QVERIFY(table.settles());
        QCOMPARE(table.headline(), "Hint for Yellow: try column 1");
        QVERIFY(table.detail().contains("stops Red") && table.detail().contains("Estimate"));
        QVERIFY(table.detail().contains("depth 4"));
    }

    void aMoveOrClosingCancelsAHint() {
        Table table("", {9, 9});
        Preferences::set(kSearchDepth, 16);
        table.use("actionHint");
        table.use("actionHint");
        QTRY_VERIFY_WITH_TIMEOUT(table.detail().contains("Still searching"), kPatienceMs);
        table.drop("1");
        QVERIFY(!table.model.isSearching() && !table.board.scene().marks.column);
        QCOMPARE(table.headline(), "Yellow to move");
        table.use("actionHint");
        QVERIFY(table.model.isSearching() && table.window.close());
    }

    void liveAnalysisStaysOnAndItsLineCanBeSteppedThrough() {
        Table table(kLateGame);
        table.use("actionAnalysis");
        QVERIFY(table.settles());
        QCOMPARE(table.board.scene().marks.worths.size(), 6U);
        QCOMPARE(table.board.columnButton(0)->toolTip(), "Lose in 3");
        QCOMPARE(table.board.columnButton(3)->toolTip(), "Win in 9");
        const std::vector<int> best = table.model.analyst().liveAnalysis()->bestLine;
        QCOMPARE(table.text("analysisState"), u"Red begins: 5, %1, %2"_s.arg(best.at(1) + 1).arg(best.at(2) + 1));
        table.click("wholeLine");
        QCOMPARE(table.marks().line.size(), 3U);
        table.click("wholeLine");
        for (int step = 0; step < 4; ++step) {
            table.click("lineForward");
        }
        QCOMPARE(table.board.scene().marks.line.size(), 3U);
        table.click("lineBack");
        QCOMPARE(table.board.scene().marks.line.size(), 2U);
        QCOMPARE(table.model.game().cursor(), 22);

        table.drop("5");
        QVERIFY(table.board.scene().marks.line.empty() && table.settles());
        QCOMPARE(table.board.columnButton(0)->toolTip(), "Lose in 1");
        table.use("actionAnalysis");
        QVERIFY(table.board.scene().marks.worths.empty());
    }

    void aHintNamesTheThreatThatItMakesOrSpoils() {
        Random random(3);
        Table table("");
        for (int tries = 0; tries < 200; ++tries) {
            Line line = randomGame(Position(), random);
            line.moves.resize(std::min<std::size_t>(line.moves.size() - 1, 18));
            if (line.moves.size() < 14) {
                continue;
            }
            table.model.game().start(recordOf(line, {}));
            table.model.requestHint();
            QVERIFY(table.settles());
            if (const std::optional<Threat> threat = table.model.analyst().hint()->explanation.threat) {
                const QString kind = threat->cell.row % 2 == 0 ? "odd" : "even";
                QVERIFY(table.headline().contains(kind) && !table.marks().column);
                QCOMPARE(table.marks().rows.front(), threat->cell.row % 2);
                table.use("actionHint");
                QVERIFY(table.detail().contains(kind + " threat at " + Wording::cell(threat->cell)));
                QVERIFY(table.marks().column && table.marks().names);
                return;
            }
        }
        QFAIL("No hint spoke of a threat.");
    }

    void theOverlayNamesEachThreat() {
        Table table("112233");
        table.use("actionThreats");
        QStringList named;
        for (const Marks::Threat& threat : table.marks().threats) {
            named << Wording::colour(threat.player) + u' ' + Wording::cell(threat.cell) + u' ' + threat.word;
        }
        QCOMPARE(named, (QStringList{"Red d1 now", "Yellow d2 useless"}));
        QVERIFY(table.detail().contains("odd rows fall to Red") && table.marks().names && table.model.isAssisted());
    }

    void aMissedBlockIsCalledWhatItIsAndRefuted() {
        Table table("34141474");
        table.use("actionReview");
        QVERIFY(table.settles());
        table.click("previousMistake");
        QCOMPARE(table.headline(), "Move 7 missed a block");
        QVERIFY(table.marks().line.size() == 1 && table.marks().line.front().cell == (Cell{3, 3}));
        QVERIFY(table.text("reviewState").startsWith("Accuracy: Red ") &&
                table.text("reviewState").contains("%, Yellow "));
        table.click("previousMistake");
        QVERIFY(table.model.game().cursor() < 7);
        table.click("nextMistake");
        table.pressInBanner("actionBetterLine");
        QVERIFY(table.model.position() == after("3414144"));
        QCOMPARE(table.lines().size(), 2);
        QCOMPARE(table.lines().first(), "34141474");
        QVERIFY(table.settles() && table.detail().startsWith("A side line"));
        QCOMPARE(table.text("reviewHeading"), "Review of a side line");
        table.pressInBanner("actionMainLine");
        QCOMPARE(table.headline(), "Move 7 missed a block");
        QCOMPARE(table.moves(), "34141474");
        table.model.lines().setNote(table.model.game().current(), "Too hasty");
        QVERIFY(table.detail().endsWith("Note: Too hasty"));
    }

    void whoeverFollowsTheDrawnPlanBeatsPerfect() {
        Table table(kWonAtTwelve);
        table.model.game().setSeats({Participant::person(), computerAt(Level::Perfect)});
        table.use("actionPlan");
        QVERIFY(table.settles());
        QCOMPARE(table.headline(), "A plan that wins for Red");
        const qsizetype sentences = table.text("planSummary").count(u'.');
        QVERIFY2(sentences == 2 || sentences == 3, qPrintable(table.text("planSummary")));
        followThePlan(table);
        QCOMPARE(table.headline(), "You win!");
        table.pressInBanner("actionReview");
        QVERIFY(table.window.findChild<ReviewGraph*>()->isVisible());
    }

    void aPlanIsPlayedOutAndLeavingItIsSaid() {
        Table table(kWonAtTwelve);
        table.use("actionPlan");
        QVERIFY(table.settles());
        const int first = *table.marks().column;
        table.pressInBanner("actionPlayItOut");
        table.drop(first == 0 ? 1 : 0);
        QCOMPARE(table.headline(), "That leaves the plan");
        QCOMPARE(table.detail(), u"The plan begins with column %1."_s.arg(first + 1));
        table.pressInBanner("actionTryAgain");
        table.drop(first == 0 ? 1 : 0);
        table.drop(first);
        QCOMPARE(table.model.shownLine().moves.front(), first);
        QVERIFY(table.settles());

        Table resumed;
        QVERIFY(!resumed.window.document().restore(table.window.document().snapshot()));
        QVERIFY(resumed.settles() && resumed.model.position() == table.model.position());
        followThePlan(resumed);
        QCOMPARE(resumed.headline(), "The plan wins!");
        resumed.pressInBanner("actionBackToGame");
        QVERIFY(resumed.model.position() == after(kWonAtTwelve));
        resumed.drop(first == 0 ? 1 : 0);
        QVERIFY(resumed.detail().startsWith("You have left the plan.") && resumed.marks().pairs.empty());
    }

    void aLostPositionHasNoPlan() {
        Table table("44553");
        table.use("actionPlan");
        QVERIFY(table.settles());
        QCOMPARE(table.headline(), "No plan can save Yellow");
        table.drop("2");
        table.use("actionPlan");
        QVERIFY(table.settles());
        QCOMPARE(table.text("planSummary"), "Column 6 makes four at once.");
        QVERIFY(!table.text("planLegend").contains("link"));
    }

    void reviewsAGameAndTriesAMistakeAgain() {
        Table table("1313151", {5, 4});
        QCOMPARE(table.headline(), "Red wins");
        table.pressInBanner("actionReview");
        QVERIFY(table.settles());
        table.click("decidingMove");
        QCOMPARE(table.headline(), "Move 6 missed a block");
        QVERIFY(!table.detail().contains("olumn 1"));

        table.use("actionAnalysis");
        table.pressInBanner("actionRetry");
        QVERIFY(table.settles() && table.board.scene().marks.worths.empty() && !table.board.scene().marks.column);
        QVERIFY(table.model.position() == after("13131", {5, 4}));
        table.drop("4");
        QVERIFY(table.settles());
        QCOMPARE(table.headline(), "Not that one");
        table.pressInBanner("actionShowAnswer");
        QVERIFY(table.settles());
        QCOMPARE(table.marks().column, std::optional(0));
        table.drop("1");
        QVERIFY(table.settles());
        QCOMPARE(table.headline(), "That is the best move");
        QCOMPARE(table.moves(), "1313151");

        table.pressInBanner("actionPlayFromHere");
        QCOMPARE(table.moves(), "131311");
        QCOMPARE(table.lines(), (QStringList{"1313151", "131311"}));
        const auto* graph = table.window.findChild<ReviewGraph*>();
        QCoreApplication::processEvents();
        table.clickAt(graph, graph->slot(2).center().toPoint());
        QCOMPARE(table.model.game().cursor(), 3);
    }

    void aReviewCountsFromTheBoardAndPraisesNoLostMove() {
        Table table("4453433455637");
        table.use("actionReview");
        QVERIFY(table.settles());
        table.model.jumpTo(10);
        QCOMPARE(table.headline(), "Move 10 allowed a quick win");
        QVERIFY(table.detail().contains("lost already, but this made it easy. With best play Red wins in 2 move(s)."));
        table.model.jumpTo(11);
        QCOMPARE(table.detail(), "With best play Red wins in 1 move(s).");
    }

    void aMissedBlockIsSaidPlainly() {
        Table table("4141424");
        table.use("actionReview");
        QVERIFY(table.settles());
        table.model.jumpTo(6);
        QCOMPARE(table.detail(), "Red had three discs of a four, and can now drop the last.");
    }

    void whatIsPlayedAfterUndoIsTheGame() {
        Table table("4455");
        table.use("actionReview");
        table.use("actionUndo");
        table.drop("1");
        QVERIFY(table.settles());
        QCOMPARE(table.lines(), (QStringList{"4451", "4455"}));
        QVERIFY(table.text("reviewHeading") == u"Review" && !table.detail().contains("side line"));

        table.model.jumpTo(1);
        table.drop("7");
        QCOMPARE(table.lines().first(), "4451");
    }

    void againstTheComputerAnEarlierMoveGoesOnWithTheGameUntilThatHasEnded() {
        for (const auto& [moves, first] : {std::pair("4455", "441"), std::pair("4455667", "4455667")}) {
            Table table;
            const Line line{Position(), Table(moves).model.wholeLine().moves};
            table.model.game().start(recordOf(line, {Participant::person(), computerAt(Level::Easy)}));
            table.model.jumpTo(2);
            table.drop("1");
            QVERIFY(table.settles() && table.moves().startsWith("441") && table.lines().size() == 2);
            QVERIFY2(table.lines().first().startsWith(first), qPrintable(table.lines().first()));
        }
    }

    void anEstimateIsOwnedUpToOnce() {
        MoveReview guess;
        guess.exact = false;
        QCOMPARE(Commentary::accuracy({guess, guess}, Player::One),
                 "Accuracy, partly estimated: Red 100%, Yellow 100%");
    }

    void aTiesHintNamesNoRowsThatItsMoveIsNotOn() {
        Hint hint;
        hint.explanation = {.kind = Explanation::Kind::LeadsTo, .aim = Aim{}};
        hint.move = {3, {Worth::Kind::Tie}};
        for (const bool showsColumn : {false, true}) {
            hint.showsColumn = showsColumn;
            const QString words = HintWords(hint, after("44", {7, 7})).prompt().words();
            QVERIFY2(words.contains("holds the tie") && !words.contains("rows"), qPrintable(words));
        }
    }

    void aReviewCanBeCancelled() {
        Table table("123456789123456789", {9, 9});
        table.use("actionReview");
        table.click("cancelReview");
        QVERIFY(!table.model.isSearching() && !table.model.reviewer().isOn());
    }

    void theExamplesShowWhatTheirNamesSay_data() {
        QTest::addColumn<QString>("detail");
        QTest::newRow("two-threats") << "two threats";
        QTest::newRow("only-defence") << "only column";
        QTest::newRow("waiting-game") << "Red wins in";
        QTest::newRow("small-board") << "tie";
    }

    void theExamplesShowWhatTheirNamesSay() {
        QFETCH(QString, detail);
        Table table;
        table.use(QString("example-") + QTest::currentDataTag());
        QVERIFY(!table.detail().isEmpty() && !table.detail().startsWith("Click a column"));
        table.use("actionHint");
        table.use("actionHint");
        QVERIFY(table.settles() && table.window.noticeBar().messages().isEmpty());
        QVERIFY2((table.headline() + table.detail()).contains(detail), qPrintable(table.detail()));
        table.use("example-review");
        QVERIFY(table.model.position().isOver() && table.model.game().cursor() > 0);
    }
};

QTEST_MAIN(TestConnect4Coaching)
#include "test_connect4_coaching.moc"
