#include "library/backup/backup_file.h"
#include "library/file/connection.h"
#include "library/running_copy.h"
#include "support/full_disk.h"
#include "support/scratch_home.h"
#include "support/system.h"

#include <QDir>
#include <QOperatingSystemVersion>
#include <QTest>

using namespace parlour;
using test::against;
using test::Copy;
using test::libraryFile;
using test::rowsIn;

namespace {

constexpr int kPage = 4096;
constexpr bool kIsWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

/// While it lives, a folder and its files can only be read, even by root.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(const QString& folder) : m_folder(folder) {
        const QFile::Permissions read = QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther;
        const QFile::Permissions enter = read | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther;
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
            QFile::setPermissions(file.filePath(), file.isDir() ? enter : read);
        }
        QFile::setPermissions(folder, enter);
        QFile::setPermissions(QFileInfo(folder).path(), enter | QFile::WriteOwner);
        test::actAsNobody(true);
    }
    ~ReadOnlyFolder() {
        test::actAsNobody(false);
        const QFile::Permissions all = QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner;
        for (const QFileInfo& file : QDir(m_folder).entryInfoList(QDir::AllEntries | QDir::NoDotDot)) {
            QFile::setPermissions(file.filePath(), all);
        }
    }
    Q_DISABLE_COPY_MOVE(ReadOnlyFolder)

private:
    QString m_folder;
};

/// Two people, and enough games for each table of them to have several pages.
void fill(const QString& folder, int games) {
    Copy copy(folder);
    Library& library = copy.library;
    library.people().rename(kFirstPerson, "Kim");
    const Person lee = library.people().add("Lee");
    QList<Statement> change;
    for (int number = 0; number < games; ++number) {
        test::Counting::Record game({number % 5}, against("easy", number % 2 == 0 ? "Kim" : "Lee"));
        while (!game.append(1)) {
        }
        game.header.id = QString::number(0x10000000 + number, 16);
        game.header.started = game.header.played = QDateTime::fromSecsSinceEpoch(1'700'000'000 + number).toUTC();
        game.header.winner = game.winnerAt(game.current);
        change += library.games().keeping(game, game.text(), {}) + Results::counting(game, library.people());
    }
    library.database().write(change);
    library.attempts().add(lee.id, "puzzle", {"x", true});
    library.things().add({"list", "Long"}, QString("wörd\n").repeated(2500));
    library.things().add({"run", "Lee's run", lee.id}, "short");
}

QByteArray withPage(QByteArray file, qsizetype page, char filling = '\0') {
    return file.replace(page * kPage, kPage, QByteArray(kPage, filling));
}

void wipe(const QString& path, qsizetype page) {
    test::writeBytes(path, withPage(test::readBytes(path), page));
}

qsizetype rootOf(const QString& name) {
    Connection file(libraryFile(), "mode=ro");
    return file.rows({"SELECT rootpage FROM sqlite_schema WHERE name = ?", {name}})->first().first().toInt() - 1;
}

qsizetype pageWith(const QByteArray& text) {
    return test::readBytes(libraryFile()).indexOf(text) / kPage;
}

} // namespace

class TestLibraryDisks : public QObject {
    Q_OBJECT

    std::optional<test::ScratchHome> m_home;

private slots:
    void init() { m_home.emplace(); }

    void aDeletedFolderIsMadeAgain() {
        if (kIsWindows) {
            QSKIP("Windows does not delete an open file.");
        }
        {
            Copy copy;
            copy.game.step();
            QVERIFY(QDir(dataFolder()).removeRecursively());
            copy.game.step();
            QCOMPARE(copy.library.database().trouble(), "");
        }
        QCOMPARE(Copy().game.count(), 2);
    }

    void theFolderIsItsOwnersAlone() {
        if (kIsWindows) {
            QSKIP("On Windows, it takes the rights of the person's own folder.");
        }
        const QString folder = dataFolder();
        const QFile::Permissions others = QFile::ReadGroup | QFile::ExeGroup | QFile::ReadOther | QFile::ExeOther;
        QVERIFY(QFile::setPermissions(folder, QFile::permissions(folder) | others));
        Copy(folder).game.step();
        QCOMPARE(QFile::permissions(folder) & others, QFile::Permissions());
    }

    void whatAFullDiskRefusedIsWrittenLater() {
        Copy copy;
        {
            const test::FullDisk full;
            copy.loseAGame();
            copy.game.match().undo();
            QVERIFY(copy.document.openText("4 1").ok());
            QVERIFY(copy.library.database().trouble().contains("cannot be written"));
            QVERIFY(!copy.library.database().flush());
        }
        copy.game.step();
        QCOMPARE(copy.library.database().trouble(), "");
        QCOMPARE(Copy().captions(), (QStringList{"from 4", "from 0"}));
        QCOMPARE(copy.score("easy").lost, 1);
    }

