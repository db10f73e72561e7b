#include "engine/mlstone/decks.h"
#include "engine/mlstone/random_games.h"
#include "formats/mlstone/commands.h"
#include "formats/mlstone/deck_file.h"
#include "formats/mlstone/run_file.h"
#include "language/mlstone/card_text.h"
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

const QString kHands = R"(val Hand = [(1, false, "imp", 1, 1), (1, true, "hex", 0, 0)] val AIHand = [] )";

DeckList withSortedTokens(DeckList deck) {
    std::ranges::sort(deck.tokens, {}, [](const CardDesign& token) { return token.card.name; });
    return deck;
}

/// Plays at random, but ends a turn only when nothing else is left or by a small chance.
Action randomAction(const State& state, Random& random) {
    auto actions = legalActions(state);
    if (actions.size() > 1 && random.below(12) > 0) {
        actions.pop_back();
    }
    return random.pick(actions);
}

/// Games in which every card of the built-in decks is played, each stopped somewhere.
std::vector<Record> gamesWithEveryCard() {
    Random random(1);
    const auto decks = builtInDecks();
    std::set<std::string> played;
    std::vector<Record> games;
    for (int game = 0; played.size() < cardPool().entries.size(); ++game) {
        const DeckList rival = random.pick(decks);
        Record record(dealGame(at(decks, game % count(decks)), rival, random.next()));
        for (int left = random.between(40, 120); left > 0 && !isOver(record.state()); --left) {
            const Action action = randomAction(record.state(), random);
            if (action.kind == Action::Kind::Play) {
                played.insert(at(record.state().mover().hand, action.source).name);
            }
            record.append(action);
        }
        games.push_back(std::move(record));
    }
    return games;
}

QString rulesOf(const std::string& name) {
    const CardDesign* design = cardPool().find(name);
    return CardText::rules(design->traits.effects, design->card.spell, cardPool().lore().tokens).join(u'\n');
}

} // namespace

class TestDeckFiles : public QObject {
    Q_OBJECT

private slots:
    void gamesWithEveryCardResumeEqual() {
        for (const Record& game : gamesWithEveryCard()) {
            const QString text = writeGame(game);
            const auto read = readGame(text);
            QVERIFY2(read, qPrintable(text));
            QCOMPARE(read->notices, QStringList());
            QVERIFY(read->value.state() == game.state());
            QCOMPARE(writeGame(read->value).section("val StartHealth", 1), text.section("val StartHealth", 1));
            QCOMPARE(planTurn(read->value.state(), Level::Expert, 1), planTurn(game.state(), Level::Expert, 1));
        }
    }

