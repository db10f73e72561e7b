#include "cli/connect4/command.h"
#include "programs/connect4/command_words.h"
#include "programs/connect4/trial_report.h"
#include "programs/scripted_solver.h"
#include "support/run_command.h"
#include "support/samples.h"
#include "support/scratch_home.h"

#include <QFile>
#include <QProcess>
#include <QTcpSocket>
#include <QTest>

#include <thread>

using namespace parlour;
using namespace parlour::connect4;
using test::solverThat;

namespace {

bool isAlive(const QString& portFile) {
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, test::readBytes(portFile).toUShort());
    return socket.waitForConnected();
}

} // namespace

class TestConnect4Programs : public QObject {
    Q_OBJECT

    test::ScratchHome m_home;

private slots:
    void cutsACommandWithoutAShell() {
#ifdef Q_OS_WIN
        QCOMPARE(commandWords(R"("C:\My Work\a.exe" \\host\O'Brien %PATH% & *)"),
                 (QStringList{R"(C:\My Work\a.exe)", R"(\\host\O'Brien)", "%PATH%", "&", "*"}));
#else
        QCOMPARE(commandWords(R"(a 'b c'"d" e\ f "" $HOME; *)"), (QStringList{"a", "b cd", "e f", "", "$HOME;", "*"}));
#endif
        QVERIFY(Program{"solver \"open"}.objection().contains("quote"));
        const QString mark = m_home.path("mark");
        QCOMPARE(*Program{solverThat({"say=4"}) + " > " + mark}.choose({}), 3);
        QVERIFY(!QFile::exists(mark));
    }

    void givesTheBoardAndTakesTheLastLine() {
        const Position position = Position().played(0);
        QCOMPARE(*Program{solverThat({"say=thinking", "board"})}.choose(position), 1);
        QCOMPARE(*Program{solverThat({"count=0000000"})}.choose(position), 4);
        QCOMPARE(*Program{solverThat({"say=4 win in 3"})}.choose(position), 3);
    }

    void namesTheFailure_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("cause");
        test::writeBytes(m_home.path("solver.py"), "print(4)\n");
        QTest::newRow("missing") << u'"' + m_home.path("none") + u'"' << "not found";
        QTest::newRow("a script") << u'"' + m_home.path("solver.py") + u'"' << "interpreter";
        QTest::newRow("status") << solverThat({"say=4", "complain=oops", "exit=3"}) << "status 3.\noops";
        QTest::newRow("crash") << solverThat({"crash"}) << "crashed";
        QTest::newRow("silent") << solverThat({}) << "nothing";
        QTest::newRow("words") << solverThat({"say=left"}) << "“left";
        QTest::newRow("from 0") << solverThat({"say=0"}) << "count from 1";
        QTest::newRow("flood") << solverThat({"flood"}) << "64 KiB";
    }

    void namesTheFailure() {
        QFETCH(QString, command);
        QFETCH(QString, cause);
        const Result<int, QString> column = Program{command, Program::kMostSeconds}.choose({});
        QVERIFY(!column);
        QVERIFY2(column.error().contains(cause), qPrintable(column.error()));
    }

    void endsAProgramAndItsChildren() {
        QVERIFY((Program{solverThat({"listen=" + m_home.path("slow")}), 1}.choose({}).error().contains("time limit")));
        const QString child = m_home.path("child");
        const Program program{solverThat({"child=" + child}), Program::kMostSeconds};
        QString cause;
        {
            const std::jthread thread([&](const std::stop_token& stop) { cause = program.choose({}, stop).error(); });
            QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(child), 60'000);
            QVERIFY(isAlive(child));
        }
        QVERIFY(cause.contains("stopped"));
        QTRY_VERIFY(!isAlive(child));
    }

    void nothingOutlivesAnInterruptedParlour() {
        const QString grandchild = m_home.path("grandchild");
        QProcess parlour;
        parlour.start(PARLOUR_CLI, {"connect4", "--match", "program,easy", "--time-limit", "600", "--program",
                                    solverThat({"child=" + grandchild})});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(grandchild), 60'000);
        QVERIFY(isAlive(grandchild));
        parlour.kill();
        QVERIFY(parlour.waitForFinished());
        QTRY_VERIFY(!isAlive(grandchild));
    }

    void theGistOfATracebackIsItsError() {
        const QString python =
            Program{solverThat({"complain=Traceback", "frames=900", "complain=KeyError", "exit=1"})}.choose({}).error();
        QVERIFY(python.endsWith("frame900\nKeyError") && python.section(u'\n', 1, 1).trimmed().startsWith("frame"));
        QCOMPARE(Program::gistOf(python), "The program failed with exit status 1. KeyError");
        const QString java =
            Program{solverThat({"complain=Exception", "complain=\tat Main", "exit=1"})}.choose({}).error();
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
        const auto lost =
            test::run(runCommand, {"--match", "program,easy", "--games", "3", "--program", solverThat({"say=9"})});
        QCOMPARE(lost.out, "0 0 3\n");
        QCOMPARE(lost.err.count("no column 9"), 3);
        QVERIFY(lost.err.contains("Game 1, at the start") && lost.err.contains("Game 2, after "));
        QCOMPARE(
            test::run(runCommand, {"--match", "hard,program", "--games", "2", "--program", solverThat({"say=1"})}).out,
            "2 0 0\n");
        const QStringList levels{"--match", "beginner,medium", "--games", "6", "--seed", "1"};
        const QStringList counts = test::run(runCommand, levels).out.simplified().split(u' ');
        QCOMPARE(counts[0].toInt() + counts[1].toInt() + counts[2].toInt(), 6);
        QVERIFY(counts[2].toInt() > counts[0].toInt());
    }

    void gradesByTheResult() {
        // Column 1 wins at once; misses the only defence; is full; and loses like any other.
        const auto graded =
            test::run(runCommand, {"--grade", "--memory", "16", "--program", solverThat({"say=1"}), "-"},
                      "121212\n272737\n11111127272\n27374\n");
        QCOMPARE(graded.out.section(u'\n', 0, 0).left(13), "272737 1 win ");
        QVERIFY2(graded.out.contains("\n11111127272 - ") && graded.out.endsWith("\n2/4\n"), qPrintable(graded.out));
        QVERIFY(graded.err.contains("Column 1 is full"));
    }

    void playsAPerson() {
        QVERIFY(test::run(runCommand, {"-i", "--program", solverThat({"say=7"})}, "1\n1\n1\n1\n")
                    .out.endsWith("You win.\n"));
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