    void aStartOnADiskThatTakesNothingShowsEverything_data() {
        QTest::addColumn<bool>("isFull");
        QTest::newRow("full") << true;
        QTest::newRow("read-only") << false;
    }

    void aStartOnADiskThatTakesNothingShowsEverything() {
        QFETCH(bool, isFull);
        const QString folder = m_home->path("folder");
        fill(folder, 4);
        PersonId lee = kEveryone;
        {
            Copy before(folder);
            before.game.restart(against("easy", "Lee"));
            before.game.step();
            lee = before.game.profile().id();
        }
        std::optional<test::FullDisk> full;
        std::optional<ReadOnlyFolder> readOnly;
        isFull ? void(full.emplace()) : void(readOnly.emplace(folder));
        Copy copy(folder);
        QVERIFY2(!copy.library.database().isUnreadable(), qPrintable(copy.library.database().trouble()));
        QCOMPARE(copy.game.profile().person().name, "Lee");
        QCOMPARE(copy.game.count(), 2);
        QCOMPARE(copy.captions().size(), 5);
        QCOMPARE(copy.library.things().all("list")->size(), 1);
        QVERIFY2(copy.library.database().flush(), "Nothing has been made yet.");
        copy.library.people().add("Max");
        QVERIFY(!copy.library.database().flush() && !copy.library.database().trouble().isEmpty());
        copy.game.step();
        full.reset();
        readOnly.reset();

        const int before = copy.score("easy", 0, lee).played();
        while (!copy.game.match().isOver()) {
            copy.game.step();
        }
        Copy after(folder);
        QCOMPARE(after.library.games().find(copy.id())->moves, 9);
        QCOMPARE(after.captions().size(), 5);
        QCOMPARE(after.score("easy", 0, lee).played(), before + 1);
        QCOMPARE(after.library.people().all().last().name, "Max");
    }

    void aFullDiskShowsTheFolderOfTheSecondRelease() {
        test::copySampleFolder("common/second-release/data", dataFolder());
        const QByteArray bytes = test::readBytes(libraryFile());
        Library library(dataFolder());
        const test::FullDisk full;
        QCOMPARE(library.games().list({}).size(), 13);
        QCOMPARE(library.people().current().name, "Ann");
        QCOMPARE(test::readBytes(libraryFile()), bytes);
    }

    void aStepIsNotRunOnALibraryThatCannotBeRead() {
        int runs = 0;
        const auto step = [&runs] { return ++runs > 0 ? std::nullopt : std::optional(Problem()); };
        QVERIFY(!Library(dataFolder()).database().once("step", step));
        Connection other(libraryFile(), "mode=rw");
        QVERIFY(other.run({"BEGIN EXCLUSIVE"}));
        Library library(dataFolder());
        library.database().commitInBackground();
        QVERIFY(library.database().once("step", step));
        QVERIFY(!library.things().all("list"));
        library.attempts().add(library.people().current().id, "puzzle", {"x", true});
        other.rollBack();
        QVERIFY(!library.database().once("step", step) && library.database().flush());
        QCOMPARE(runs, 1);
        QCOMPARE(Library(dataFolder()).attempts().all(kFirstPerson, "puzzle").size(), 1);
    }

    void whatIsWrittenInTheBackgroundArrivesUnasked() {
        Copy copy;
        copy.library.database().commitInBackground();
        copy.loseAGame();
        QCOMPARE(copy.score("easy").lost, 1);
        QTRY_COMPARE(m_home->library().games().list({}).size(), 1);
    }

    void theFileAloneIsTheLibraryWhileItIsInUse() {
        Copy copy;
        copy.loseAGame();
        QVERIFY(QDir().mkpath(m_home->path("other")) && QFile::copy(libraryFile(), libraryFile(m_home->path("other"))));
        QCOMPARE(Copy(m_home->path("other")).score("easy").lost, 1);
        QCOMPARE(QDir(dataFolder()).entryList(QDir::Files), QStringList{"library.sqlite"});
    }

    void aLogOfTheSecondReleaseCountsOnlyForItsOwnFile_data() {
        QTest::addColumn<QString>("putBack");
        for (const char* file : {"its own", "of today", "of that release"}) {
            QTest::newRow(file) << file;
        }
    }

