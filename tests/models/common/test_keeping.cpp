#include "models/common/autosave.h"
#include "models/common/preferences.h"
#include "models/common/recent_files.h"
#include "models/common/statistics.h"
#include "models/common/stored_json.h"
#include "support/counting_game.h"
#include "support/samples.h"
#include "support/scratch_home.h"

#include <QDir>
#include <QSignalSpy>
#include <QTest>

#include <thread>

using namespace parlour;

namespace {

/// What one running copy of the program holds.
struct Copy {
    Copy() { autosave.resume(); }

    test::CountingGame game;
    GameDocument document{game};
    Autosave autosave{document, dataFolder()};
    QSignalSpy trouble{&autosave, &Autosave::trouble};
};

QString stored(const QString& name) {
    return dataFolder() + "/" + name;
}

void storePreferences(const QByteArray& content) {
    QDir().mkpath(QFileInfo(Preferences::filePath()).path());
    test::writeBytes(Preferences::filePath(), content);
    Preferences::instance().reload();
}

} // namespace

class TestKeeping : public QObject {
    Q_OBJECT

    std::optional<test::ScratchHome> m_home;

private slots:
    void init() { m_home.emplace(); }

    void aGameResumesWithItsFileLayoutAndHints() {
        const QString path = m_home->path("mon jeu d’été.txt");
        test::writeBytes(path, "+1");
        {
            Copy copy;
            QVERIFY(copy.document.open(path).ok());
            copy.autosave.setLayout({{"panel", true}});
            copy.game.requestHint();
            copy.game.step();
        }
        const Copy copy;
        QCOMPARE(copy.game.count(), 2);
        QCOMPARE(copy.document.path(), path);
        QVERIFY(copy.document.isModified() && copy.document.isImported() && copy.game.isAssisted());
        QVERIFY(!copy.document.wasChangedOutside());
        QCOMPARE(copy.autosave.layout(), (QJsonObject{{"panel", true}}));
    }

    void aFailedOpenChangesNothing() {
        Copy copy;
        copy.game.step();
        copy.game.requestHint();
        const QJsonObject before = copy.document.snapshot();
        QVERIFY(!copy.document.openText("many").ok());
        QCOMPARE(copy.document.snapshot(), before);
    }

    void twoCopiesKeepTheirOwnGames() {
        {
            Copy first;
            Copy second;
            first.game.step();
            second.game.step();
            second.game.step();
        }
        const Copy first;
        const Copy second;
        QCOMPARE(first.game.count() * second.game.count(), 2);
    }

