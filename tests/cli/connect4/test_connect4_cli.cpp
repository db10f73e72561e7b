#include "cli/connect4/command.h"
#include "library/library.h"
#include "support/full_disk.h"
#include "support/run_command.h"
#include "support/samples.h"
#include "support/scratch_home.h"

#include <QBuffer>
#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QSet>
#include <QTest>

using namespace parlour;

namespace {

test::CommandOutput run(const QString& arguments, const QString& input) {
    return test::run(connect4::runCommand, arguments.split(u' ', Qt::SkipEmptyParts), input.toUtf8());
}

void addColumns() {
    QTest::addColumn<QString>("arguments");
    QTest::addColumn<QString>("input");
    QTest::addColumn<QString>("expected");
    QTest::addColumn<int>("status");
}

void row(const char* arguments, const QString& input, const QString& expected, int status = 0) {
    QTest::addRow("%s < %s", arguments, qPrintable(input.simplified())) << arguments << input << expected << status;
}

} // namespace

class TestConnect4Cli : public QObject {
    Q_OBJECT

    test::ScratchHome m_home;

private slots:
    void aGameOnTheTerminalIsKept() {
        QVERIFY(run("-i -d 4", "4\ngive up\n").out.endsWith("The computer wins.\n"));
        const GameSummary kept = test::library().games().list({}).value(0);
        QVERIFY(kept.gaveUp && kept.moves == 2 && kept.header.seats[1] == Participant::computer("medium"));
    }

    void aRefusalNamesOptionsThatWork_data() {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("advice");
        const QString top = QString(".......\n").repeated(4);
        QTest::newRow("symbols") << top + "...S...\n..AS...\n" << R"(--symbols ".SA")";
        QTest::newRow("digits") << QString("8888888\n").repeated(4) + "8883888\n8853888\n" << R"(--symbols "835")";
        QTest::newRow("spaces") << QString("       \n").repeated(4) + "   Z   \n  OZ   \n" << R"(--symbols " ZO")";
        QTest::newRow("columns") << "000000\n000000\n200000\n110000\n000000\n000000\n000000\n" << "--layout columns-up";
        QTest::newRow("stacks") << "\n\n2\n1 1\n\n\n\n" << "--layout columns-up --size 7x6";
        QTest::newRow("one line") << "..yr...,...r...," + QString(top).replace(u'\n', u',') << "--layout rows-up";
        QTest::newRow("both") << "..AS...\n...S...\n" + top << R"(--symbols ".SA")";
    }

    void aRefusalNamesOptionsThatWork() {
        QFETCH(QString, input);
        QFETCH(QString, advice);
        const test::CommandOutput refused = run("--print -", input);
        QVERIFY2(refused.out.isEmpty() && refused.err.contains(advice), qPrintable(refused.err));
        const QStringList arguments = QProcess::splitCommand("--print - " + advice);
        QCOMPARE(test::run(connect4::runCommand, arguments, input.toUtf8()).out,
                 QString("0000000\n").repeated(4) + "0001000\n0021000\n2\n");
    }

    void noAdviceDropsRows() {
        const QString input = ".,.,.,.,Remarks\n" + QString(".,.,.,.,seen\n").repeated(3) + ".,R,Y,.,seen\n";
        const QString errors = run("--print -", input).err;
        QVERIFY2(errors.contains("Remarks") && !errors.contains("--symbols"), qPrintable(errors));
    }

    void sevenLinesOfSixMayBeColumns() {
        const QString input = QString("000000\n").repeated(6) + "000021\n";
        QVERIFY(run("--print -", input).err.contains("--layout columns-down"));
        QVERIFY(run("--print --layout columns-down -", input).out.endsWith("0000002\n0000001\n1\n"));
    }