    void aLogOfTheSecondReleaseCountsOnlyForItsOwnFile() {
        QFETCH(QString, putBack);
        const QString killed = m_home->path("killed");
        test::copySampleFolder("common/second-release/data", killed);
        QByteArray good = test::readBytes(libraryFile(killed));
        Connection running(libraryFile(killed), "mode=rw");
        if (putBack != u"its own") {
            QVERIFY(
                running.script("INSERT INTO texts SELECT 'x' || id, text FROM texts; PRAGMA wal_checkpoint(TRUNCATE)"));
        }
        QVERIFY(running.script("DELETE FROM games WHERE game = 'connect4'; INSERT INTO texts VALUES ('y', 'z')"));
        QVERIFY(QFile::copy(libraryFile(killed) + "-wal", libraryFile() + "-wal"));
        QVERIFY(QFile::copy(libraryFile(killed) + "-shm", libraryFile() + "-shm"));
        if (putBack == u"of today") {
            fill(m_home->path("today"), 13);
            good = test::readBytes(libraryFile(m_home->path("today")));
        }
        test::writeBytes(libraryFile(), good);
        Library library(dataFolder());
        QCOMPARE(library.games().list({}).size(), putBack == u"its own" ? 10 : 13);
        QVERIFY(library.database().snapshot().ok());
        QCOMPARE(library.database().takeNotices(), QStringList());
    }

    void anotherComputersLockExpires() {
        QString id;
        {
            Copy copy;
            copy.game.step();
            id = copy.id();
        }
        QFile lock(dataFolder() + "/open/" + id + ".lock");
        test::writeBytes(lock.fileName(), "4242\nparlour\nroom-12-desk-3\n0123456789abcdef\nfedcba9876543210\n");
        QCOMPARE(Copy().game.count(), 0);
        const auto age = [&lock] {
            return lock.open(QIODevice::ReadWrite) &&
                   lock.setFileTime(QDateTime::currentDateTime().addSecs(-3600), QFile::FileModificationTime);
        };
        QVERIFY(age());
        lock.close();
        Copy copy;
        QVERIFY(!copy.autosave.open(id));
        QCOMPARE(copy.id(), id);
        QCOMPARE(age(), !kIsWindows);
        QVERIFY2(Keeper::isHeld(copy.library, id), "A copy that runs on this computer keeps its lock.");
    }

    void anEmptyLockHoldsNothing() {
        QString id;
        {
            Copy copy;
            copy.game.step();
            id = copy.id();
        }
        test::writeBytes(dataFolder() + "/open/" + id + ".lock", "");
        QCOMPARE(Copy().id(), id);
    }

    void aDamagedPageAboveTheRowsLosesNothing_data() {
        QTest::addColumn<QString>("tree");
        for (const char* tree : {"games_by_time", "sqlite_autoindex_texts_1", "games", "texts", "results", "header"}) {
            QTest::newRow(tree) << tree;
        }
    }

    void aDamagedPageAboveTheRowsLosesNothing() {
        QFETCH(QString, tree);
        fill(dataFolder(), 300);
        const QStringList tables{"people", "names",  "identities", "results", "attempts",
                                 "things", "bodies", "versions",   "memos"};
        std::optional<Library> sound(dataFolder());
        const QStringList before = rowsIn(*sound, tables);
        const QString text = sound->games().text("1000002a");
        if (kIsWindows) {
            // It would keep the file from being replaced.
            sound.reset();
        }
        const QByteArray bytes = withPage(test::readBytes(libraryFile()), tree == u"header" ? 0 : rootOf(tree));
        test::writeBytes(libraryFile(), bytes);
        test::writeBytes(libraryFile() + ".damaged-1", "an earlier one");

        Library library(dataFolder());
        QCOMPARE(library.games().list({}).size(), 300);
        QCOMPARE(library.games().text("1000002a"), text);
        QCOMPARE(rowsIn(library, tables), before);
        const QStringList notices = library.database().takeNotices();
        QVERIFY(notices.size() == 1 && notices.first().contains("damaged-2"));
        QCOMPARE(notices.first().contains("Nothing is missing"), tree != u"header");
        QCOMPARE(test::readBytes(libraryFile() + ".damaged-2"), bytes);
    }

    void withABackupAnyPageMayGo() {
        fill(dataFolder(), 40);
        QVERIFY(!backUpDaily(m_home->library()));
        const QStringList tables{"people", "texts", "results", "attempts", "things", "bodies"};
        const QStringList before = rowsIn(m_home->library(), tables);
        const QByteArray sound = test::readBytes(libraryFile());
        for (qsizetype page = 0; page < sound.size() / kPage; ++page) {
            test::writeBytes(libraryFile(), withPage(sound, page));
            Library library(dataFolder());
            QVERIFY(library.database().snapshot().ok());
            QCOMPARE(rowsIn(library, tables), before);
            QCOMPARE(library.games().list({}).size(), 40);
            QVERIFY(!library.database().takeNotices().join(u' ').contains("Missing"));
        }
    }

