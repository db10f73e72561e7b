#include "engine/mlstone/decks.h"
#include "engine/mlstone/puzzles.h"
#include "library/library.h"
#include "models/mlstone/decks/deck_shelf.h"
#include "models/mlstone/run/run_progress.h"
#include "models/mlstone/setup.h"
#include "support/scratch_home.h"
#include "widgets/mlstone/cards/card_zoom.h"
#include "widgets/mlstone/table_driver.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QToolTip>

using namespace parlour;
using namespace parlour::mlstone;

namespace {

void clickPlay(const QDialog& dialog) {
    test::click(dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok));
}

/// Keeps a picture of the widget in the folder that PARLOUR_SHOTS names, to be looked at.
void shoot(QWidget& widget, const QString& name) {
    if (const QString folder = qEnvironmentVariable("PARLOUR_SHOTS"); !folder.isEmpty()) {
        QCoreApplication::processEvents();
        widget.grab().save(folder + u'/' + name + ".png");
    }
}

void playTurnsByMouse(TableDriver& driver, Level level) {
    while (!driver.model.match().isOver()) {
        for (const Action& action : planUntilDraw(driver.state(), level, 1)) {
            const int step = driver.model.match().cursor();
            driver.clickThrough(action);
            QVERIFY(driver.model.match().cursor() > step && driver.model.playback().actionAt(step) == action);
        }
        QVERIFY(driver.model.phase() == Model::Phase::PlayersTurn || driver.skipAisTurn());
        if (driver.state().turn == 6) {
            shoot(driver.window, "turn6");
        }
    }
}

} // namespace

class TestWays : public QObject {
    Q_OBJECT

    std::optional<test::ScratchHome> m_home;

private slots:
    void init() { m_home.emplace(); }

    void theGuideIsOfferedOnceAndLeadsToAWin() {
        TableDriver driver;
        const QString waiting = driver.model.saveText();
        shoot(driver.window, "first");
        QVERIFY(driver.take(Offer::StartGuide));
        driver.clickThrough(Action::end());
        QCOMPARE(driver.status().detail, "In this guided game: Play Cub.");
        while (!driver.model.pointedTurn().empty()) {
            const int step = driver.model.match().cursor();
            shoot(driver.window, u"guide%1"_qs.arg(step));
            driver.clickThrough(driver.model.pointedTurn().front());
            driver.model.showPresent();
            QVERIFY(driver.model.match().cursor() > step);
        }
        driver.clickThrough(Action::attack(0, kAi));
        driver.clickThrough(Action::attack(1, kAi));
        QCOMPARE(driver.status().tone, Status::Tone::Won);
        QVERIFY(driver.take(Offer::Leave));
        QCOMPARE(driver.model.saveText(), waiting);
        QVERIFY(!driver.take(Offer::StartGuide));
        test::use(driver.window, "actionGuide");
        QVERIFY(driver.take(Offer::SkipGuide) && !driver.model.isPractising());
    }

    void anOwnDeckIsPlayedAfterAMulligan() {
        DeckList deck = effectDecks().front();
        deck.name = "Mine";
        QVERIFY(DeckShelf::store(deck, {}).ok());
        TableDriver driver;
        driver.window.resume();
        test::onNextDialog([](QDialog& dialog) {
            dialog.findChild<QAbstractButton*>("withDecks")->click();
            dialog.findChild<QComboBox*>("ownDeck")->setCurrentText("Mine");
            dialog.findChild<QComboBox*>("seat")->setCurrentIndex(1);
            dialog.findChild<QLineEdit*>("seed")->setText("4");
            shoot(dialog, "new");
            clickPlay(dialog);
        });
        test::use(driver.window, "actionNew");
        QCOMPARE(driver.model.match().record().material(1), "Mine");
        const Camp dealt = driver.state().camps.ai;
        test::click(driver.card(1));
        test::click(driver.table.lines().last().last());
        shoot(driver.window, "mulligan");
        const auto* left = driver.window.findChild<QListWidget*>("cardsLeft");
        QVERIFY(left->isVisible() && left->count() > 10);
        QCOMPARE(left->item(0)->text(), u"Left in the deck: %1"_qs.arg(dealt.deck->size()));
        QCOMPARE(driver.model.match().cursor(), 0);
        QVERIFY(driver.take(Offer::SwapCards) && driver.skipAisTurn());
        const auto& hand = driver.model.match().record().start().camps.ai.hand;
        QVERIFY(hand[0] == dealt.hand[0] && hand[1] == dealt.deck->front() && !driver.model.isAssisted());
        QCOMPARE(driver.status().headline, "Your turn");
    }