    void prints_data() {
        addColumns();
        const QString late = "3732672776737121542236";
        row("-", "112233", "4\n");
        row("-d 1 -v -", "112233", "4 win in 1\n");
        row("-v -", "44553", "[26] lose in 1\n");
        row("-d 2 -v -", "41475", "\\d rating \\+\\d+\n");
        row("-d 2 -v -", "1474", "\\d rating -\\d+\n");
        row("-d 99 -v -", "0000\n0000\n0000\n0000\n1", "\\d tie\n");
        row("-w -v --threads 2 --memory 8 --no-book -", late, "5 win in 2\n");
        row("-m 2 --size 4x4 -", "1", "0000\n0000\n0000\n1200\n1\n");
        row("--print --size 5x4 -", "55", "00000\n00000\n00002\n00001\n1\n");
        row("--analyze -", late, "1 lose in 3\n2 lose in 3\n3 lose in 3\n4 win in 9\n5 win in 2\n6 lose in 3\n");
        row("--batch -", "4455 anything\n\n44553\n", "4455 18\n44553 -18\n");
        row("--batch -", "4444444\n1212121\nx\n4455\n", "4455 18\n", 1);
        row("--batch --analyze -", late, late + " -8 -8 -8 2 9 -8 -\n");
        row("--batch -", "3302\n3344\n2211\n", "3302 -3\n3344 18\n2211 18\n");
        row("--batch -", "3302\n4455\n# 0\n44557\n", "3302 -3\n4455 18\n44557 -?\\d+\n");
        row("-d 3 --analyze -", "4455", "(\\d rating [-+]\\d+\n){2}3 win in 2\n(.*\n){2}6 win in 2\n7 rating.*\n");
        row("--plan -", "112233", R"(\{"column":4,"result":"win","pairs":\[\],"order":\[\]\}\n)");
        row("--print --symbols .X -", "4453", "", 2);
        row("--print --symbols .XX -", "4453", "", 2);
        row("--print --layout sideways -", "4453", "", 2);
        row("--batch --layout rows-up -", "4453", "", 2);
        row("--lines -", "4453", "4453\n");
        row("--lines -", test::readBytes(test::samplePath("connect4/lines-2.txt")), "44556\n4412\n442\n");
        row("--plan -", "44553", "null\n");
        row("--repertoire", "", R"(- \{"column":4\}\n(\d+ \{"column":\d(,"result":"win","pairs":.*)?\}\n)+)");
        row("--repertoire -", "44", "", 2);
        row("--repertoire --size 8x7", "", "", 2);
        row("--batch --plan -", "3444433364637766664521317",
            R"(\d+ \{"column":\d,"result":"tie","pairs":\[\["[a-g]\d".*\n)");
        row("--review --size 5x4 -", "1212121", "1 1 mistake [234]\n(.*\n){4}6 2 \\w+ 1\n7 1 best 1\n");
        row("-i -d 2", "4\nnonsense\n9\n", "(?s).*The computer plays column.*");
        row("-i -w --size 4x4", QString("1\n2\n3\n4\n").repeated(9), "(?s).*(computer wins|tie)\\.\n");
    }

    void prints() {
        QFETCH(QString, arguments);
        QFETCH(QString, input);
        QFETCH(QString, expected);
        const test::CommandOutput output = run(arguments, input);
        QVERIFY2(output.out.contains(QRegularExpression(QRegularExpression::anchoredPattern(expected))),
                 qPrintable(output.out + output.err));
        QTEST(output.status, "status");
    }

    void refuses_data() {
        addColumns();
        row("-", "1212121", "player 1 has won", 1);
        row("-m 4 -", "444444", "full", 1);
        row("-m 0 -", "4", "no column 0", 1);
        row("--review -", "0000\n0000\n0000\n1000\n2", "no moves", 1);
        row("--print -", "000\033000\n0000000\n0000000\n0000000\n1", "Line 1", 1);
        row("nowhere.txt", "", "nowhere.txt", 1);
        row("", "", "FILE", 2);
        row("-m x -", "4", "--move", 2);
        row("-d 0 -", "4", "--depth", 2);
        row("-d 3 -w -", "4", "together", 2);
        row("-d 3 --batch --analyze -", "4", "together", 2);
        row("--plan --analyze -", "4", "together", 2);
        row("--size 10x6 -", "4", "--size", 2);
    }

    void refuses() {
        QFETCH(QString, arguments);
        QFETCH(QString, input);
        QFETCH(QString, expected);
        const test::CommandOutput output = run(arguments, input);
        QVERIFY2(output.err.contains(expected) && !output.err.contains(u'\033'), qPrintable(output.err));
        QCOMPARE(output.out, "");
        QTEST(output.status, "status");
    }

    void aBatchCountedFromZeroGivesOneNotice() {
        QCOMPARE(run("--batch -", "3302\n3344\n00112\n").err.count("from 0"), 1);
    }

    void aBatchStopsWhenItsOutputFails() {
        QBuffer in;
        in.setData("4455\nx\n");
        const QTemporaryDir folder;
        QFile full(folder.filePath("out"));
        QBuffer err;
        QVERIFY(in.open(QIODevice::ReadOnly) && err.open(QIODevice::WriteOnly));
        QVERIFY(full.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        const test::FullDisk disk;
        Console console(in, full, err, false, test::library());
        QCOMPARE(connect4::runCommand({"--batch", "-"}, console), ExitStatus::BadInput);
        QCOMPARE(err.data(), "");
    }

    void theComputerVariesItsPlayUnlessSeeded() {
        const QString moves = "1\n7\n2\n6\n1\n7\n";
        QSet<QString> unseeded;
        QSet<QString> seeded;
        for (int game = 0; game < 30; ++game) {
            unseeded << run("-i -d 4", moves).out;
            seeded << run("-i -d 4 --seed 5", moves).out;
        }
        QVERIFY(unseeded.size() > 1);
        QCOMPARE(seeded.size(), 1);
    }

    void readsAFileAndKeepsNoticesOffStandardOutput() {
        QCOMPARE(test::run(connect4::runCommand, {"--print", test::samplePath("connect4/set-up-1.txt")}).out,
                 "00000\n00000\n00000\n22010\n1\n");
        const test::CommandOutput output = run("--print --size 4x4 -", "0");
        QCOMPARE(output.out, "0000\n0000\n0000\n1000\n2\n");
        QVERIFY(output.err.contains("from 0"));
    }
};

QTEST_GUILESS_MAIN(TestConnect4Cli)
#include "test_connect4_cli.moc"
