#include "engine/mlstone/decks.h"
#include "engine/mlstone/heroes.h"
#include "engine/mlstone/random_games.h"
#include "formats/mlstone/commands.h"
#include "language/mlstone/hero_text.h"
#include "language/mlstone/wording.h"
#include "records/mlstone/game_reader.h"
#include "records/mlstone/game_writer.h"
#include "support/samples.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace parlour;
using namespace parlour::mlstone;

namespace {

/// A game for each treasure; between them they have every power and every boss. Each stops in the middle of a turn.
std::vector<Record> seededGames() {
    std::vector<Record> games;
    for (int index = 0; index < count(treasures()); ++index) {
        Hero hero = builtInHeroes()[index % builtInHeroes().size()].hero;
        hero.rules = {treasures()[index].rule};
        State start = dealDuel(*builtInDeck("hackers"), *builtInDeck("hackers"),
                               {hero, bosses()[index % bosses().size()].hero}, index);
        start.camps.player.health = start.camps.ai.health = 200;
        Record game(start, {Participant::person(), computerAt(Level::Greedy)}, {7});
        for (int turn = 0; turn < 23; ++turn) {
            Turn actions = planTurn(game.state(), Level::Classic, 7);
            actions.resize(actions.size() - (turn == 22 ? 1 : 0));
            for (const Action& action : actions) {
                game.append(action);
            }
        }
        games.push_back(game);
    }
    return games;
}

State withRules(const QString& rules) {
    return readGame(R"(val ParlourFormat = 3; val Energy = 3; val Hero = "Ann"; val Power = (2, "Zap");
        val Hand = [(1, false, "pup", 1, 1)]; val AIHand = [(1, false, "imp", 2, 2)];
        val Minions = [("dog", 2, 3)]; val Monsters = [("rat", 1, 2)]; val Tokens = [(0, false, "bee", 1, 1)];
        val Rules = [("Zap", "play", "damage", "target", 2), )" +
                    rules + "];")
        ->value.state();
}

State afterCommands(State state, const QStringList& commands) {
    for (const QString& command : commands) {
        state = after(state, {parseCommand(state, command)->action});
    }
    return state;
}

QString tableOf(const State& state) {
    QStringList words;
    for (const Side side : kSides) {
        words << QString::number(state.camps[side].health);
        for (const Creature& creature : state.camps[side].creatures) {
            words << QStringLiteral("%1/%2%3")
                         .arg(creature.attack)
                         .arg(creature.health)
                         .arg(creature.shielded ? "s" : "");
        }
    }
    return words.join(u' ');
}

} // namespace

class TestHeroes : public QObject {
    Q_OBJECT

private slots:
    void rulesRun_data() {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("commands");
        QTest::addColumn<QString>("table");
        QTest::newRow("start") << R"(("R", "turn start", "heal", "self", 4))" << "End;End" << "34 2/3 30 1/2";
        QTest::newRow("power") << R"(("R", "power used", "shield", "weakest ally", 1))" << "Power" << "30 2/3s 28 1/2";
        QTest::newRow("no spell") << R"(("R", "spell cast", "heal", "self", 1))" << "Power" << "30 2/3 28 1/2";
        QTest::newRow("charge") << R"(("R", "ally played", "ready", "target", 1))" << "Play pup;Attack AI with pup"
                                << "30 2/3 1/1 29 1/2";
        QTest::newRow("attack") << R"(("R", "ally attacks", "attack", "target", 1))" << "Attack AI with dog"
                                << "30 3/3 27 1/2";
        QTest::newRow("no blow") << R"(("R", "ally attacks", "destroy", "strongest enemy", 1))" << "Attack rat with dog"
                                 << "30 2/3 30";
        QTest::newRow("enemy") << R"(("R", "enemy played", "damage", "target", 1))" << "End;Play imp"
                               << "30 2/3 30 1/2 2/1";
        QTest::newRow("chain")
            << R"(("R", "enemy death", "summon", "bee", 2), ("S", "ally summoned", "health", "target", 3))"
            << "Power on rat" << "30 2/3 1/4 1/4 30";
    }

    void rulesRun() {
        QFETCH(QString, rules);
        QFETCH(QString, commands);
        QTEST(tableOf(afterCommands(withRules(rules), commands.split(u';'))), "table");
    }

