#include "engine/common/random.h"
#include "engine/mlstone/decks.h"
#include "engine/mlstone/run_player.h"
#include "formats/mlstone/deck_file.h"
#include "formats/mlstone/run_file.h"
#include "language/mlstone/hero_text.h"

#include <QTest>

#include <set>

using namespace parlour;
using namespace parlour::mlstone;

namespace {

/// Wins every fight, and chooses at random.
void goOn(Run& run, Random& random) {
    if (run.phase == Run::Phase::Fighting) {
        run.finishGame(Outcome::PlayerWon);
    } else {
        run.choose(random.below(count(run.options())));
    }
}

Run firstVersion(const QString& phase, int wins) {
    return readRun(writeDeck(*builtInDeck("frost")) +
                   QStringLiteral(R"(val RunSeed = "5"; val RunPhase = "%1"; val RunWins = %2; val RunTies = 0;)")
                       .arg(phase)
                       .arg(wins))
        ->value;
}

} // namespace

class TestRun : public QObject {
    Q_OBJECT

private slots:
    void everyStepOfARunIsKeptAndResumes() {
        Random random(1);
        for (const HeroDesign& design : builtInHeroes()) {
            Run run = Run::start(design, random.next(), static_cast<RunDifficulty>(random.below(kRunDifficulties)));
            QCOMPARE(run.deck.size(), 10);
            while (!run.isOver()) {
                const Run read = readRun(writeRun(run))->value;
                QCOMPARE(writeRun(read), writeRun(run));
                QVERIFY(read.options() == run.options() && (!run.isAgainstBoss() || read.deal() == run.deal()));
                goOn(run, random);
            }
            QVERIFY(run.phase == Run::Phase::Won && count(run.treasures) == 4 && count(run.bundles) == 7);
            QCOMPARE(count(std::set(run.path.begin(), run.path.end())), kRunOpponents);
            QCOMPARE(run.deck.size(), 10 + (7 * 3) - 3);
        }
    }

    void everyThemeHasWordsAndBuiltInCards() {
        for (const CardTheme& theme : themes()) {
            QVERIFY(HeroText::isTranslated(theme.name));
            for (const std::string& name : theme.cards) {
                QVERIFY2(cardPool().find(name) != nullptr, name.c_str());
            }
        }
    }

    void theThemeTakenComesAgain() {
        Random random(2);
        for (Run run = Run::start(builtInHeroes().back(), 3); !run.isOver(); goOn(run, random)) {
            QVERIFY(run.phase != Run::Phase::Bundle || run.bundles.empty() ||
                    std::ranges::count(run.options(), run.bundles.back()) == 1);
        }
    }

    void skippingChangesNothingAndAnUpgradeEveryCopy() {
        Run run = Run::start(*heroNamed("Apiarist"), 1);
        const DeckList start = run.deck;
        Random random(3);
        while (run.phase != Run::Phase::Upgrade) {
            run.canSkip() ? run.skip() : goOn(run, random);
        }
        QVERIFY(run.deck == start && run.options().front() == "Worker Bee");
        run.choose(0);
        QVERIFY(run.deck.find("Worker Bee") == nullptr && run.deck.find("Worker Bee+")->card.attack == 2 &&
                run.deck.find("Bee") != nullptr);
        // Ten cards are the fewest, so there is no removal.
        QVERIFY(run.deck.size() == 10 && run.phase == Run::Phase::Route);
    }

    void aTieIsDealtAnewAndALossEnds() {
        Run run = Run::start(builtInHeroes().front(), 5);
        run.choose(1);
        const State first = run.deal();
        run.finishGame(Outcome::Tie);
        QVERIFY(run.isAgainstBoss() && run.deal() != first && run.deal().heroes() == first.heroes());
        run.finishGame(Outcome::AiWon);
        QVERIFY(run.isOver() && readRun(writeRun(run))->value.phase == Run::Phase::Lost);
    }

    void eachDifficultyAddsItsHardship() {
        const auto dealAt = [](RunDifficulty difficulty) {
            Run run = Run::start(builtInHeroes().front(), 5, difficulty);
            run.path = {"Scarecrow"};
            run.phase = Run::Phase::Fighting;
            return std::pair(run.deal().camps.ai, run.opponent("Scarecrow"));
        };
        using enum RunDifficulty;
        QVERIFY(dealAt(MoreHealth).first.health > dealAt(First).first.health);
        QVERIFY(count(dealAt(Squires).first.creatures) > count(dealAt(MoreHealth).first.creatures));
        QVERIFY(dealAt(Experts).second.level > dealAt(Squires).second.level);
        QVERIFY(dealAt(Upgrades).second.deck.find("Stag+") != nullptr &&
                dealAt(Experts).second.deck.find("Stag+") == nullptr);
    }

    void aRunWithoutAHeroKeepsItsDeckAndPlace() {
        Run run = firstVersion("fighting", 5);
        QVERIFY(run.hero == "Explorer" && run.deck.entries == builtInDeck("frost")->entries && !run.isAgainstBoss());
        run.catchUp();
        while (run.phase == Run::Phase::Treasure) {
            run.choose(0);
        }
        QVERIFY(count(run.treasures) == 3 && run.wins == 5 && run.phase == Run::Phase::Route);
        run.choose(0);
        QVERIFY(readRun(writeRun(run))->value.deal() == run.deal());
        QCOMPARE(firstVersion("choosing", 2).phase, Run::Phase::Bundle);
        QVERIFY(firstVersion("won", 8).isOver() && firstVersion("lost", 0).isOver());
    }

    void aDamagedRunIsRefused() {
        const QString text = writeRun(Run::start(builtInHeroes().front(), 1));
        QVERIFY(readRun(QString(text).replace("ParlourRun = 2", "ParlourRun = 3")).error().newerVersion);
        for (const auto& [from, to] :
             {std::pair("RunWins = 0", "RunWins = 3"), {"Apiarist", "Nobody"}, {"\"route\"", "\"treasure\""}}) {
            QVERIFY2(!readRun(QString(text).replace(from, to)), to);
        }
    }

    void theComputerRepeatsARun() {
        const Run start = Run::start(builtInHeroes().front(), 1);
        const Run end = playRun(start, Level::Greedy);
        QVERIFY(end.isOver() && end.wins > 0 && end == playRun(start, Level::Greedy));
    }
};

QTEST_APPLESS_MAIN(TestRun)
#include "test_mlstone_run.moc"
