#include "cli/library/command.h"
#include "library/backup/backup_file.h"
#include "library/running_copy.h"
#include "models/home/daily_backups.h"
#include "support/full_disk.h"
#include "support/run_command.h"
#include "support/scratch_home.h"

#include <QDir>
#include <QTest>

using namespace parlour;
using test::against;
using test::Copy;
using test::libraryFile;
using test::rowsIn;

namespace {

QStringList namesIn(Library& library) {
    QStringList names;
    for (const Person& person : library.people().all()) {
        names << person.name;
    }
    return names;
}

QStringList listsIn(Library& library) {
    QStringList lists;
    for (const Thing& thing : library.things().all("hangman/list").value()) {
        lists << thing.name + u'=' + library.things().read(thing.id)->value().body;
    }
    return lists;
}

void rewrite(Library& library, const QString& id, const QString& body) {
    library.things().save(library.things().find(id)->value(), {.body = body});
}

test::CommandOutput runOn(Library& library, const QStringList& arguments, const QByteArray& input = {}) {
    return test::run(
        [&](const QStringList& words, Console& console) { return runLibraryCommand(words, console, library); },
        arguments, input);
}

} // namespace

class TestLibraryBackups : public QObject {
    Q_OBJECT

    std::optional<test::ScratchHome> m_home;
    std::optional<Copy> m_here;
    std::optional<Copy> m_there;

    QString file() const { return m_home->path("file.parlour"); }

    Restored carry(Copy& from, Copy& to, const BackupChoice& choice = {}) {
        const auto problem = exportBackup(from.library, file(), choice);
        const auto restored = problem ? *problem : importBackup(to.library, file(), test::countingRecord);
        QTest::qVerify(restored.ok(), "carried", restored ? "" : qPrintable(restored.error().cause), __FILE__,
                       __LINE__);
        return restored ? *restored : Restored();
    }

    /// Kim and Lee with a game each and one together, and Lee's practice on one of two lists.
    PersonId makeFamily() {
        Library& library = m_here->library;
        library.people().rename(kFirstPerson, "Kim");
        const PersonId lee = library.people().add("Lee").id;
        m_here->loseAGame("Kim");
        m_here->game.restart({Participant::person("Kim"), Participant::person("Lee")});
        for (const int step : {2, 2, 2, 2, 1}) {
            m_here->game.step(step);
        }
        m_here->loseAGame("Lee");
        library.things().add({"hangman/list", "Week 1", kEveryone, {{"path", "/home/kim/week.txt"}}, "week1"}, "cat");
        library.things().add({"hangman/list", "Week 2", kEveryone, {}, "week2"}, "dog");
        library.things().add({"mlstone/run", "Run", lee}, "run");
        library.attempts().add(lee, "hangman/word week1", {"cat", true});
        library.memos("guide", lee).set("seen", "yes");
        return lee;
    }

private slots:
    void init() {
        m_home.emplace();
        m_here.emplace();
        m_there.emplace(m_home->path("there"));
    }

    void cleanup() {
        m_here.reset();
        m_there.reset();
    }

    void everythingArrivesAndASecondTimeChangesNothing() {
        makeFamily();
        const Restored restored = carry(*m_here, *m_there);
        QCOMPARE((QList{restored.people, restored.games, restored.things, restored.attempts}), (QList{2, 3, 3, 1}));
        Library& there = m_there->library;
        QCOMPARE(namesIn(there), (QStringList{"Kim", "Lee"}));
        const PersonId lee = there.people().current().id;
        QCOMPARE(there.people().current().name, "Lee");
        QCOMPARE(m_there->score("easy", 0, lee).lost, 1);
        QCOMPARE(m_there->score("person Lee").won, 1);
        QCOMPARE(there.attempts().all(lee, "hangman/word week1").size(), 1);
        QCOMPARE(there.things().all("mlstone/run", lee)->size(), 1);
        QCOMPARE(there.memos("guide", lee).get("seen"), "yes");
        QCOMPARE(there.games().waiting("counting", lee).value(0).id, m_here->id());

        const QByteArray bytes = test::readBytes(libraryFile(there.folder()));
        QVERIFY(!carry(*m_here, *m_there).isAnythingNew);
        QCOMPARE(test::readBytes(libraryFile(there.folder())), bytes);
        QVERIFY(!carry(*m_here, *m_here).isAnythingNew);
        carry(*m_there, *m_here);
        QCOMPARE(m_here->captions().size(), 3);
        QCOMPARE(listsIn(m_here->library), listsIn(there));
    }