    void aPowerCostsEnergyAndComesOnceATurn() {
        const State start = withRules(R"(("R", "power used", "energy", "self", 1))");
        QCOMPARE(Wording::report(start, Action::power(Target{Side::Ai, 0})), "Zap is used on rat.");
        const State used = afterCommands(start, {"power"});
        QCOMPARE(used.energy, 2);
        QCOMPARE(parseCommand(used, "Power").error(), "Zap can be used once a turn.");
        QCOMPARE(parseCommand(afterCommands(used, {"End"}), "Power").error(), "Your hero has no power.");
        QVERIFY(parseCommand(afterCommands(used, {"End", "End"}), "Power"));
        QCOMPARE(parseCommand(afterCommands(used, {"End", "End", "Play pup"}), "Power on cat").error(),
                 "There is no target \"cat\".");
    }

    void wildGamesAreSavedAndSpokenAlike() {
        Random random(1);
        for (int game = 0; game < 40; ++game) {
            State state = wildHeroesState(random);
            for (int step = 0; step < 15 && !isOver(state); ++step) {
                const Action action = random.pick(legalActions(state));
                QVERIFY(parseCommand(state, commandText(state, action))->action == action);
                advance(state, action);
            }
            QVERIFY(readGame(writeDeal(state))->value.state() == state);
        }
    }

    void everyPowerTreasureAndBossActsAndResumes() {
        std::set<std::string> acted;
        for (const Record& game : seededGames()) {
            const auto read = readGame(writeGame(game));
            QVERIFY(read && read->notices.isEmpty());
            const Record& resumed = read->value;
            QVERIFY(resumed.state() == game.state() && resumed.start() == game.start());
            QCOMPARE(resumed.moveCount(), game.moveCount());
            QCOMPARE(planTurn(resumed.state(), Level::Expert, 7), planTurn(game.state(), Level::Expert, 7));
            QVERIFY(Duel::seenBy(game, 1).state().heroes() == game.state().heroes());
            State state = game.start();
            std::vector<Event> events;
            for (const Action& action : game.tree.movesTo(game.lineEnd)) {
                advance(state, action, &events);
            }
            for (const Event& event : events) {
                acted.insert(event.piece.name);
            }
            for (const Side side : kSides) {
                const Hero& hero = state.hero(side);
                QVERIFY(HeroText::isTranslated(hero.name) && HeroText::isTranslated(hero.rules.front().name));
                QVERIFY(!hero.power || (acted.contains(hero.power->name) && HeroText::isTranslated(hero.power->name)));
                const Rule& rule = hero.rules.front();
                QVERIFY2(acted.contains(rule.name) || rule.effects.front().when == When::Play, rule.name.c_str());
            }
        }
    }

    void standardMlLoadsThemAll() {
        if (QStandardPaths::findExecutable("sml").isEmpty()) {
            QSKIP("SML/NJ is not installed.");
        }
        const QTemporaryDir folder;
        QByteArray script;
        QByteArray names;
        for (const Record& game : seededGames()) {
            const QByteArray file = QByteArray::number(names.size()) + ".sml";
            test::writeBytes(folder.filePath(file), writeGame(game).toUtf8());
            script += "use \"" + file + "\";\nval all = all ^ AIHero ^ #1 (List.last Rules);\n";
            names += QByteArray::fromStdString(game.state().hero(Side::Ai).name +
                                               game.state().hero(Side::Player).rules.front().name);
        }
        QProcess sml;
        sml.setWorkingDirectory(folder.path());
        sml.setProcessChannelMode(QProcess::MergedChannels);
        sml.start("sml", QStringList());
        sml.write("val all = \"\";\n" + script + "print all;\n");
        sml.closeWriteChannel();
        QVERIFY(sml.waitForFinished(300'000));
        const QByteArray output = sml.readAll();
        QVERIFY2(!output.contains("Error") && output.contains(names), output.right(2000).constData());
    }

    void theThirdVersionOpens() {
        const auto read = readGame(QString::fromUtf8(test::readBytes(test::samplePath("mlstone/saved-3.sml"))));
        QVERIFY(read && read->notices.isEmpty());
        const State& state = read->value.state();
        QCOMPARE(read->value.moveCount(), 2);
        QVERIFY(state.powerUsed && state.hero(Side::Ai).name == "Scarecrow");
        QCOMPARE(tableOf(state), "30 2/3 1/1s 30");
    }

    void filesWithoutHeroesKeepTheirWordsAndVersion() {
        QVERIFY(writeDeal(dealDuel(*builtInDeck("hive"), *builtInDeck("frost"), {}, 1)).contains("ParlourFormat = 1;"));
        QVERIFY(
            !readGame(R"(val Hand = []; val AIHand = []; val Effects = [("a", "turn start", "heal", "self", 1)];)"));
    }
};

QTEST_GUILESS_MAIN(TestHeroes)
#include "test_mlstone_heroes.moc"