    void cardsAreEnlargedFromTheTableAndTheLog() {
        TableDriver driver;
        driver.model.start(Setup{.withDecks = true, .decks = {"pack", "keep"}, .seed = 3}.record());
        const auto* zoom = driver.window.findChild<CardZoom*>();
        QTest::mouseMove(driver.window.windowHandle(), driver.middleOf(driver.card(2)));
        QTRY_VERIFY_WITH_TIMEOUT(zoom->isVisible(), kPatienceMs);
        shoot(driver.window, "zoom");
        QCOMPARE(zoom->face().name, driver.card(2)->face().name);
        QTest::mouseMove(driver.window.windowHandle(), driver.middleOf(driver.table.cardAt(Side::Ai, 0)));
        QVERIFY(!zoom->isVisible());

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
        TableDriver driver("val Health = 5 val Hand = [] val AIHand = [] val Deck = [(9, false, \"late\", 1, 1)] "
                           "val Minions = [(\"fox\", 5, 9)] val Monsters = [(\"giant\", 7, 5)]");
        test::use(driver.window, "actionHint");
        QTRY_COMPARE_WITH_TIMEOUT(driver.status().detail,
                                  "It stops an attack that would end the game. It removes giant.", kPatienceMs);
    }

    void aPuzzleCountsAtTheFirstTry() {
        TableDriver driver;
        const auto isReady = [&] { return driver.model.phase() == Model::Phase::PlayersTurn; };
        test::use(driver.window, "actionPuzzles0");
        QVERIFY(QTest::qWaitFor(isReady, kPatienceMs));
        shoot(driver.window, "puzzle");
        const Turn solution = winningTurn(driver.state()).value_or(Turn{});
        for (const Action& action : solution) {
            driver.clickThrough(action);
        }
        QCOMPARE(driver.status().headline, "Solved!");
        QVERIFY(driver.take(Offer::NextPuzzle) && QTest::qWaitFor(isReady, kPatienceMs));
        driver.clickThrough(Action::end());
        QCOMPARE(driver.status().tone, Status::Tone::Lost);
        QVERIFY(driver.take(Offer::ShowSolution));
        QTRY_VERIFY_WITH_TIMEOUT(driver.model.hint().has_value(), kPatienceMs);
        QVERIFY(driver.take(Offer::PlayHint));
        QTRY_COMPARE_WITH_TIMEOUT(driver.status().headline, "Solved!", kPatienceMs);
        const auto attempts = Library::shared().attempts().all(kFirstPerson, "mlstone/puzzle/easy");
        QCOMPARE(attempts.size(), 2);
        QVERIFY(attempts[0].solved);
        QVERIFY(!attempts[1].solved);
    }