    void secretsCommandsAndPathsNeitherLeaveNorCome() {
        makeFamily();
        QVERIFY(!m_here->document.saveAs(m_home->path("private.txt")));
        for (const char* scope : {"meetings/connect4", "connect4/programs", "local/any"}) {
            m_here->library.memos(scope).set("key", "private");
        }
        QVERIFY(!exportBackup(m_here->library, file()));
        QVERIFY(!test::readBytes(file()).contains("private") && !test::readBytes(file()).contains("/home/kim"));

        test::writeBytes(file(), sealedBackup("Parlour backup 2\n[\"memos\",0,\"connect4/programs\",\"a\",\"b\",0]\n"));
        QVERIFY(importBackup(m_there->library, file(), test::countingRecord).ok());
        QVERIFY(m_there->library.memos("connect4/programs").all().isEmpty());
    }

    void peopleAreKnownAfterARenamingOrByTheirNameAndNeverGuessed() {
        const PersonId lee = makeFamily();
        m_there->library.people().rename(kFirstPerson, "lee");
        m_there->loseAGame("lee");
        carry(*m_here, *m_there);
        QCOMPARE(namesIn(m_there->library), (QStringList{"lee", "Kim"}));
        QCOMPARE(m_there->score("easy").lost, 2);
        QCOMPARE(m_there->library.games().waiting("counting", kFirstPerson).value(0).id, m_there->id());

        m_here->library.people().rename(lee, "Leonie");
        m_here->loseAGame(m_here->library.people().add("Lee").name);
        carry(*m_here, *m_there);
        QCOMPARE(namesIn(m_there->library), (QStringList{"lee", "Kim", "Lee 2"}));
        QCOMPARE(m_there->score("easy").lost, 2);

        Copy nameless(m_home->path("nameless"));
        nameless.loseAGame();
        carry(nameless, *m_there);
        QCOMPARE(namesIn(m_there->library).last(), "Guest");
        QCOMPARE(m_there->score("easy").lost, 2);
    }

    void aGameChangedOnBothSidesHasBothChanges() {
        m_here->game.step();
        const QString id = m_here->id();
        carry(*m_here, *m_there);
        QVERIFY(!m_there->autosave.open(id));
        for (const auto& [copy, step] : {std::pair(&*m_here, 1), std::pair(&*m_there, 2)}) {
            copy->game.step(step);
            copy->game.match().setNote(kRoot, QString("note %1").arg(step));
            copy->game.restart();
        }
        QCOMPARE(carry(*m_here, *m_there).games, 1);
        QVERIFY(!carry(*m_here, *m_there).isAnythingNew);
        QVERIFY(!m_there->autosave.open(id));
        QCOMPARE(m_there->note(kRoot), "note 2\nnote 1");
        QCOMPARE(m_there->game.match().shape().inOrder().size(), 4U);
        QCOMPARE(m_there->captions().size(), 1);
    }

    void gamesThatCannotBeJoinedBothStay() {
        for (const auto& [copy, start] : {std::pair(&*m_here, "1"), std::pair(&*m_there, "2")}) {
            QVERIFY(copy->document.openText(start + QString(" 1\nid: 0123456789abcdef")).ok());
        }
        QCOMPARE(carry(*m_here, *m_there).secondVersions, 1);
        QVERIFY(!carry(*m_here, *m_there).isAnythingNew);
        QCOMPARE(m_there->captions().size(), 2);
    }

