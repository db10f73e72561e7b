#include "cli/hangman/command.h"
#include "support/run_command.h"
#include "support/samples.h"

#include <QTest>

using namespace parlour;

namespace {

test::CommandOutput listOf(const QByteArray& input, const QString& options) {
    return test::run(hangman::runCommand, ("--list --words - " + options).split(u' ', Qt::SkipEmptyParts), input);
}

} // namespace

class TestHangmanListOptions : public QObject {
    Q_OBJECT

private slots:
    void overruleTheGuess() {
        const QByteArray table = "pulls,1. ox\nmoos,2. cow\n";
        QCOMPARE(listOf(table, "--word-column 2").out, "ox\tpulls\ncow\tmoos\n");
        QCOMPARE(listOf(table, "--clue-column none").out, "pulls\nmoos\n");
        QCOMPARE(listOf("ox,cow\nhen,pig\n", "--word-column all").out, "ox\ncow\nhen\npig\n");
        QCOMPARE(listOf("\xEA\xEE\xF2\n", "--encoding windows-1251").out, "кот\n");
        QCOMPARE(listOf(test::readBytes(test::samplePath("hangman/office/sheet.xlsx")), "--sheet Marks").out,
                 "other\n");
    }

    void cutAtAnyTextAndReadEverySheet() {
        QCOMPARE(listOf("ox=>pulls\ncow=>moos\n", "--separator =>").out, "ox\tpulls\ncow\tmoos\n");
        QCOMPARE(listOf("ox\t\tpulls\tcarts\n", "--separator \\t\\t").out, "ox\tpulls carts\n");
        const QString every =
            listOf(test::readBytes(test::samplePath("hangman/office/sheet.xlsx")), "--all-sheets").out;
        QVERIFY(every.startsWith("shovel\t") && every.endsWith("\nother\n"));
    }

    void keepOneLevel() {
        QCOMPARE(listOf("hen\n# level: first\nox\n# level: hard\nokapi\n", "--level hard").out, "hen\nokapi\n");
    }

    void nameTheirMistakes() {
        for (const char* options : {"--word-column 0", "--word-column none", "--clue-column x", "--encoding x-y",
                                    "--level easy", "--sheet A --all-sheets", "--word-column all --clue-column 2"}) {
            QCOMPARE(listOf("ox,pulls\n", options).status, 2);
        }
        QCOMPARE(test::run(hangman::runCommand, {"--list", "--encoding", "UTF-8"}).status, 2);
        const test::CommandOutput beyond = listOf("ox,pulls\n", "--word-column 3");
        QCOMPARE(beyond.status, 1);
        QVERIFY(beyond.err.contains("no column 3"));
    }
};

QTEST_GUILESS_MAIN(TestHangmanListOptions)
#include "test_hangman_list_options.moc"