    void standardMlLoadsGamesDecksAndRuns() {
        if (QStandardPaths::findExecutable("sml").isEmpty()) {
            QSKIP("SML/NJ is not installed.");
        }
        Random random(2);
        QString text = writeDeck(cardPool()) + writeRun(Run::start(builtInHeroes().front(), 1));
        for (const Record& game : gamesWithEveryCard()) {
            text += writeGame(game) + writeDeal(wildState(random));
        }
        const QTemporaryDir folder;
        // As one declaration, which compiles much faster than a thousand.
        test::writeBytes(folder.filePath("all.sml"),
                         ("structure All = struct\n" + text + "end;\nprint (\"got \" ^ All.RunPhase);\n").toUtf8());
        QProcess sml;
        sml.setWorkingDirectory(folder.path());
        sml.setProcessChannelMode(QProcess::MergedChannels);
        sml.start("sml", {"all.sml"});
        sml.closeWriteChannel();
        QVERIFY(sml.waitForFinished(600'000));
        const QByteArray output = sml.readAll();
        QVERIFY2(!output.contains("Error") && output.contains("got route"), output.constData());
    }

    void whateverEffectsReachSavesAndLoads() {
        Random random(3);
        for (int game = 0; game < 60; ++game) {
            State state = wildState(random);
            state.camps.player.health = game % 2 == 0 ? kMaxNumber - 1 : state.camps.player.health;
            for (int left = 16; left > 0 && !isOver(state); --left) {
                const Action action = randomAction(state, random);
                QCOMPARE(parseCommand(state, commandText(state, action))->action, action);
                state = after(state, {action});
                const auto read = readGame(writeDeal(state));
                QVERIFY2(read && read->value.state() == state, qPrintable(writeDeal(state)));
            }
        }
    }

    void summoningStopsAtTheCardsThatAFileHolds() {
        State state =
            readGame(kHands +
                     R"(val Effects = [("imp", "play", "summon", "t", 9)] val Tokens = [(0, false, "t", 1, 1)])")
                ->value.state();
        state.camps.player.hand.resize(kMaxCardsASide - 2, state.camps.player.hand[0]);
        state = after(state, {Action::play(0)});
        QCOMPARE(count(state.camps.player.creatures), 3);
        QVERIFY(readGame(writeDeal(state)));
    }

    void anAimedCardGoesWhereItMakesSense() {
        const State state =
            readGame(kHands +
                     R"(val Effects = [("imp", "play", "heal", "target", 2), ("hex", "Play", "DAMAGE", "target", 3)])")
                ->value.state();
        QCOMPARE(parseCommand(state, "Play imp")->action, Action::play(0, Target{Side::Player, kHero}));
        QCOMPARE(parseCommand(state, "Play imp on AI")->action, Action::play(0, Target{Side::Ai, kHero}));
        QCOMPARE(parseCommand(state, "Play hex")->action, Action::play(1, Target{Side::Ai, kHero}));
    }

    void refusals_data() {
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* text, const char* cause) { QTest::newRow(text) << cause; };
        row(R"(val Effects = [("imp", "dusk", "heal", "self", 1)])", R"("dusk".*play, death, turn end)");
        row(R"(val Effects = [("imp", "play", "melt", "self", 1)])", R"("melt".*damage, heal, attack)");
        row(R"(val Effects = [("imp", "play", "heal", "moon", 1)])", R"("moon".*self, target, own hero)");
        row(R"(val Effects = [("imp", "play", "summon", "x", 1)] val Tokens = [(0, false, "y", 1, 1)])", R"("x".*: y)");
        row(R"(val Effects = [("imp", "play", "damage", "self", ~1)])", "amount.*from 0");
        row(R"(val Effects = [("imp", "play", "damage", 1)])", "card, when, what, whom, amount");
        row(R"(val Tokens = [(0, true, "y", 1, 1)])", "tokens are creatures");
        row(R"(val Tokens = [(0, false, "y", 1, 1), (0, false, "y", 2, 1)])", "Two different");
    }

    void refusals() {
        QFETCH(const QString, cause);
        const QString text = QTest::currentDataTag();
        QVERIFY(readGame(kHands + text).error().cause.contains(QRegularExpression(cause)));
        QVERIFY(
            readDeck(R"(val DeckName = "d" val Cards = [] )" + text).error().cause.contains(QRegularExpression(cause)));
    }

    void decksComeBackEqual() {
        for (const DeckList& deck : builtInDecks()) {
            const auto read = readDeck(writeDeck(deck));
            QVERIFY(read->value == withSortedTokens(deck) && !read->imported && !whyUnplayable(deck));
        }
        const DeckList own{"\xc3\xa9 \"(*", {{{{1, false, "\xff", 1, 1}, {{}, {}, "Fox"}}, 3}}};
        QVERIFY(readDeck(writeDeck(own))->value == own);
        QVERIFY(whyUnplayable(own).value().contains("has 3"));
    }

    void theSampleDeckOpens() {
        const auto read = readDeckFile(test::samplePath("mlstone/henhouse-1.deck"));
        QCOMPARE(read->notices, QStringList());
        QCOMPARE(read->value.size(), 10);
        QVERIFY(*read->value.find("egg") ==
                (CardDesign{{1, false, "egg", 0, 2},
                            {{.taunt = true}, {{When::Death, What::Summon, Whom::Self, 2, "chick"}}, "Cocoon"}}));
    }

    void aNameInAnotherCaseGetsANotice() {
        const QString game = R"(val Hand = [(1, false, "Imp", 1, 1)] val AIHand = [] )";
        QCOMPARE(readGame(game + R"(val Effects = [("imp", "play", "damage", "target", 2)])")->notices,
                 QStringList{R"("Imp" does not get the effects of "imp": the names differ in case.)"});
        QVERIFY(readGame(game + R"(val Abilities = [("imp", "taunt")])")->notices.value(0).contains("abilities"));
        QVERIFY(readGame(game + R"(val Abilities = [("Imp", "taunt")])")->notices.isEmpty());
    }

    void faultyDecksNameTheCause() {
        const QString start = R"(val DeckName = "d" val Cards = [(2, (1, false, "a", 1, 1)))";
        QVERIFY(readDeck(kHands).error().cause.contains("DeckName is missing"));
        QVERIFY(readDeck(start + "] val ParlourDeck = 2").error().newerVersion);
        QVERIFY(readDeck(start + R"(, (1, (2, false, "a", 1, 1))])").error().cause.contains("Two different"));
        QVERIFY(readDeck(start + R"(, (200, (1, false, "a", 1, 1))])").error().cause.contains("at most 200"));
        QVERIFY(readDeck(start + R"(] val Abilities = [("A", "taunt")])")->notices.join(u' ').contains("\"A\""));
    }

    void damagedDecksAreRefusedOrDealt() {
        Random random(4);
        const QByteArray sample = test::readBytes(test::samplePath("mlstone/henhouse-1.deck"));
        int dealt = 0;
        for (int round = 0; round < 400; ++round) {
            if (const auto read = readDeck(test::mutated(sample, random))) {
                const State state = dealGame(read->value, *builtInDeck("hive"), 1);
                QVERIFY(readGame(writeDeal(state))->value.state() == state);
                ++dealt;
            }
        }
        QVERIFY(dealt > 0 && dealt < 400);
    }

    void rulesTextFollowsTheData() {
        const CardEffect attack{When::TurnEnd, What::Attack, Whom::OwnCreatures, 1};
        const CardEffect health{When::TurnEnd, What::Health, Whom::OwnCreatures, -2};
        const CardEffect draw{When::Play, What::Draw, Whom::OwnHero, 2};
        QCOMPARE(CardText::rules({attack, health, draw}, false),
                 (QStringList{"When played: Draw 2 cards.", "At your turn's end: Give its allies +1/−2."}));
        QCOMPARE(CardText::rules({draw}, true), QStringList{"Draw 2 cards."});
        QCOMPARE(rulesOf("Skeleton"), "When it dies: Summon Skull (1/1).");
    }

    void everyCardOfTheDecksCanBeTranslated() {
        const Lore lore = cardPool().lore();
        for (const auto& [name, traits] : lore.traits) {
            QVERIFY2(CardText::isTranslated(name) || name == "fork()", name.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(TestDeckFiles)
#include "test_mlstone_deck_files.moc"
