#include "engine/mlstone/deals.h"
#include "engine/mlstone/random_games.h"
#include "formats/mlstone/file_limits.h"
#include "records/mlstone/game_reader.h"
#include "records/mlstone/game_writer.h"
#include "support/samples.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace parlour;
using namespace parlour::mlstone;

namespace {

const QString kHands = "val Hand = [(1, false, \"a\", 1, 1)];\nval AIHand = [];\n";

QString sample(const QString& name) {
    return QString::fromUtf8(test::readBytes(test::samplePath("mlstone/" + name)));
}

bool loadsBackEqual(const Record& game) {
    const auto read = readGame(writeGame(game));
    if (!read || read->imported || !read->notices.isEmpty()) {
        return false;
    }
    const Record& copy = read->value;
    return copy.state() == game.state() && copy.start() == game.start() &&
           copy.tree.movesTo(copy.lineEnd) == game.tree.movesTo(game.lineEnd) &&
           copy.tree.depth(copy.current) == game.tree.depth(game.current) && copy.header == game.header &&
           copy.details.seed == game.details.seed;
}

const Seats kUsualSeats{Participant::person(), computerAt(Level::Classic)};

} // namespace

class TestFiles : public QObject {
    Q_OBJECT

private slots:
    void readsHealth_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("health");
        QTest::addColumn<QString>("notice");
        const auto row = [](const char* name, const QString& more, int health, const QString& notice = {}) {
            QTest::newRow(name) << kHands + more << health << notice;
        };
        row("default", "", 30);
        row("last binding", "val Health = 1 + 1; val Health = 7", 7);
        row("annotations", "val Health : int = (7 : int) val Minions = [] : (string * int * int) list", 7);
        row("and", "val AIHealth = 1 and Health = 7;", 7);
        row("negative", "val Health=~7", -7);
        row("hexadecimal", "val Health = 0x1F", 31);
        row("unknown name", "val health = 7", 30, "health");
        row("another program's seed", "val Seed = 42; val Health = 7", 7, "Seed");
        row("inner binding", "fun f x = let val Health = 7 in x end", 30, "line 3");
        row("binding after code", "fun f #\"(\" = 1.5 | f _ = 2.0 and g x = x\nval Health = 7", 7, "line 3");
        row("unfinished code", "val Health = 7; fun f x = (x", 7, "line 3");
    }

    void readsHealth() {
        QFETCH(QString, text);
        QFETCH(int, health);
        QFETCH(QString, notice);
        const auto read = readGame(text);
        QCOMPARE(read ? QString() : read.error().describe(), QString());
        QCOMPARE(read->value.state().camps.player.health, health);
        QCOMPARE(read->notices.isEmpty(), notice.isEmpty());
        QCOMPARE(read->imported, !notice.isEmpty());
        QVERIFY(read->notices.join(u' ').contains(notice));
    }

    void refuses_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QString& more, const QString& message) {
            QTest::newRow(name) << kHands + more << message;
        };
        row("short tuple", "val Deck = [(1, true, \"b\", 2)]", "Line 3, column 13: Deck: a tuple");
        row("negative cost", "val Deck = [(~1, true, \"b\", 2, 0)]", "column 14: Deck, cost");
        row("negative attack", "val Minions = [(\"b\", ~2, 1)]", "Minions, attack");
        row("no health", "val Deck = [(1, false, \"b\", 2, 0)]", "Deck, health");
        row("too strong", "val Deck = [(1, true, \"b\", 1000001, 0)]", "1000000");
        row("huge", "val Health = 99999999999999999999", "Health: a whole number");
        row("expression", "val Health = 10 + 20", "Line 3, column 17: Health must be a plain value");
        row("real", "val Health = 1.5", "plain value");
        row("pattern", "val (Health, AIHealth) = (1, 2)", "plain value");
        row("missing comma", "val Minions = [(\"a\", 1, 1)\n(\"b\", 1, 1)]", "Line 4, column 1");
        row("open list", "val Minions = [(\"a\", 1, 1)", "column 15: This bracket");
        row("swallowed binding", "fun f x = (x\nval Health = 7", "column 11: This bracket");
        row("open string", "val Name = \"a\nval Other = \"b\"", "Line 3, column 12: This string");
        row("open comment", "(* (* *)", "Line 3, column 1: This comment");
        row("colour code", "\x1b[0m", "Line 3, column 1: Here is a control character");
        row("bad escape", R"(val Name = "\q")", "escape");
        row("ability", R"(val Abilities = [("a", "flying")])", "\"flying\" is unknown. The known ones are: taunt");
        row("brackets", "val x = " + QString(400'000, u'['), "nested");
        row("comments", QString("(*").repeated(400'000), "comment");
        row("201 cards", "val Minions = [" + QString("(\"m\",1,1),").repeated(199) + "(\"m\",1,1)]", "200 cards");
        row("health out of reach", "val Health = 1000000000", "could rise");
        row("no such creature", "val ParlourFormat = 1 val Resting = [1]", "Resting");
        QTest::newRow("missing hand") << "val Hand = []" << "AIHand is missing";
        QTest::newRow("Lisp call") << "(setq Hand (list 1))" << "plain value";
        QTest::newRow("Lisp brackets") << "(setq Hand " + QString(400'000, u'(') << "nested";
    }

    void refuses() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const auto read = readGame(text);
        QVERIFY(!read.ok());
        QVERIFY2(read.error().describe().contains(message), qPrintable(read.error().describe()));
    }

    void readsEscapes() {
        const auto read = readGame(kHands + "val Minions = [(\"\\195\\169\\t\\^A\\u0041\\ \n \\z\", 1, 1)]");
        QCOMPARE(read->value.state().camps.player.creatures[0].name, "é\t\001Az");
    }

    void energyZeroIsTurnOneWithNothingLeft() {
        const Record game = readGame(kHands + "val Energy = 0")->value;
        QVERIFY(game.state().turn == 1 && game.state().energy == 0);
        QVERIFY(loadsBackEqual(game));
    }

    void warnsOfAnAbilityForANameInAnotherCase() {
        QCOMPARE(readGame(kHands + R"(val Abilities = [("A", "taunt")])")->notices.size(), 1);
    }

    void bothLanguagesGiveOneGame() {
        const auto sml = readGame(sample("by-hand.sml"));
        const auto lisp = readGame(sample("ancestor.l"));
        QVERIFY(sml->imported && lisp->imported);
        QVERIFY(sml->value.state() == lisp->value.state());
        QCOMPARE(sml->value.state().camps.player.health, 25);
        QVERIFY(sml->value.state().camps.player.hand[1] == (Card{2, true, "café \"noir\"", 3, 1}));
    }

    void opensTheFirstVersion() {
        const auto read = readGame(sample("saved-1.sml"));
        QVERIFY(read.ok() && read->notices.isEmpty() && !read->imported);
        const Record& game = read->value;
        QVERIFY(levelOf(game.header.seats[1]) == Level::Expert && game.details.seed == ~std::uint64_t{0} &&
                game.header.assisted);
        QVERIFY(game.current != game.lineEnd && game.current != kRoot);
        QCOMPARE(game.state().energy, 3);
        QCOMPARE(game.state().camps.ai.fatigue, 1);
        QVERIFY(game.state().camps.ai.creatures[0] == (Creature{"knight", 0, 6, 9, true, false}));
        QVERIFY(!game.state().camps.player.creatures[0].ready);
    }

    void leavesANewerVersionAlone() { QVERIFY(readGame(kHands + "val ParlourFormat = 4").error().newerVersion); }

    void anEditedSaveKeepsTheEditAndDropsTheHistory() {
        const auto read = readGame(sample("saved-1.sml").replace("val Health = 20", "val Health = 99"));
        QCOMPARE(read->value.state().camps.player.health, 99);
        QCOMPARE(read->value.moveCount(), 0);
        QCOMPARE(read->notices.size(), 1);
    }

    void everyStepOfRandomGamesLoadsBackEqual() {
        Random random(1);
        for (int round = 0; round < 20; ++round) {
            Record game(round % 2 == 0 ? smallRandomState(random) : smallDeckState(random),
                        {Participant::person(), computerAt(random.pick(kLevels))}, {random.next()});
            game.header.id = "0123456789abcdef";
            for (int step = 0; step < 40 && !isOver(game.state()); ++step) {
                game.append(random.pick(legalActions(game.state())));
                if (random.below(8) == 0) {
                    game.goTo(game.tree.parent(game.current));
                }
                QVERIFY2(loadsBackEqual(game), qPrintable(writeGame(game)));
            }
        }
    }

    void playBeyondTheCardLimitsLoadsBack() {
        State state = makeDeal(Deal::Standard);
        state.turn = state.energy = kMaxNumber;
        state.camps.player.hand.assign(kMaxCardsASide - 1, {0, true, std::string(300, '\xff'), 0, kMaxCardNumber});
        state.camps.player.creatures = {freshCreature(state, "giant", kMaxCardNumber, kMaxCardNumber)};
        Record game(state, kUsualSeats);
        for (const Action& action : {Action::play(0, Target{Side::Player, 0}), Action::play(0, Target{}),
                                     Action::play(0, Target{}), Action::end(), Action::end()}) {
            QVERIFY(!game.append(action));
        }
        QVERIFY(loadsBackEqual(game));
    }

    void mutatedFilesAreRefusedOrSaveAgain() {
        Random random(2);
        for (const char* name : {"by-hand.sml", "ancestor.l", "saved-1.sml"}) {
            const QByteArray bytes = sample(name).toUtf8();
            for (int round = 0; round < 250; ++round) {
                const auto read = readGame(QString::fromUtf8(test::mutated(bytes, random)));
                QVERIFY(read ? loadsBackEqual(read->value) : !read.error().cause.isEmpty());
            }
        }
    }

    void standardMlLoadsASave() {
        if (QStandardPaths::findExecutable("sml").isEmpty()) {
            QSKIP("SML/NJ is not installed.");
        }
        Record game = readGame(sample("saved-1.sml"))->value;
        game.header.id = "0123456789abcdef";
        State lost = game.state();
        lost.camps.ai.health = -3;
        lost.camps.player.hand.front().name = "\"\\\n\x7f\xff (*";
        const QTemporaryDir folder;
        test::writeBytes(folder.filePath("game.sml"), (writeGame(game) + writeDeal(lost)).toUtf8());

        QProcess sml;
        sml.setWorkingDirectory(folder.path());
        sml.setProcessChannelMode(QProcess::MergedChannels);
        sml.start("sml", QStringList());
        sml.write("use \"game.sml\";\nprint (\"sum=\" ^ Int.toString (AIHealth + size (#3 (hd Hand))) ^ Seed);\n");
        sml.closeWriteChannel();
        QVERIFY(sml.waitForFinished(120'000));
        // sml exits with 0 after an error, so only its output tells.
        const QByteArray output = sml.readAll();
        QVERIFY2(!output.contains("Error") && output.contains("sum=518446744073709551615"), output.constData());
    }
};

QTEST_GUILESS_MAIN(TestFiles)
#include "test_mlstone_files.moc"
