#include "library/library.h"
#include "support/samples.h"
#include "support/scratch_home.h"

#include <QProcess>
#include <QTest>

#include <csignal>

using namespace parlour;

class TestStopping : public QObject {
    Q_OBJECT

private slots:
    void aSignalLeavesTheWholeLibraryInOneFile_data() {
        QTest::addColumn<int>("number");
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("SIGINT") << SIGINT;
    }

    void aSignalLeavesTheWholeLibraryInOneFile() {
        QFETCH(const int, number);
        const test::ScratchHome home;
        test::writeBytes(home.path("board.txt"), "4453\n");
        qputenv("QT_QPA_PLATFORM", "offscreen");
        QProcess program;
        program.start(PARLOUR_PROGRAM, {home.path("board.txt")});
        const auto gamesIn = [](const QString& folder) { return Library(folder).games().list({}).size(); };
        QTRY_COMPARE_WITH_TIMEOUT(gamesIn(dataFolder()), 1, 120'000);
        QCOMPARE(::kill(static_cast<pid_t>(program.processId()), number), 0);
        QVERIFY(program.waitForFinished(120'000));
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), 0);

        QVERIFY(QDir().mkpath(home.path("copy")));
        QVERIFY(QFile::copy(dataFolder() + "/library.sqlite", home.path("copy/library.sqlite")));
        QCOMPARE(gamesIn(home.path("copy")), 1);
    }

    void aSignalEndsAQuestionAtTheStart() {
        const test::ScratchHome home;
        // The game that is resumed has unsaved changes, so opening another asks about them.
        test::copySampleFolder("common/first-release", dataFolder());
        test::writeBytes(home.path("board.txt"), "4453\n");
        qputenv("QT_QPA_PLATFORM", "offscreen");
        QProcess program;
        program.start(PARLOUR_PROGRAM, {"--game", "connect4", home.path("board.txt")});
        QTRY_VERIFY_WITH_TIMEOUT(!QDir(dataFolder() + "/open").entryList({"*.lock"}).isEmpty(), 120'000);
        program.terminate();
        QVERIFY(program.waitForFinished(120'000));
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), 0);
    }
};

QTEST_GUILESS_MAIN(TestStopping)
#include "test_stopping.moc"
