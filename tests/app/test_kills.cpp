#include "engine/common/random.h"
#include "models/common/stored_json.h"
#include "support/scratch_home.h"

#include <QDir>
#include <QProcess>
#include <QSet>
#include <QTest>

using namespace parlour;

namespace {

/// Starts the player, kills it at a random moment of its play, and gives the lines that it printed.
QList<QByteArray> playUntilKilled(const QString& game, Random& random) {
    QProcess player;
    player.start(QCoreApplication::applicationDirPath() + "/endless_player", {game, QString::number(random.next())});
    QByteArray output;
    while (output.count("saved") < 2 && player.waitForReadyRead(60'000)) {
        output += player.readAll();
    }
    QThread::usleep(random.below(60'000));
    const bool endedByItself = player.waitForFinished(0) || player.state() != QProcess::Running;
    player.kill();
    player.waitForFinished();
    return endedByItself ? QList<QByteArray>() : (output + player.readAll()).split('\n');
}

QByteArray lastState(const QList<QByteArray>& lines, const QByteArray& moment) {
    const auto found =
        std::find_if(lines.rbegin(), lines.rend(), [&](const QByteArray& line) { return line.startsWith(moment); });
    return found == lines.rend() ? QByteArray() : found->mid(moment.size());
}

} // namespace

class TestKills : public QObject {
    Q_OBJECT

private slots:
    void aKillLosesAtMostTheMoveInFlight_data() {
        QTest::addColumn<QString>("game");
        for (const char* game : {"connect4", "hangman", "mlstone"}) {
            QTest::newRow(game) << game;
        }
    }

    void aKillLosesAtMostTheMoveInFlight() {
        QFETCH(QString, game);
        constexpr int kKills = 34;
        const test::ScratchHome home;
        Random random(9);
        QSet<QByteArray> resumedStates;
        QList<QByteArray> before = playUntilKilled(game, random);
        for (int kill = 0; kill < kKills; ++kill) {
            const QList<QByteArray> after = playUntilKilled(game, random);
            const QByteArray resumed = lastState(after, "resumed ");
            QVERIFY2(!resumed.isEmpty(), "The player crashed, or could not resume.");
            QVERIFY(resumed == lastState(before, "saved ") || resumed == lastState(before, "saving "));
            resumedStates << resumed;
            before = after;
        }
        QVERIFY(resumedStates.size() > kKills / 4);
        QCOMPARE(QDir(dataFolder()).entryList({"*unreadable*", "autosave-*-2.json"}), QStringList());
    }
};

QTEST_GUILESS_MAIN(TestKills)
#include "test_kills.moc"