    void theMessageCountsWhatIsMissingAndWhatWasDeletedStaysSo() {
        fill(dataFolder(), 100);
        QString latest;
        {
            Copy copy;
            QVERIFY(!backUpDaily(copy.library));
            copy.library.games().setDeleted({"10000063"}, true);
            copy.library.games().purge({"10000063"});
            copy.loseAGame("Kim");
            latest = copy.id();
            copy.library.things().add({"list", "Since then"}, QString("since\n").repeated(3000));
        }
        wipe(libraryFile(), pageWith("id: " + latest.toLatin1()));
        wipe(libraryFile(), pageWith(QByteArray("since\n").repeated(600)));
        Copy copy;
        QVERIFY(copy.library.database().snapshot().ok());
        const QString notice = copy.notices();
        QVERIFY2(notice.contains("Missing: games (1), lists, decks, cards and runs (1). Among them: Since then."),
                 qPrintable(notice));
        QVERIFY2(notice.contains("From the backup"), qPrintable(notice));
        QCOMPARE(copy.captions().size(), 99);
    }

    void aGameWhoseRowIsGoneIsListedFromItsText() {
        fill(dataFolder(), 3);
        wipe(libraryFile(), rootOf("games"));
        wipe(libraryFile(), rootOf("people"));
        wipe(libraryFile(), rootOf("things"));
        Copy copy;
        QCOMPARE(copy.captions(), (QStringList{"from 2", "from 1", "from 0"}));
        QCOMPARE(copy.captions({.person = copy.library.people().all().last().id}), QStringList{"from 1"});
        QCOMPARE(copy.library.people().all().last().name, "Lee");
        QCOMPARE(copy.library.things().read(copy.library.things().all("run")->value(0).id)->value().body, "short");
    }

    void aDamagedLibraryOfTheSecondReleaseIsRepairedToo() {
        test::copySampleFolder("common/second-release/data", dataFolder());
        wipe(libraryFile(), 0);
        Library library(dataFolder());
        QCOMPARE(library.games().list({}).size(), 13);
        QCOMPARE(library.people().current().name, "Ann");
        QCOMPARE(library.attempts().all(2, "connect4/puzzle").size(), 1);
    }

    void damageOnAFullDiskIsRepairedInMemoryFirst() {
        fill(dataFolder(), 30);
        wipe(libraryFile(), rootOf("games_by_time"));
        std::optional<test::FullDisk> full(std::in_place);
        Copy copy;
        copy.loseAGame("Kim");
        QCOMPARE(copy.captions().size(), 31);
        full.reset();
        QVERIFY(copy.library.database().flush() && copy.notices().contains("Nothing is missing"));
        QCOMPARE(Copy().captions().size(), 31);
        QCOMPARE(QDir(dataFolder()).entryList({"*damaged*"}).size(), 1);
    }

    void aLibraryThatIsGoneComesBackFromTheLastSoundBackup() {
        fill(dataFolder(), 5);
        for (int day = 0; day < 2; ++day) {
            Library library(dataFolder(), [day] { return QDateTime::currentDateTimeUtc().addDays(day); });
            QVERIFY(!backUpDaily(library));
        }
        test::writeBytes(dailyBackups(dataFolder()).first().path, "Parlour backup 2\n");
        QVERIFY(QFile::remove(libraryFile()));
        Copy copy;
        QCOMPARE(copy.captions().size(), 5);
        QVERIFY(copy.notices().contains("was missing"));
    }

    void rubbishIsSetAside() {
        test::writeBytes(libraryFile(), QByteArray(10'000, 'x'));
        Copy().game.step(2);
        QCOMPARE(Copy().game.count(), 2);
        QCOMPARE(test::readBytes(libraryFile() + ".damaged-1"), QByteArray(10'000, 'x'));
    }

    void aNewerLibraryIsLeftAlone() {
        Copy().library.database().write({{"PRAGMA user_version = 99"}});
        const QByteArray bytes = test::readBytes(libraryFile());
        {
            Copy copy;
            copy.game.step();
            QVERIFY(copy.library.database().trouble().contains("newer version"));
            QCOMPARE(copy.captions().size(), 1);
            QVERIFY(!copy.library.database().flush());
            QVERIFY(exportBackup(copy.library, m_home->path("all")));
            QVERIFY(!exportBackup(copy.library, m_home->path("part"), {.acceptsPart = true}));
        }
        QCOMPARE(test::readBytes(libraryFile()), bytes);
        Library other(m_home->path("other"));
        QCOMPARE(importBackup(other, m_home->path("part"), test::countingRecord)->games, 1);
    }
};

QTEST_GUILESS_MAIN(TestLibraryDisks)
#include "test_library_disks.moc"
