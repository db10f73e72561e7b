#include "cli/mlstone/command.h"
#include "support/run_command.h"
#include "support/samples.h"
#include "support/scratch_home.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace parlour;

namespace {

const QByteArray kNearlyWon = "val AIHealth=3 val Hand=[] val AIHand=[] val Minions=[(\"switch\",3,3)]";

test::CommandOutput run(const QString& arguments, const QByteArray& input = {}) {
    return test::run(mlstone::runCommand, arguments.split(u'|', Qt::SkipEmptyParts), input);
}

} // namespace

class TestCli : public QObject {
    Q_OBJECT

    test::ScratchHome m_home;
    QTemporaryDir m_folder;

private slots:
    void init() {
        QDir::setCurrent(m_folder.path());
        QFile::remove("game.sml");
    }

    void answers_data() {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("pattern");
        const auto row = [](const char* arguments, int status, const char* pattern, const QByteArray& input = {}) {
            QTest::newRow(arguments) << input << status << pattern;
        };
        row("--print", 0, "val Health = 30;[^$]*ML Monster");
        row("--list-heroes", 0, "Apiarist\nSexton\n");
        row("--run|DRUID|--games|2|--level|classic", 0, "[0-8]\t.*\n[0-8]\t.*\n");
        row("--run|nobody", 2, "takes a hero");
        row("--decks|hackers,hive|--heroes|hacker,druid|--do|End|--do|Power", 0, "PowerUsed = true");
        row("--heroes|hacker,druid", 2, "needs --decks");
        row("--do|Play ^=|--do|End", 0, "val Energy = 2;");
        row("--do|Play switch", 1, "energy");
        row("--do|Hint", 1, "--do takes");
        row("--hint", 0, "End\nrating [+-]\\d+\n$");
        row("--hint|-", 0, "^Attack \"AI\" with \"switch\"\nwin\n$", kNearlyWon);
        row("-w|-", 0, "\nlose\n$", "val Hand=[] val AIHand=[(1,false,\"a\",1,1)]");
        row("-w|--do|Attack AI with switch|-", 1, "over", kNearlyWon);
        row("-w|--decks|pack,keep", 1, "hidden cards has no exact answer");
        row("--list-decks", 0, "^pack\nkeep\nstorm\nclockwork\n(\\w+\n){6}$");
        row("--print|--decks|-,hive", 0, "val Deck = [^;]*egg",
            R"(val DeckName="d" val Cards=[(10,(1,false,"egg",0,2))])");
        row("--print|--decks|hive,-", 1, "this one has 1", R"(val DeckName="d" val Cards=[(1,(1,false,"egg",0,2))])");
        row("--print|--decks|hive,gone.deck", 1, "gone.deck");
        row("--print|--decks|storm,clockwork", 0, "val AIDeck = ");
        row("--match|greedy,classic|--games|2|-", 0, "^1 0 1\n$", kNearlyWon);
        row("--balance|--games|3|-", 0, "^3 0 0\n$", kNearlyWon);
        row("--match|expert", 2, "two levels");
        row("--level|wizard", 2, "classic, greedy, expert");
        row("--deal|garden|game.sml", 2, "FILE");
        row("--games|3", 2, "--match");
        row("--print|missing.sml", 1, "missing.sml");
    }

    void answers() {
        QFETCH(QByteArray, input);
        QFETCH(int, status);
        QFETCH(QString, pattern);
        const auto output = run(QTest::currentDataTag(), input);
        QCOMPARE(output.status, status);
        QVERIFY2((status == 0 ? output.out : output.err).contains(QRegularExpression(pattern)),
                 qPrintable(output.out + output.err));
        QVERIFY(status == 0 || output.out.isEmpty());
    }

    void aSavedGameGoesOnAsIfNeverStopped() {
        const QString options = "--decks|pack,storm|--seed|5|--level|greedy|--do|End|--do|End";
        test::writeBytes("game.sml", run(options).out.toUtf8());
        QCOMPARE(run("--do|End").out, run(options + "|--do|End").out);
    }

    void playsOnTheTerminal() {
        test::writeBytes("game.sml", kNearlyWon);
        const auto output = run("", "Help\nnonsense\nEnd\nUndo\nHint\nSave \"a b.sml\"\nattack ai with switch\n");
        QCOMPARE(output.status, 0);
        QVERIFY(output.out.contains("AI> End") && output.out.endsWith("You win!\n"));
        QVERIFY(output.err.contains("nonsense"));
        QVERIFY(test::readBytes("a b.sml").contains("val Undone = 2;"));
    }

    void twoPeopleHandOverAndOneGivesUp() {
        test::writeBytes(
            "game.sml",
            "val Hand=[(9,true,\"first\",1,0)] val AIHand=[(9,true,\"second\",1,0)] val Deck=[] val AIDeck=[] "
            "val ParlourFormat=2 val Record=[(\"first\",\"person Kim\"),(\"second\",\"person Lou\")]");
        const QStringList screens = run("", "\nEnd\n\nGive up\n").out.split("Over to ");
        QCOMPARE(screens.size(), 3);
        QVERIFY(screens[1].startsWith("Kim") && screens[1].contains("first") && !screens[1].contains("second"));
        QVERIFY(screens[2].startsWith("Lou") && screens[2].contains("second") && !screens[2].contains("first"));
        QVERIFY(screens[2].endsWith("AI gave up. Player wins.\n"));
    }

    void anUndoneLineIsReplacedInAFileWithoutAHeader() {
        const QString out = run("--do|End|--do|Undo|--do|Play ^=").out;
        QVERIFY(out.contains("val Actions = [\"play") && !out.contains("Undone") && !out.contains("Record"));
    }

    void theTerminalShowsNeitherHiddenCardsNorControlCharacters() {
        test::writeBytes("game.sml",
                         "val Hand=[(1,false,\"\\027[2J\\n\",1,1)] val AIHand=[(9,true,\"secret\",1,0)] val AIDeck=[]");
        const QString out = run("", "End\n").out;
        QVERIFY(out.contains("\\027[2J\\010") && !out.contains("secret"));
    }
};

QTEST_GUILESS_MAIN(TestCli)
#include "test_mlstone_cli.moc"