    void aReviewFindsAMissedWinToTryAgain() {
        TableDriver driver("val Health = 3 val AIHealth = 3 val Hand = [] val AIHand = [] "
                           "val Minions = [(\"fox\", 3, 1)] val Monsters = [(\"ogre\", 3, 9)] "
                           "val ParlourFormat = 1 val Opponent = \"greedy\"");
        driver.clickThrough(Action::end());
        QVERIFY(driver.skipAisTurn() && driver.take(Offer::Review) && driver.take(Offer::EndReview));
        driver.press(Qt::Key_R, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(driver.status().detail.startsWith("Missed wins: 1."), kPatienceMs);
        auto* graph = driver.window.findChild<QWidget*>("graph");
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        QMouseEvent tap(QEvent::MouseButtonRelease, {}, graph->mapToGlobal(QPoint()), Qt::LeftButton, {}, {},
                        screen.get());
        QCoreApplication::sendEvent(graph, &tap);
        QVERIFY(QToolTip::text().contains("Who was ahead"));
        QVERIFY(graph->isVisible() && driver.take(Offer::NextMoment));
        QCOMPARE(driver.status().headline, "Turn 1: a missed win (proved)");
        QCOMPARE(driver.table.overlay().arrows().size(), 1);
        QVERIFY(driver.take(Offer::TryAgain));
        QVERIFY(driver.model.activity().guidance().offers.contains(Offer::Review));
        driver.clickThrough(Action::attack(0, kAi));
        QCOMPARE(driver.status().tone, Status::Tone::Won);
        QVERIFY(driver.model.match().header().winner == Winner::Second);
    }

    void aRunResumesAfterAQuit() {
        QString saved;
        {
            TableDriver driver;
            driver.window.resume();
            test::onNextDialog([](QDialog& dialog) {
                auto* seed = dialog.findChild<QLineEdit*>("runSeed");
                seed->selectAll();
                QTest::keyClicks(seed, "7");
                clickPlay(dialog);
            });
            test::use(driver.window, "actionRun");
            QVERIFY(driver.state() == Run::start(7).deal() && driver.take(Offer::KeepHand));
            driver.clickThrough(Action::end());
            QVERIFY(driver.skipAisTurn());
            saved = driver.model.saveText();
            driver.model.start(Setup().record());
        }
        TableDriver driver;
        driver.window.resume();
        test::onNextDialog(clickPlay);
        test::use(driver.window, "actionRun");
        QCOMPARE(driver.model.saveText(), saved);
        QVERIFY(driver.status().headline.contains("Opponent 1 of 8"));
        test::pressInNextDialog(QMessageBox::Yes);
        test::use(driver.window, "actionGiveUp");
        QCOMPARE(driver.status().detail, "The run ends with 0 of 8 opponents beaten.");
    }

    void theLastWinEndsTheRun() {
        Run run = Run::start(7);
        run.wins = kRunOpponents - 1;
        RunProgress{run}.save();
        TableDriver driver;
        driver.window.resume();
        test::onNextDialog(clickPlay);
        test::use(driver.window, "actionRun");
        QVERIFY(driver.take(Offer::KeepHand));
        State lastBlow = driver.state();
        lastBlow.camps.player.hand = {{0, true, "Ambush", lastBlow.camps.ai.health, 0}};
        lastBlow.numberPieces();
        Record record(lastBlow, {}, driver.model.match().record().details);
        record.header = driver.model.match().header();
        driver.model.match().revise(std::move(record));

        driver.clickThrough(Action::play(0, kAi));
        QCOMPARE(driver.status().headline, "You have won the run!");
        shoot(driver.window, "run-won");
        QString headline;
        test::onNextDialog([&](QDialog& dialog) {
            shoot(dialog, "run-won-dialog");
            headline = dialog.findChild<QLabel*>("runHeadline")->text();
            dialog.reject();
        });
        QVERIFY(driver.take(Offer::ShowRun));
        QCOMPARE(headline, "You have won the run!");
        QCOMPARE(RunProgress::mostWins(), kRunOpponents);
    }

    /// PARLOUR_RUN_SEED plays that run to its end, as the expert would. Otherwise two games are enough.
    void aRunIsPlayedByMouse() {
        const bool isWhole = qEnvironmentVariableIsSet("PARLOUR_RUN_SEED");
        RunProgress{Run::start(isWhole ? qEnvironmentVariableIntValue("PARLOUR_RUN_SEED") : 1)}.save();
        TableDriver driver;
        driver.window.resume();
        test::onNextDialog(clickPlay);
        test::use(driver.window, "actionRun");
        const auto run = [] { return RunProgress::load().value_or(RunProgress{}).run; };
        while (run().phase == Run::Phase::Fighting && (isWhole || run().wins < 2)) {
            const Run before = run();
            QVERIFY(driver.take(Offer::KeepHand));
            playTurnsByMouse(driver, isWhole ? Level::Expert : Level::Greedy);
            QVERIFY(!QTest::currentTestFailed() && run() != before);
            shoot(driver.window, "ended");
            const Run::Phase phase = run().phase;
            const bool adds = before.wins % 3 != 1;
            test::onNextDialog([&](QDialog& dialog) {
                shoot(dialog, phase == Run::Phase::Choosing ? "choosing" : "over");
                if (phase == Run::Phase::Choosing) {
                    test::click(dialog.findChild<QWidget*>(adds ? "addCard1" : "removeCard"));
                    QCoreApplication::processEvents();
                }
                run().phase == Run::Phase::Fighting ? clickPlay(dialog) : dialog.reject();
            });
            QVERIFY(driver.take(Offer::ShowRun));
            QVERIFY(phase != Run::Phase::Choosing || run().deck.size() == before.deck.size() + (adds ? 1 : -1));
        }
        QVERIFY(run().wins > 0);
        if (isWhole) {
            qInfo("The run ended with %d wins.", run().wins);
            QVERIFY(driver.take(Offer::Review));
            QTRY_VERIFY_WITH_TIMEOUT(!driver.status().detail.startsWith("Judging"), kPatienceMs);
            driver.take(Offer::NextMoment);
            shoot(driver.window, "review");
        }
    }
};

QTEST_MAIN(TestWays)
#include "test_mlstone_ways.moc"
