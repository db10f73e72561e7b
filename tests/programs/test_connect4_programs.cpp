#include "cli/connect4/command.h"
#include "programs/connect4/trial_report.h"
#include "support/run_command.h"
#include "support/scratch_home.h"

#include <QFile>
#include <QProcess>
#include <QTest>

#include <thread>

using namespace parlour;
using namespace parlour::connect4;

namespace {

/// The script's `$0` is the board file.
QString script(const QString& text) {
    return "sh -c '" + text + u'\'';
}

bool isAlive(const QString& pid) {
    QFile status("/proc/" + pid + "/stat");
    return status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z ");
}

} // namespace

class TestConnect4Programs : public QObject {
    Q_OBJECT

    test::ScratchHome m_home;

private slots:
    void cutsACommandWithoutAShell() {
        QCOMPARE(Program{R"(a 'b c'"d" e\ f "" $HOME; *)"}.words(),
                 (QStringList{"a", "b cd", "e f", "", "$HOME;", "*"}));
        QVERIFY(Program{"sh 'open"}.objection().contains("quote"));
        const QString mark = m_home.path("mark");
        QVERIFY(Program{"echo 4 ; touch " + mark}.choose({}).ok());
        QVERIFY(!QFile::exists(mark));
    }

    void givesTheBoardAndTakesTheLastLine() {
        const Position position = Position().played(0);
        QCOMPARE(*Program{script("echo thinking; tail -n 1 $0")}.choose(position), 1);
        QCOMPARE(*Program{script("grep -c 0000000 $0")}.choose(position), 4);
        QCOMPARE(*Program{"echo 4 win in 3"}.choose(position), 3);
    }