    void anUnreadableAutosaveIsSetAside_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("cut off") << QByteArray("{\"format\": \"parlour-autosave\", \"vers");
        QTest::newRow("bad game") << QByteArray("{\"format\": \"parlour-autosave\", \"version\": 1, \"game\": \"x\"}");
    }

    void anUnreadableAutosaveIsSetAside() {
        QFETCH(QByteArray, content);
        test::writeBytes(stored("autosave-counting-1.json.unreadable-1"), "an earlier one");
        test::writeBytes(stored("autosave-counting-1.json"), content);
        Copy copy;
        copy.game.step();
        QCOMPARE(copy.trouble.size(), 1);
        QCOMPARE(test::readBytes(stored("autosave-counting-1.json.unreadable-1")), "an earlier one");
        QCOMPARE(test::readBytes(stored("autosave-counting-1.json.unreadable-2")), content);
    }

    void aNewerAutosaveIsLeftAlone() {
        const QByteArray newer = "{\"format\": \"parlour-autosave\", \"version\": 2}";
        test::writeBytes(stored("autosave-counting-1.json"), newer);
        Copy copy;
        copy.game.step();
        QVERIFY(copy.trouble.value(0).value(0).toString().contains("newer version"));
        QCOMPARE(test::readBytes(stored("autosave-counting-1.json")), newer);
        QVERIFY(QFile::exists(stored("autosave-counting-2.json")));
    }

    void aFailingAutosaveSaysSoOnce() {
        Copy copy;
        QVERIFY(QDir(dataFolder()).removeRecursively());
        copy.game.step();
        copy.game.step();
        QCOMPARE(copy.trouble.size(), 1);
    }

    void aGameCountsOnceEvenAfterUndo() {
        test::CountingGame game;
        int counted = 0;
        connect(&game, &GameModel::finished, this, [&] { ++counted; });
        QVERIFY(game.load("2").ok());
        game.step();
        game.undo();
        game.step();
        QCOMPARE(counted, 1);
    }

    void statisticsOfVersion1GoOn() {
        QVERIFY(QFile::copy(test::samplePath("common/statistics-1.json"), stored("statistics.json")));
        QFile::setPermissions(stored("statistics.json"), QFile::ReadOwner | QFile::WriteOwner);
        Statistics statistics(dataFolder());
        QVERIFY(!statistics.record("counting", {"easy", GameResult::Won, false}));
        QVERIFY(!statistics.record("counting", {"easy", GameResult::Lost, true}));
        const QList<Tally> tallies = statistics.tallies("counting").value();
        QCOMPARE(tallies.size(), 2);
        const Tally& own = tallies.first();
        QCOMPARE((QList{own.played, own.won, own.tied, own.streak, own.bestStreak}), (QList{10, 7, 1, 3, 4}));

        QVERIFY(!statistics.reset("counting"));
        QVERIFY(statistics.tallies("counting")->isEmpty());
        QCOMPARE(statistics.tallies("mlstone")->size(), 1);
    }

    void statisticsFromTwoWritersAddUp() {
        const auto win = [folder = dataFolder()] {
            for (int game = 0; game < 10; ++game) {
                std::ignore = Statistics(folder).record("counting", {"easy", GameResult::Won, false});
            }
        };
        std::thread other(win);
        win();
        other.join();
        QCOMPARE(Statistics(dataFolder()).tallies("counting")->first().won, 20);
    }

    void unreadableStatisticsAreKept() {
        const QByteArray newer = "{\"format\": \"parlour-statistics\", \"version\": 2}";
        test::writeBytes(stored("statistics.json"), newer);
        QVERIFY(Statistics(dataFolder()).record("counting", {}).value_or("").contains("newer version"));
        QCOMPARE(test::readBytes(stored("statistics.json")), newer);

        test::writeBytes(stored("statistics.json"), "{");
        QVERIFY(Statistics(dataFolder()).record("counting", {}).value_or("").contains("unreadable-1"));
        QCOMPARE(Statistics(dataFolder()).tallies("counting")->size(), 1);
    }

    void preferencesOfVersion1AreRead() {
        storePreferences(test::readBytes(test::samplePath("common/preferences-1.ini")));
        QCOMPARE(Preferences::get(settings::kTheme), "dark");
        QCOMPARE(Preferences::get(settings::kLanguage), "fr");
        QCOMPARE(Preferences::get(settings::kAnimations), false);
        QCOMPARE(Preferences::get(settings::kDiscShapes), true);
        QCOMPARE(Preferences::get(settings::kSolverMegabytes), 256);
        QCOMPARE(Preferences::get(settings::kComputerSpeed), 5);
        QCOMPARE(RecentFiles("connect4").paths(), (QStringList{"/games/a.txt", "/games/b, c.txt"}));
    }

    void newerPreferencesAreLeftAlone() {
        const QByteArray newer = "[General]\nversion=2\n[mlstone]\ncomputerSpeed=99\n";
        storePreferences(newer);
        Preferences::set(settings::kTheme, "dark");
        QCOMPARE(Preferences::get(settings::kTheme), "dark");
        QCOMPARE(Preferences::get(settings::kComputerSpeed), 5);
        QCOMPARE(test::readBytes(Preferences::filePath()), newer);
    }
};

QTEST_GUILESS_MAIN(TestKeeping)
#include "test_keeping.moc"
