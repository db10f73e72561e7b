#include "engine/mlstone/decks.h"
#include "engine/mlstone/puzzles.h"
#include "library/library.h"
#include "models/mlstone/decks/deck_shelf.h"
#include "models/mlstone/run/run_progress.h"
#include "models/mlstone/setup.h"
#include "support/scratch_home.h"
#include "widgets/common/notice_bar.h"
#include "widgets/common/seat_picker.h"
#include "widgets/mlstone/cards/card_zoom.h"
#include "widgets/mlstone/table_driver.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QToolTip>

using namespace parlour;
using namespace parlour::mlstone;

namespace {

/// Keeps a picture of the widget in the folder that PARLOUR_SHOTS names, to be looked at.
void shoot(QWidget& widget, const QString& name) {
    if (const QString folder = qEnvironmentVariable("PARLOUR_SHOTS"); !folder.isEmpty()) {
        QCoreApplication::processEvents();
        widget.grab().save(folder + u'/' + name + ".png");
    }
}

} // namespace

class TestWays : public QObject {
    Q_OBJECT

    std::optional<test::ScratchHome> m_home;

private slots:
    void init() { m_home.emplace(); }

    void theFirstStartOffersThreeWays() {
        for (const bool isFirst : {true, false}) {
            Window window(m_home->library());
            window.resume();
            test::show(window);
            auto* classic = window.findChild<QWidget*>("playClassic");
            QCOMPARE(classic != nullptr && window.findChild<QWidget*>("guideWay")->isVisible() &&
                         window.findChild<QWidget*>("runWay")->isVisible(),
                     isFirst);
            if (isFirst) {
                test::click(classic);
            }
            QVERIFY(window.table().isVisible() && window.model().shown() == makeDeal(Deal::Standard));
        }
    }

    void theGuideLeadsToAWin() {
        TableDriver driver(m_home->library());
        const QString waiting = driver.model.saveText();
        shoot(driver.window, "first");
        driver.startFromNewGame("guideWay");
        driver.clickThrough(Action::end());
        QCOMPARE(driver.status().detail, "In this guided game: Play Cub.");
        while (const auto pointed = driver.model.pointedAction()) {
            const int step = driver.model.match().cursor();
            shoot(driver.window, QString("guide%1").arg(step));
            driver.clickThrough(*pointed);
            driver.model.showPresent();
            QVERIFY(driver.model.match().cursor() > step);
        }
        driver.clickThrough(Action::attack(0, kAi));
        driver.clickThrough(Action::attack(1, kAi));
        QCOMPARE(driver.status().tone, Prompt::Tone::Won);
        QVERIFY(!driver.take("actionBackToGame"));
        QCOMPARE(driver.model.saveText(), waiting);
        QVERIFY(driver.take("actionBeginRun"));
        QCOMPARE(driver.model.anyActivity().kind(), "run");
    }

    void skippingTheGuideLeadsToTheChoicesOrToAGameThatHasBegun() {
        TableDriver driver(m_home->library());
        driver.startFromNewGame("guideWay");
        QVERIFY(driver.take("actionSkipGuide") && !driver.model.isPractising() && !driver.table.isVisible());
        test::click(driver.window.findChild<QWidget*>("playClassic"));
        driver.clickThrough(Action::end());
        QVERIFY(driver.skipAisTurn());
        driver.startFromNewGame("guideWay");
        QVERIFY(driver.take("actionSkipGuide") && !driver.model.isPractising() && driver.table.isVisible());
    }

    void aHintSaysWhenItDescribesTheWholeTurn() {
        TableDriver driver(m_home->library());
        State state;
        state.turn = state.energy = 2;
        state.camps.player = {10, {{1, true, "Dart", 2, 0}, {1, true, "Dart", 2, 0}}, {}, {}};
        state.camps.ai = {6, {{3, true, "Bolt", 1, 0}}, {}, {}};
        state.camps.player.hand.push_back({3, true, "Bolt", 2, 0});
        state.numberPieces();
        driver.model.start(Record(state, {Participant::person(), computerAt(Level::Classic)}));
        driver.model.requestHint();
        QTRY_VERIFY_WITH_TIMEOUT(driver.model.hint().has_value(), kPatienceMs);
        QVERIFY2(driver.status().detail.startsWith("The whole turn, with the steps that follow: It deals 4"),
                 qPrintable(driver.status().detail));
        driver.model.playHint();
        QVERIFY(driver.status().detail.startsWith("It deals 2"));
    }