    void namesTheFailure_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing") << m_home.path("none") << "not found";
        QTest::newRow("status") << script("echo 4; echo oops >&2; exit 3") << "status 3.\noops";
        QTest::newRow("crash") << script("kill -KILL $$") << "crashed";
        QTest::newRow("silent") << "true" << "nothing";
        QTest::newRow("words") << "echo left" << "“left";
        QTest::newRow("from 0") << "echo 0" << "count from 1";
        QTest::newRow("flood") << "yes" << "64 KiB";
    }

    void namesTheFailure() {
        QFETCH(QString, command);
        QFETCH(QString, cause);
        const Result<int, QString> column = Program{command, Program::kMostSeconds}.choose({});
        QVERIFY(!column);
        QVERIFY2(column.error().contains(cause), qPrintable(column.error()));
    }

    void endsAProgramAndItsChildren() {
        QVERIFY((Program{script("sleep 600"), 1}.choose({}).error().contains("time limit")));
        QFile pid(m_home.path("pid"));
        const Program program{script("sleep 600 & echo $! > " + pid.fileName() + "; wait"), Program::kMostSeconds};
        QString cause;
        QString child;
        {
            const std::jthread thread([&](const std::stop_token& stop) { cause = program.choose({}, stop).error(); });
            QTRY_VERIFY_WITH_TIMEOUT(pid.size() > 0, 60'000);
            QVERIFY(pid.open(QIODevice::ReadOnly));
            child = QString::fromLatin1(pid.readAll().trimmed());
            QVERIFY(isAlive(child));
        }
        QVERIFY(cause.contains("stopped"));
        QTRY_VERIFY(!isAlive(child));
    }

    void nothingOutlivesAnInterruptedParlour() {
        QFile pid(m_home.path("grandchild"));
        QProcess parlour;
        parlour.start(PARLOUR_CLI, {"connect4", "--match", "program,easy", "--time-limit", "600", "--program",
                                    script("sleep 600 & echo $! > " + pid.fileName() + "; wait")});
        QTRY_VERIFY_WITH_TIMEOUT(pid.size() > 0, 60'000);
        QVERIFY(pid.open(QIODevice::ReadOnly));
        const QString grandchild = QString::fromLatin1(pid.readAll().trimmed());
        QVERIFY(isAlive(grandchild));
        parlour.kill();
        QVERIFY(parlour.waitForFinished());
        QTRY_VERIFY(!isAlive(grandchild));
    }

    void theGistOfATracebackIsItsError() {
        const QString frames = "seq 900 | sed s/^/\\ frame/ >&2; ";
        const QString python =
            Program{script("echo Traceback >&2; " + frames + "echo KeyError >&2; exit 1")}.choose({}).error();
        QVERIFY(python.endsWith("frame900\nKeyError") && python.section(u'\n', 1, 1).trimmed().startsWith("frame"));
        QCOMPARE(Program::gistOf(python), "The program failed with exit status 1. KeyError");
        const QString java = Program{script(R"(printf "Exception\n\tat Main\n" >&2; exit 1)")}.choose({}).error();
        QCOMPARE(Program::gistOf(java), "The program failed with exit status 1. Exception");
    }

    void theThirdEqualFailureStopsUnlessSomethingWorkedBetween() {
        Trial trial({.threads = 1, .memoryMegabytes = 1}, 1);
        for (const char* failure : {"Red", "Red", "", "Red", "Yellow", "Red", "Yellow"}) {
            QVERIFY(!trial.keepsFailing(failure));
        }
        QVERIFY(trial.keepsFailing("Red"));
    }

    void aMatchCountsFailuresAsLosses() {
        const auto lost = test::run(runCommand, {"--match", "program,easy", "--games", "3", "--program", "echo 9"});
        QCOMPARE(lost.out, "0 0 3\n");
        QCOMPARE(lost.err.count("no column 9"), 3);
        QVERIFY(lost.err.contains("Game 1, at the start") && lost.err.contains("Game 2, after "));
        QCOMPARE(test::run(runCommand, {"--match", "hard,program", "--games", "2", "--program", "echo 1"}).out,
                 "2 0 0\n");
        const QStringList levels{"--match", "beginner,medium", "--games", "6", "--seed", "1"};
        const QStringList counts = test::run(runCommand, levels).out.simplified().split(u' ');
        QCOMPARE(counts[0].toInt() + counts[1].toInt() + counts[2].toInt(), 6);
        QVERIFY(counts[2].toInt() > counts[0].toInt());
    }

    void gradesByTheResult() {
        // Column 1 wins at once; misses the only defence; is full; and loses like any other.
        const auto graded = test::run(runCommand, {"--grade", "--memory", "16", "--program", "echo 1", "-"},
                                      "121212\n272737\n11111127272\n27374\n");
        QCOMPARE(graded.out.section(u'\n', 0, 0).left(13), "272737 1 win ");
        QVERIFY2(graded.out.contains("\n11111127272 - ") && graded.out.endsWith("\n2/4\n"), qPrintable(graded.out));
        QVERIFY(graded.err.contains("Column 1 is full"));
    }

    void playsAPerson() {
        QVERIFY(test::run(runCommand, {"-i", "--program", "echo 7"}, "1\n1\n1\n1\n").out.endsWith("You win.\n"));
    }

    void refusesWrongUsage() {
        for (const QStringList& arguments : QList<QStringList>{{"--match", "easy"},
                                                               {"--match", "easy,program"},
                                                               {"--grade", "-"},
                                                               {"--games", "2", "-"},
                                                               {"--program", "true", "--print", "-"}}) {
            QCOMPARE(test::run(runCommand, arguments).status, 2);
        }
    }

    void theMarginIsWilsons() {
        TrialReport report;
        report.games = {0, 0, 10};
        QCOMPARE(qRound(1000 * report.scoreRange().first), 722);
        report.games = {40, 20, 40};
        QCOMPARE(report.score(), 0.5);
        QCOMPARE(qRound(1000 * report.scoreRange().second), 596);
    }
};

QTEST_GUILESS_MAIN(TestConnect4Programs)
#include "test_connect4_programs.moc"