    void aListFollowsItsVersionsAndNotTheClock() {
        Library& here = m_here->library;
        Copy slow(m_home->path("slow"), [] { return QDateTime::currentDateTimeUtc().addYears(-10); });
        const QString id = here.things().add({"hangman/list", "L", kEveryone, {{"path", "/a"}}}, "one").id;
        carry(*m_here, slow);
        rewrite(slow.library, id, "two");
        carry(*m_here, slow);
        carry(slow, *m_here);
        QCOMPARE(listsIn(here), QStringList{"L=two"});
        QCOMPARE(here.things().find(id)->value().properties, (QJsonObject{{"path", "/a"}}));

        rewrite(here, id, "mine");
        for (const QString body : {"theirs", "theirs again"}) {
            rewrite(slow.library, id, body);
            QCOMPARE(carry(slow, *m_here).secondVersions, 1);
            QCOMPARE(listsIn(here), (QStringList{"L=mine", "L (other version)=" + body}));
        }
        for (int round = 0; round < 2; ++round) {
            carry(*m_here, slow);
            carry(slow, *m_here);
        }
        QCOMPARE(listsIn(slow.library), (QStringList{"L=theirs again", "L (other version)=mine"}));
        QCOMPARE(listsIn(here).size(), 2);
    }

    void whatWasDeletedComesBack() {
        const PersonId lee = makeFamily();
        Library& library = m_here->library;
        QVERIFY(!exportBackup(library, file()));
        library.people().remove(lee);
        library.things().setDeleted("week1", true);
        library.things().erase("week2");
        QVERIFY(importBackup(library, file(), test::countingRecord).ok());
        const PersonId back = library.people().all().last().id;
        QCOMPARE(m_here->captions({.person = back}).size(), 2);
        QCOMPARE(library.attempts().all(back, "hangman/word week1").size(), 1);
        QCOMPARE(listsIn(library).size(), 2);
    }

    void onePersonOrOneListGoesAlone() {
        makeFamily();
        QCOMPARE(runOn(m_here->library, {"--export", file(), "--list", "week 2"}).status, 0);
        QVERIFY(!test::readBytes(file()).contains("Lee"));
        QCOMPARE(runOn(m_there->library, {"--import", "-"}, test::readBytes(file())).status, 0);
        QCOMPARE(runOn(m_there->library, {}).out, "people\t1\ngames\t0\nlists\t1\ndecks\t0\nattempts\t0\n");

        QCOMPARE(runOn(m_here->library, {"--export", file(), "--person", "Lee"}).status, 0);
        QCOMPARE(runOn(m_there->library, {"--import", file()}).status, 0);
        QCOMPARE(runOn(m_there->library, {}).out, "people\t1\ngames\t2\nlists\t2\ndecks\t0\nattempts\t1\n");
        QCOMPARE(m_there->score("person Kim").lost, 1);
    }

    void aRemovedListTravelsAsRemovedAndRemovesNothing() {
        makeFamily();
        m_here->library.things().setDeleted("week1", true);
        carry(*m_here, *m_there);
        QCOMPARE(m_there->library.things().deleted("hangman/list")->size(), 1);
        m_there->library.things().setDeleted("week1", false);
        rewrite(m_here->library, "week1", "cow");
        m_here->library.things().setDeleted("week1", true);
        carry(*m_here, *m_there);
        QCOMPARE(listsIn(m_there->library), (QStringList{"Week 1=cow", "Week 2=dog"}));
    }

    void earlierFoldersComeWholeThroughAMoveAndABackup_data() {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<QString>("counts");
        QTest::newRow("1.0") << "first-release" << "people 1 games 4 lists 1 decks 0 attempts 0";
        QTest::newRow("1.1") << "second-release/data" << "people 2 games 13 lists 2 decks 1 attempts 7";
    }

