#include "engine/mlstone/decks.h"
#include "formats/mlstone/deck_file.h"
#include "language/mlstone/hero_text.h"
#include "library/library.h"
#include "models/mlstone/run/run_overview.h"
#include "models/mlstone/run/run_progress.h"
#include "models/mlstone/setup.h"
#include "support/scratch_home.h"
#include "widgets/common/notice_bar.h"
#include "widgets/mlstone/cards/hero_pictures.h"
#include "widgets/mlstone/cover.h"
#include "widgets/mlstone/run/run_tile.h"
#include "widgets/mlstone/table_driver.h"

#include <QComboBox>
#include <QMessageBox>
#include <QSignalSpy>
#include <QSvgRenderer>

#include <set>

using namespace parlour;
using namespace parlour::mlstone;

namespace {

class RunDriver : public TableDriver {
public:
    explicit RunDriver(Library& library) : TableDriver(library) {
        window.resume();
        startFromNewGame("runWay");
    }

    Run run() const { return RunProgress::currentOf(model.profile()).value().value_or(RunProgress{}).run; }

    void pick(int option) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
        test::click(window.findChild<QWidget*>(QStringLiteral("runChoice%1").arg(option)));
    }

    /// Clicks the pieces that the hint names, to the end of the fight.
    bool fightByHints() {
        take("actionKeepHand");
        while (!model.match().isOver()) {
            for (const Action& action : advise(state()).turn) {
                const int step = model.match().cursor();
                clickThrough(action);
                if (model.match().cursor() == step) {
                    return false;
                }
            }
            if (model.phase() != Model::Phase::PlayersTurn && !skipAisTurn()) {
                return false;
            }
        }
        shoot("fight");
        return take("actionShowRun");
    }

    /// Keeps a picture of the window in the folder that PARLOUR_SHOTS names, to be looked at.
    void shoot(const QString& name) {
        if (const QString folder = qEnvironmentVariable("PARLOUR_SHOTS"); !folder.isEmpty()) {
            QCoreApplication::processEvents();
            window.grab().save(folder + u'/' + name + ".png");
        }
    }

    /// From the choice of a boss to the page after the fight, by a spell that is put into the hand.
    bool winAtOnce() {
        pick(0);
        take("actionKeepHand");
        State lastBlow = state();
        lastBlow.camps.player.hand = {{0, true, "Ambush", lastBlow.camps.ai.health, 0}};
        lastBlow.numberPieces();
        Record record(lastBlow, {}, model.match().record().details);
        record.header = model.match().header();
        model.match().revise(std::move(record));
        clickThrough(Action::play(0, kAi));
        return take("actionShowRun");
    }
};

} // namespace

class TestRunPage : public QObject {
    Q_OBJECT

    std::optional<test::ScratchHome> m_home;

private slots:
    void init() { m_home.emplace(); }

    void everyHeroBossAndTreasureHasAPicture() {
        QStringList files;
        for (const HeroDesign& design : builtInHeroes()) {
            files << faceFile(design.hero.name);
        }
        for (const Boss& boss : bosses()) {
            files << faceFile(boss.hero.name);
        }
        for (const Treasure& treasure : treasures()) {
            files << ruleFile(treasure.rule.name);
        }
        QCOMPARE(files.removeDuplicates(), 0);
        for (const QString& file : files) {
            QVERIFY2(QSvgRenderer(file).isValid(), qPrintable(file));
        }
    }

    void aWonRunOpensADifficultyAndJoinsThePast() {
        RunDriver driver(m_home->library());
        QVERIFY(driver.window.findChild<QWidget*>("runDifficulty") == nullptr);
        driver.pick(2);
        while (!driver.run().isOver()) {
            const Run before = driver.run();
            driver.shoot(QStringLiteral("won%1").arg(static_cast<int>(before.phase)));
            if (before.phase == Run::Phase::Route) {
                QVERIFY(driver.winAtOnce());
            } else {
                driver.pick(1);
            }
            QVERIFY(driver.run() != before);
        }
        QCOMPARE(driver.status().detail, "Difficulty 2 is open. Bosses have more health.");
        QVERIFY(driver.run().hero == "Druid" && count(driver.run().treasures) == 4 && !driver.table.isVisible());
        QCOMPARE(RunProgress::mostWins(driver.model.profile()), kRunOpponents);
        QVERIFY(driver.take("actionNewRun"));
        driver.shoot("heroes");
        QCOMPARE(driver.window.findChild<QComboBox*>("runDifficulty")->count(), 2);
        driver.pick(0);
        QCOMPARE(driver.run().difficulty, RunDifficulty::MoreHealth);
        QVERIFY(driver.take("actionNewRun") && driver.take("actionPastRuns"));
        driver.shoot("past");
        driver.pick(0);
        QCOMPARE(driver.status().headline, "You have won the run!");
    }