    void anOwnDeckIsPlayedAfterAMulligan() {
        DeckList deck = effectDecks().front();
        deck.name = "Mine";
        DeckShelf(m_home->library()).save(DeckShelf::blank(), deck);
        TableDriver driver(m_home->library());
        driver.window.resume();
        driver.startFromNewGame("playComputer", [](QWidget& page) {
            page.findChild<QComboBox*>("ownCards")->setCurrentText("Mine");
            page.findChild<QAbstractButton*>("movesSecond")->setChecked(true);
            page.findChild<QLineEdit*>("dealSeed")->setText("4");
        });
        QCOMPARE(driver.model.match().record().material(1), "Mine");
        const Camp dealt = driver.state().camps.ai;
        driver.press(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(driver.status().detail, "First keep this hand, or swap cards.");
        test::click(driver.card(1));
        test::click(driver.table.lines().last().last());
        shoot(driver.window, "mulligan");
        const auto* left = driver.window.findChild<QListWidget*>("cardsLeft");
        QVERIFY(left->isVisible() && left->count() > 10);
        QCOMPARE(left->item(0)->text(), QString("Left in the deck: %1").arg(dealt.deck->size()));
        QCOMPARE(driver.model.match().cursor(), 0);
        QVERIFY(driver.take("actionKeepHand") && driver.skipAisTurn());
        const auto& hand = driver.model.match().record().start().camps.ai.hand;
        QVERIFY(hand[0] == dealt.hand[0] && hand[1] == dealt.deck->front() && !driver.model.isAssisted());
        QCOMPARE(driver.status().headline, "Your turn");
    }

    void cardsAreEnlargedFromTheTableAndTheLog() {
        TableDriver driver(m_home->library());
        driver.model.start(Setup{.withDecks = true, .decks = {"pack", "keep"}, .seed = 3}.record());
        const auto* zoom = driver.window.findChild<CardZoom*>();
        QTest::mouseMove(driver.window.windowHandle(), driver.middleOf(driver.card(2)));
        QTRY_VERIFY_WITH_TIMEOUT(zoom->isVisible(), kPatienceMs);
        shoot(driver.window, "zoom");
        QCOMPARE(zoom->face().name, driver.card(2)->face().name);
        QTest::mouseMove(driver.window.windowHandle(), driver.middleOf(driver.table.cardAt(Side::Ai, 0)));
        QTRY_VERIFY_WITH_TIMEOUT(!zoom->isVisible(), kPatienceMs);

        driver.model.start(Setup().record());
        const Action first = legalActions(driver.state()).front();
        const QString name = driver.card(first.source)->face().name;
        driver.clickThrough(first);
        const auto* log = driver.window.findChild<QListView*>("log");
        QTest::mouseMove(driver.window.windowHandle(),
                         log->viewport()->mapTo(&driver.window, log->visualRect(log->model()->index(1, 0)).center()));
        QTRY_VERIFY_WITH_TIMEOUT(zoom->isVisible() && zoom->face().name == name, kPatienceMs);
    }

    void aHintSaysWhatTheTurnAchieves() {
        TableDriver driver(m_home->library(),
                           "val Health = 5 val Hand = [] val AIHand = [] val Deck = [(9, false, \"late\", 1, 1)] "
                           "val Minions = [(\"fox\", 5, 9)] val Monsters = [(\"giant\", 7, 5)]");
        test::use(driver.window, "actionHint");
        QTRY_COMPARE_WITH_TIMEOUT(driver.status().detail,
                                  "It stops an attack that would end the game. It removes giant.", kPatienceMs);
    }

    void aPuzzleCountsAtTheFirstTry() {
        TableDriver driver(m_home->library());
        const auto isReady = [&] { return driver.model.phase() == Model::Phase::PlayersTurn; };
        driver.startFromNewGame("puzzleWay");
        QVERIFY(QTest::qWaitFor(isReady, kPatienceMs));
        shoot(driver.window, "puzzle");
        const Turn solution = winningTurn(driver.state()).value_or(Turn{});
        for (const Action& action : solution) {
            driver.clickThrough(action);
        }
        QCOMPARE(driver.status().headline, "Solved!");
        QVERIFY(driver.take("actionNextPuzzle") && QTest::qWaitFor(isReady, kPatienceMs));
        driver.clickThrough(Action::end());
        QCOMPARE(driver.status().tone, Prompt::Tone::Lost);
        QVERIFY(driver.take("actionSolution"));
        QTRY_VERIFY_WITH_TIMEOUT(driver.model.hint().has_value(), kPatienceMs);
        while (driver.model.hint()) {
            QVERIFY(driver.take("actionPlayHint"));
        }
        QTRY_COMPARE_WITH_TIMEOUT(driver.status().headline, "Solved!", kPatienceMs);
        const auto attempts = m_home->library().attempts().all(kFirstPerson, "mlstone/puzzle/easy");
        QCOMPARE(attempts.size(), 2);
        QVERIFY(attempts[0].solved);
        QVERIFY(!attempts[1].solved);
    }

    void aTypedSaveInAPuzzleSavesNothing() {
        TableDriver driver(m_home->library());
        driver.startFromNewGame("puzzleWay");
        driver.type("Save " + m_home->path("hidden.sml"));
        QVERIFY(!QFile::exists(m_home->path("hidden.sml")));
        QVERIFY(driver.window.noticeBar().messages().value(0).contains("not saved"));
    }

    void theRunAndPuzzlesAreThoseOfThePersonChosen() {
        Library& library = m_home->library();
        library.people().rename(kFirstPerson, "Kim");
        const Person lou = library.people().add("Lou");
        library.people().setCurrent(kFirstPerson);
        TableDriver driver(library);
        RunProgress kims = RunProgress::fresh(driver.model.profile(), Run::start(builtInHeroes().front(), 7));
        kims.save(library);
        const auto chooseLou = [&](QWidget& page) {
            page.findChild<SeatPicker*>("whoPlays")->setParticipant(lou.seated());
        };
        driver.startFromNewGame("runWay", chooseLou);
        QCOMPARE(driver.status().headline, "Choose your hero");
        for (int step = 0; step < 2; ++step) {
            driver.window.findChild<QAbstractButton*>("runChoice0")->click();
        }
        QCOMPARE(driver.model.seatName(0), "Lou");
        QCOMPARE(driver.model.profile().things(RunProgress::kKind)->size(), 1);
        QVERIFY(RunProgress::read(library, kims.thing.id).value().value_or(RunProgress{}).run == kims.run);

        driver.startFromNewGame("puzzleWay");
        QTRY_COMPARE_WITH_TIMEOUT(driver.model.phase(), Model::Phase::PlayersTurn, kPatienceMs);
        driver.clickThrough(Action::end());
        QCOMPARE(library.attempts().all(lou.id, "mlstone/puzzle/easy").size(), 1);
        QCOMPARE(library.attempts().all(kFirstPerson, "mlstone/puzzle/easy").size(), 0);
    }

    void aReviewFindsAMissedWinToTryAgain() {
        TableDriver driver(m_home->library(), "val Health = 3 val AIHealth = 3 val Hand = [] val AIHand = [] "
                                              "val Minions = [(\"fox\", 3, 1)] val Monsters = [(\"ogre\", 3, 9)] "
                                              "val ParlourFormat = 1 val Opponent = \"greedy\"");
        driver.clickThrough(Action::end());
        QVERIFY(driver.skipAisTurn() && driver.take("actionReview") && driver.take("actionBackToGame"));
        driver.press(Qt::Key_R, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(driver.status().detail.startsWith("Missed wins: 1."), kPatienceMs);
        auto* graph = driver.window.findChild<QWidget*>("graph");
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        QMouseEvent tap(QEvent::MouseButtonRelease, {}, graph->mapToGlobal(QPoint()), Qt::LeftButton, {}, {},
                        screen.get());
        QCoreApplication::sendEvent(graph, &tap);
        QVERIFY(QToolTip::text().contains("Who was ahead"));
        QVERIFY(graph->isVisible() && driver.take("actionNextMoment"));
        QCOMPARE(driver.status().headline, "Turn 1: a missed win (proved)");
        QCOMPARE(driver.table.overlay().arrows().size(), 1);
        QVERIFY(driver.take("actionTryAgain"));
        QCOMPARE(driver.status().offers.at(0).name, "actionReview");
        driver.clickThrough(Action::attack(0, kAi));
        QCOMPARE(driver.status().tone, Prompt::Tone::Won);
        QVERIFY(driver.model.match().header().winner == Winner::Second);
    }
};

QTEST_MAIN(TestWays)
#include "test_mlstone_ways.moc"