    void earlierFoldersComeWholeThroughAMoveAndABackup() {
        QFETCH(QString, sample);
        QFETCH(QString, counts);
        QDir().mkpath(m_home->path("config/parlour"));
        QFile::copy(test::samplePath("common/" + sample + "/parlour.ini"), m_home->path("config/parlour/parlour.ini"));
        const auto contentOf = [](Library& library) {
            return rowsIn(library, {"texts", "(SELECT id, body FROM bodies)", "(SELECT id, name, deleted FROM things)",
                                    "(SELECT name, kind, item, grade FROM attempts JOIN people ON people.id = person)",
                                    "(SELECT name, material, outcome FROM results JOIN people ON people.id = person)",
                                    "(SELECT id, json_extract(state, '$.state') FROM waiting)", "tallies"});
        };
        test::copySampleFolder("common/" + sample, m_home->path("old"));
        QStringList content;
        {
            Library old(m_home->path("old"));
            QCOMPARE(runOn(old, {}).out.simplified(), counts);
            content = contentOf(old);
        }
        QVERIFY(QDir().rename(m_home->path("old"), m_home->path("moved")));
        Library moved(m_home->path("moved"));
        QCOMPARE(runOn(moved, {"--export", file()}).err, "");
        QCOMPARE(contentOf(moved), content);

        QFile::remove(m_home->path("config/parlour/parlour.ini"));
        Library fresh(m_home->path("fresh"));
        QCOMPARE(runOn(fresh, {"--import", file()}).status, 0);
        QCOMPARE(contentOf(fresh), content);
        QCOMPARE(runOn(fresh, {}).out.simplified(), counts);
    }

    void theSamplesOfTodaysVersionOpen() {
        QVERIFY(QDir().mkpath(m_home->path("kept")));
        test::writeBytes(libraryFile(m_home->path("kept")),
                         test::readBytes(test::samplePath("common/library-2.sqlite")));
        Library kept(m_home->path("kept"));
        Library restored(m_home->path("restored"));
        QCOMPARE(runOn(restored, {"--import", test::samplePath("common/backup-2.parlour")}).status, 0);
        for (Library* library : {&kept, &restored}) {
            QCOMPARE(runOn(*library, {}).out.simplified(), "people 2 games 13 lists 2 decks 1 attempts 7");
        }
    }

    void theCommandSaysWhatIsWrong() {
        makeFamily();
        Library& library = m_here->library;
        QVERIFY(runOn(library, {"--export", file(), "--person", "Max"}).err.contains("only Kim, Lee"));
        QCOMPARE(runOn(library, {"--export", file(), "--deck", "Week 1"}).status, 1);
        QCOMPARE(runOn(library, {"--person", "Kim"}).status, 2);
        QCOMPARE(runOn(library, {"--export", file(), "--import", file()}).status, 2);
        QCOMPARE(runOn(library, {"--import", file()}).status, 1);
        QVERIFY(runOn(library, {"--export", libraryFile()}).err.contains("the library itself"));
        QCOMPARE(m_here->captions().size(), 3);
    }

    void aBadFileIsRefusedWithItsCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray head = "Parlour backup 2\n[\"people\",7,\"Max\",0,1]\n";
        const auto with = [&head](QByteArray row) { return sealedBackup(head + row.replace("'", "\"") + '\n'); };
        QTest::newRow("empty") << QByteArray() << "not a backup";
        QTest::newRow("a word list") << QByteArray("cat\ndog\n") << "not a backup";
        QTest::newRow("cut at a line") << head << "damaged";
        QTest::newRow("one letter") << sealedBackup(head).replace("Max", "Mex") << "damaged";
        QTest::newRow("newer") << QByteArray("Parlour backup 3\n") << "newer";
        QTest::newRow("unknown table") << with("['sqlite_schema',1]") << "Line 3";
        QTest::newRow("wrong type") << with("['names','Max','seven']") << "damaged";
        QTest::newRow("twice") << with("['people',7,'Mia',0,1]") << "damaged";
        QTest::newRow("no JSON") << with("['things','a','k','n',0,'{','r',1,1,0,'v']") << "damaged";
        QTest::newRow("an id that climbs") << with("['waiting','../../abcdef','counting',7,1,'{}']") << "outside";
        QTest::newRow("a game's file") << with("['waiting','0123abcd','counting',7,1,'{\\'p\\\\u0061th\\':\\'/a\\'}']")
                                       << "outside";
        QTest::newRow("a list's file") << with("['things','a','k','n',0,'{\\'path\\':\\'../a\\'}','r',1,1,0,'v']")
                                       << "outside";
        QTest::newRow("oversized") << sealedBackup(head) << "too large";
    }

    void aBadFileIsRefusedWithItsCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        test::writeBytes(file(), bytes);
        QVERIFY(cause != u"too large" || QFile::resize(file(), kLargestBackup + 1));
        const QByteArray before = test::readBytes(libraryFile());
        const auto restored = importBackup(m_here->library, file(), test::countingRecord);
        QVERIFY(!restored);
        QVERIFY2(restored.error().describe().contains(cause), qPrintable(restored.error().describe()));
        QCOMPARE(test::readBytes(libraryFile()), before);
    }

    void aFileThatWentThroughTheMailIsTheSame() {
        makeFamily();
        QVERIFY(!exportBackup(m_here->library, file()));
        test::writeBytes(file(), "\xEF\xBB\xBF" + test::readBytes(file()).replace("\n", "\r\n") + "\r\n");
        QCOMPARE(importBackup(m_there->library, file(), test::countingRecord)->games, 3);
    }

    void editedRowsAreRefusedOrLeaveASoundLibrary() {
        makeFamily();
        QVERIFY(!exportBackup(m_here->library, file()));
        const QByteArray bytes = test::readBytes(file());
        const QList<QByteArray> lines = bytes.left(bytes.lastIndexOf("\nend ")).split('\n');
        Random random(22);
        int taken = 0;
        for (int round = 0; round < 300; ++round) {
            QList<QByteArray> edited = lines;
            QByteArray& line = edited[1 + random.below(static_cast<int>(lines.size()) - 1)];
            line = test::mutated(line, random);
            test::writeBytes(file(), sealedBackup(edited.join('\n') + '\n'));
            taken += importBackup(m_there->library, file(), test::countingRecord).ok() ? 1 : 0;
        }
        QVERIFY2(taken > 5 && taken < 295, qPrintable(QString::number(taken)));
        QVERIFY(carry(*m_there, *m_here).isAnythingNew);
        QCOMPARE(m_there->notices() + m_here->notices(), "");
    }

    void aFullDiskIsToldAndTheOldFileStays() {
        makeFamily();
        QVERIFY(!exportBackup(m_here->library, file()));
        {
            const test::FullDisk full;
            QVERIFY(exportBackup(m_here->library, file()));
            QVERIFY(!importBackup(m_there->library, file(), test::countingRecord));
        }
        QVERIFY(m_there->library.database().flush());
        QCOMPARE(importBackup(m_there->library, file(), test::countingRecord)->games, 3);
    }

    void thereIsOneBackupADayAndFiveAreKeptWhateverTheClockDoes() {
        Library& library = m_home->library();
        QVERIFY(!backUpDaily(library) && dailyBackups(dataFolder()).isEmpty());
        makeFamily();
        for (const int days : {0, 0, 3650, -3649, 0}) {
            m_home->passDays(days);
            QVERIFY(!backUpDaily(library));
        }
        QCOMPARE(dailyBackups(dataFolder()).size(), 3);
        for (int day = 0; day < 4; ++day) {
            m_home->passDays(1);
            QVERIFY(!backUpDaily(library));
        }
        const QList<DailyBackup> kept = dailyBackups(dataFolder());
        QCOMPARE(kept.size(), 5);
        QCOMPARE(kept.last().day.daysTo(kept.first().day), 4);
        QCOMPARE(importBackup(m_there->library, kept.first().path, test::countingRecord)->games, 3);
    }

    void theDailyBackupIsMadeOnAnotherThread() {
        makeFamily();
        std::atomic<QThread*> asker = nullptr;
        Library library(dataFolder(), [&asker] {
            asker = QThread::currentThread();
            return QDateTime::currentDateTimeUtc();
        });
        const DailyBackups backups(library, {});
        QTRY_COMPARE(dailyBackups(dataFolder()).size(), 1);
        QVERIFY(asker != nullptr && asker != QThread::currentThread());
    }
};

QTEST_GUILESS_MAIN(TestLibraryBackups)
#include "test_library_backups.moc"
