#include "engine/common/random.h"
#include "library/library.h"
#include "support/scratch_home.h"
#include "support/system.h"

#include <QDir>
#include <QProcess>
#include <QSet>
#include <QTest>

using namespace parlour;

namespace {

/// A running copy of the program that plays without end, and what it has said of its games.
class PlayingCopy {
public:
    struct Report {
        QString id;
        QByteArray hash;
        bool operator==(const Report&) const = default;
    };

    /// Returns once it is playing.
    bool start(const QString& game, Random& random) {
        m_latest.clear();
        m_process.start(QCoreApplication::applicationDirPath() + "/endless_player",
                        {game, QString::number(random.next())});
        while (!m_latest.contains("saved") && m_process.waitForReadyRead(120'000)) {
            listen();
        }
        return m_latest.contains("resumed");
    }

    /// False if it had ended by itself.
    bool kill() {
        const bool wasRunning = !m_process.waitForFinished(0) && m_process.state() == QProcess::Running;
        m_process.kill();
        m_process.waitForFinished();
        listen();
        return wasRunning;
    }

    void setSuspended(bool isSuspended) const { test::setSuspended(m_process.processId(), isSuspended); }
    Report latest(const QByteArray& moment) const { return m_latest.value(moment); }
    const QSet<QString>& gamesWithMoves() const { return m_gamesWithMoves; }

private:
    void listen() {
        while (m_process.canReadLine()) {
            const QList<QByteArray> words = m_process.readLine().trimmed().split(' ');
            const QString id = QString::fromLatin1(words.value(1));
            m_latest[words.first()] = {id, words.value(2)};
            // A game whose moves were all deleted again is no longer one to keep.
            if (words.value(3).toInt() == 0) {
                m_gamesWithMoves.remove(id);
            } else if (words.first() == "saved") {
                m_gamesWithMoves << id;
            }
        }
    }

    QProcess m_process;
    QMap<QByteArray, Report> m_latest;
    QSet<QString> m_gamesWithMoves;
};

bool holds(Library& library, const PlayingCopy::Report& report) {
    return QByteArray::number(quint64{qHash(library.games().text(report.id), 0)}, 16) == report.hash;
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
        std::array<PlayingCopy, 2> copies;
        QVERIFY(copies[0].start(game, random) && copies[1].start(game, random));
        QSet<QByteArray> states;
        int resumedItsOwn = 0;
        for (int kill = 0; kill < kKills; ++kill) {
            const int chosen = random.below(2);
            PlayingCopy& victim = copies.at(chosen);
            QThread::usleep(random.below(100'000));
            // The other copy is free to take up the victim's game, so it stands still while that is looked at.
            copies.at(1 - chosen).setSuspended(true);
            const bool wasRunning = victim.kill();
            const PlayingCopy::Report saved = victim.latest("saved");
            const PlayingCopy::Report inFlight = victim.latest("saving");
            // In a copy of the files, for the one that stands still may hold a lock.
            const QTemporaryDir look;
            for (const QString name : {"/library.sqlite", "/library.sqlite-journal"}) {
                QFile::copy(dataFolder() + name, look.path() + name);
            }
            Library library(look.path());
            const bool isKept = holds(library, saved) || holds(library, inFlight);
            copies.at(1 - chosen).setSuspended(false);
            QVERIFY2(wasRunning, "The player crashed.");
            QVERIFY(isKept);
            states << saved.hash;

            QVERIFY2(victim.start(game, random), "The player could not resume.");
            resumedItsOwn += victim.latest("resumed") == saved || victim.latest("resumed") == inFlight ? 1 : 0;
        }
        QVERIFY(copies[0].kill() && copies[1].kill());
        for (const QString& id : copies[0].gamesWithMoves() + copies[1].gamesWithMoves()) {
            QVERIFY2(test::library().games().find(id), qPrintable(id));
        }
        QVERIFY(states.size() > kKills / 4);
        QVERIFY2(resumedItsOwn > kKills * 3 / 4, qPrintable(QString::number(resumedItsOwn)));
        QCOMPARE(test::library().database().read({"PRAGMA integrity_check"})->first().first(), "ok");
        QCOMPARE(QDir(dataFolder()).entryList({"*damaged*"}), QStringList());
    }
};

QTEST_GUILESS_MAIN(TestKills)
#include "test_kills.moc"
