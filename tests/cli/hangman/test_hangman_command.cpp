#include "cli/hangman/command.h"
#include "library/library.h"
#include "records/hangman/record.h"
#include "support/run_command.h"
#include "support/samples.h"
#include "support/scratch_home.h"

#include <QTemporaryDir>
#include <QTest>

using namespace parlour;

namespace {

/// Arguments are separated by `|`.
test::CommandOutput run(const QString& arguments, const QString& input = {}) {
    return test::run(hangman::runCommand, arguments.isEmpty() ? QStringList() : arguments.split(u'|'), input.toUtf8());
}

const QString kWords = "cab\ncan\ncap\ncar\nbat\ndog\n";

} // namespace

class TestHangmanCommand : public QObject {
    Q_OBJECT

    test::ScratchHome m_home;

private slots:
    void prints_data() {
        QTest::addColumn<QString>("output");
        const auto row = [](const char* arguments, const QString& output) { QTest::newRow(arguments) << output; };
        row("--riddle|SOS|--guesses|ABCDESO", "Congratulations! The solutions was: SOS");
        row("--riddle|SOS|--guesses|GIJHKLSO", "Game Over.  Try again.");
        row("--riddle|SOS|--guesses|PSK", R"(The game is pending.  The current state is: ("S_S","S","KP"))");
        row("--riddle||--guesses||--state", R"(("","",""))");
        row("--riddle|$><|--guesses|$|--alphabet|*]-$><|--state", R"(("$__","$",""))");
        row("--riddle|a_|--guesses|_|--alphabet|b_aA|--available", "BA");
        row("--riddle|Été|--guesses|é|--alphabet|éte|--state", R"(("É_É","É",""))");
        row("--language|fr|--riddle|été|--guesses|e|--state", R"(("É_É","E",""))");
        row("--language|fr|--riddle|e\u0301te\u0301|--guesses|e\u0301|--state", R"(("É_É","E",""))");
        row("--language|es|--riddle|niño|--guesses|n|--state", R"(("N___","N",""))");
        row("--language|de|--riddle|Füße|--guesses|ẞu|--state", R"(("__ß_","ß","U"))");
        row("--language|en|--riddle|it’s 1 x-ray|--guesses|r|--state", R"(("__’_ 1 _-R__","R",""))");
        row("--language|tr|--riddle|ılık iz|--guesses|ia|--state", R"(("____ İ_","İ","A"))");
        row("--language|el|--riddle|σκύλος|--guesses|ςυ|--state", R"(("Σ_Ύ__Σ","ΥΣ",""))");
        row("--words|-|--list", kWords.trimmed());
        row("--words|-|--suggest|_A_|--missed|TUVWX", "C");
        row("--words|-|--suggest|_a_|--missed|c", "B");
        row("--words|-|--self-play", "6/6");
    }

    void prints() {
        QFETCH(QString, output);
        const auto result = run(QString::fromUtf8(QTest::currentDataTag()), kWords);
        QCOMPARE(result.out, output + '\n');
        QCOMPARE(result.status, 0);
    }

    void refuses_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* arguments, int status, const QString& cause) {
            QTest::newRow(arguments) << status << cause;
        };
        row("--riddle|Hi!|--guesses|", 1, "\"!\"");
        row("--riddle|Hi|--guesses|á", 1, "\"á\"");
        row("--riddle|H i|--guesses| ", 1, "U+0020");
        row("--riddle|H\x1b|--guesses|", 1, "\\027");
        row("--words|-|--suggest|CAB", 1, "nothing left");
        row("--words|-|--suggest|_A_|--missed|a", 1, "no miss");
        row("--words|/no/such/file|--list", 1, "/no/such/file");
        row("--language|sv|--list", 1, "--words");
        row("--language|nonsense", 2, "nonsense");
        row("--guesses|A", 2, "--riddle");
        row("--list|--self-play", 2, "--list");
        row("--against|words.txt", 2, "--self-play");
        row("--self-play|--against|no such file", 1, "no such file");
    }

    void refuses() {
        QFETCH(QString, cause);
        const auto result = run(QString::fromUtf8(QTest::currentDataTag()), kWords);
        QTEST(result.status, "status");
        QVERIFY2(result.err.contains(cause), qPrintable(result.err));
        QCOMPARE(result.out, "");
    }

    void guessesWordsThatItWasNotGiven() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("words.txt");
        test::writeBytes(path, "good\nbaby\npeople\nqxzjqv\n");
        QCOMPARE(run("--self-play|--against|" + path).out, "3/4\n");
    }

    void guessesTheWholeWord() {
        const auto game = run("--riddle|ice cream", "z\n/word monkey\n/word Monkey\n/word\n/word 5\n/word icecream\n");
        QCOMPARE(game.out.count("Missed: Z, MONKEY (3 more allowed)"), 4);
        QVERIFY(game.out.contains("tried MONKEY already") && game.err.contains("\"5\""));
        QVERIFY(game.out.endsWith("Congratulations! The solutions was: ICE CREAM\n"));
    }

    void keepsTheGameAndItsResult() {
        QVERIFY(
            run("--riddle|$,_|--alphabet|*$,_", ",\n/give up\n").out.endsWith("was: $,_\nGame Over.  Try again.\n"));
        const auto kept = test::library().games().list({.game = "hangman", .search = "$,"});
        QCOMPARE(kept.size(), 1);
        QVERIFY(kept.first().gaveUp);
        const auto record = hangman::Rules::read(test::library().games().text(kept.first().header.id));
        QCOMPARE(hangman::toText(record->value.state().game.showState()), R"(("_,_",",",""))");
    }

    void playsOnTheTerminal() {
        const auto won = run("--riddle|otter", "t\n5\nt\nz\n/hint\noer\n");
        QVERIFY(won.out.contains("_ T T _ _") && won.out.contains("tried T") && won.out.contains("Try "));
        QVERIFY(won.out.contains("Missed: Z (4 more allowed)") && won.err.contains("\"5\""));
        QVERIFY(won.out.endsWith("Congratulations! The solutions was: OTTER\n"));
        QVERIFY(run("--riddle|otter", "abcdfg\n").out.endsWith("The answer was: OTTER\nGame Over.  Try again.\n"));
        QVERIFY(run({}, "/clue\n").out.contains("Clue: "));
    }
};

QTEST_GUILESS_MAIN(TestHangmanCommand)
#include "test_hangman_command.moc"