    void bossesVaryAndTheirRulesSpeakToThePlayer() {
        std::set<std::set<std::string>> openings;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const auto names = Run::start(builtInHeroes().front(), seed).options();
            openings.emplace(names.begin(), names.end());
        }
        QCOMPARE(count(openings), 10);
        QCOMPARE(HeroText::rule(bossNamed("Jester")->hero.rules.front()),
                 "After Jester casts a spell, you take 2 damage.");
        for (const Boss& boss : bosses()) {
            const QString text = HeroText::rule(boss.hero.rules.front());
            QVERIFY2(!text.contains(u':') && !text.contains(u'%'), qPrintable(text));
        }
    }

    void theDeckWaitsBehindAButtonBeforeAFight() {
        RunDriver driver(m_home->library());
        driver.pick(0);
        QCoreApplication::processEvents();
        QVERIFY(driver.window.findChild<RunCard*>() == nullptr);
        test::click(driver.window.findChild<QWidget*>("showRunDeck"));
        QCOMPARE(driver.window.findChildren<RunCard*>().size(), count(driver.run().deck.entries));
    }

    void theFirstHelpSaysWhatItCosts() {
        RunDriver driver(m_home->library());
        driver.pick(0);
        QVERIFY(!driver.take("actionBackToGame"));
        driver.pick(0);
        QVERIFY(driver.take("actionKeepHand"));
        const QSignalSpy notices(&driver.model, &Model::notice);
        driver.model.match().markAssisted();
        driver.model.requestHint();
        QTRY_VERIFY_WITH_TIMEOUT(driver.model.hint().has_value(), kPatienceMs);
        QCOMPARE(notices.size(), 1);
        driver.shoot("hint");
    }

    void theHintButtonAsksFirst() {
        RunDriver driver(m_home->library());
        driver.pick(0);
        driver.pick(0);
        QVERIFY(driver.take("actionKeepHand"));
        for (const auto answer : {QMessageBox::No, QMessageBox::Yes}) {
            test::onNextDialog([answer](QDialog& box) { static_cast<QMessageBox&>(box).button(answer)->click(); });
            test::use(driver.window, "actionHint");
            QTRY_COMPARE_WITH_TIMEOUT(driver.model.isAssisted(), answer == QMessageBox::Yes, kPatienceMs);
        }
        QVERIFY(driver.model.anyActivity().questionBeforeHint().isEmpty());
        QVERIFY(driver.window.noticeBar().messages().isEmpty());
    }

    void aKeptFightIsNamedAfterItsBoss() {
        RunDriver driver(m_home->library());
        driver.pick(0);
        driver.pick(0);
        QCOMPARE(cover().players(driver.model.anyMatch().header(), driver.model.saveText()),
                 "You vs " + HeroText::name(driver.state().hero(Side::Ai).name));
    }

    void aWinWithHelpOpensADifficultyAndIsTheHerosBest() {
        RunDriver driver(m_home->library());
        RunProgress won = RunProgress::fresh(driver.model.profile(), Run::start(*heroNamed("Druid"), 1));
        while (!won.run.isOver()) {
            won.run.phase == Run::Phase::Fighting ? won.run.finishGame(Outcome::PlayerWon) : won.run.choose(0);
        }
        won.isHelped = true;
        won.save(m_home->library());
        const RunOverview overview(driver.model, {});
        QCOMPARE(overview.goal(), "Win at difficulty 2 to open difficulty 3: Bosses start with a Squire.");
        QCOMPARE(overview.bestOf("Druid"), "Best: 8 of 8 at difficulty 1, with help");
        QVERIFY(overview.bestOf("Sexton").isEmpty());
    }

    void aRewardIsChosenByKeysTakenBackAndSkipped() {
        RunDriver driver(m_home->library());
        driver.pick(0);
        QVERIFY(driver.winAtOnce());
        const Run before = driver.run();
        driver.press(Qt::Key_Tab);
        driver.press(Qt::Key_Return);
        QVERIFY(driver.run().bundles == std::vector{before.options()[1]});
        QVERIFY(driver.take("actionTakeBack") && driver.run() == before && driver.take("actionSkipReward"));
        QVERIFY(driver.run().deck == before.deck && driver.run().phase == Run::Phase::Treasure);

        // A run that is left for another is kept.
        driver.startFromNewGame("runWay");
        QVERIFY(driver.take("actionNewRun"));
        driver.pick(1);
        QVERIFY(driver.run().hero == "Sexton" && RunProgress::pastOf(driver.model.profile())->at(0).run.wins == 1);
    }

    /// With PARLOUR_WHOLE_RUNS both are played to their ends. Otherwise a fight each is enough.
    void oneHeroMakesTwoBuildsByMouse() {
        const int fights = qEnvironmentVariableIsSet("PARLOUR_WHOLE_RUNS") ? kRunOpponents : 1;
        std::vector<Run> runs;
        for (const char* theme : {"Swarms", "Stampede"}) {
            RunProgress::fresh(Profile(m_home->library()), Run::start(*heroNamed("Apiarist"), runs.size() + 1))
                .save(m_home->library());
            RunDriver driver(m_home->library());
            for (Run run = driver.run(); !run.isOver() && (run.wins < fights || run.phase != Run::Phase::Route);
                 run = driver.run()) {
                const auto options = run.options();
                driver.shoot(QStringLiteral("phase%1").arg(static_cast<int>(run.phase)));
                driver.pick(static_cast<int>(std::ranges::find(options, theme) - options.begin()) %
                            std::max(1, count(options)));
                QVERIFY(driver.run().phase != Run::Phase::Fighting || driver.fightByHints());
                QVERIFY(driver.run() != run);
            }
            driver.shoot(theme);
            runs.push_back(driver.run());
        }
        QVERIFY(runs[0].wins > 0 && runs[0].deck != runs[1].deck && runs[0].treasures != runs[1].treasures);
    }

    void aFightResumesAfterAQuit() {
        QString saved;
        {
            RunDriver driver(m_home->library());
            driver.pick(0);
            driver.pick(1);
            QVERIFY(driver.state() == driver.run().deal() && driver.take("actionKeepHand"));
            driver.clickThrough(Action::end());
            QVERIFY(driver.skipAisTurn());
            saved = driver.model.saveText();
            driver.model.start(Setup().record());
        }
        RunDriver driver(m_home->library());
        QVERIFY(driver.take("actionFight"));
        QCOMPARE(driver.model.saveText(), saved);
        test::pressInNextDialog(QMessageBox::Yes);
        test::use(driver.window, "actionGiveUp");
        QCOMPARE(driver.status().detail, "The run ends with 0 of 8 bosses beaten.");
    }

    void aRunFromBeforeTheHeroesCarriesOn() {
        const QString text = writeDeck(*builtInDeck("grove")) +
                             R"(val RunSeed = "5"; val RunPhase = "fighting"; val RunWins = 1; val RunTies = 0;)";
        m_home->library().things().add({.kind = RunProgress::kKind, .owner = kFirstPerson},
                                       storedText({{"run", text}, {"counted", true}}));
        RunDriver driver(m_home->library());
        QCOMPARE(driver.status().headline, "Choose a treasure");
        driver.pick(0);
        QCOMPARE(driver.status().headline, "Choose boss 2 of 8");
        QVERIFY(driver.winAtOnce() && driver.run().wins == 2 &&
                driver.run().deck.entries == builtInDeck("grove")->entries);
    }
};

QTEST_MAIN(TestRunPage)
#include "test_mlstone_run_page.moc"
