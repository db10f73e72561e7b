#include "library/backup/backup.h"
#include "library/release/migrations.h"
#include "models/hangman/dealing.h"
#include "models/hangman/ladder/practice.h"
#include "models/hangman/lists/list_import.h"
#include "models/hangman/openings.h"
#include "models/hangman/today.h"
#include "support/samples.h"
#include "support/scratch_home.h"

#include <QDir>
#include <QTest>

using namespace parlour;
using namespace parlour::hangman;

namespace {

/// From "word=clue|word".
ListFile fileOf(const QString& words) {
    ListFile file;
    for (const QString& entry : words.split(u'|', Qt::SkipEmptyParts)) {
        file.entries.add(entry.section(u'=', 0, 0), entry.section(u'=', 1));
    }
    file.showsAsides = true;
    return file;
}

QString textOf(const Entries& entries) {
    QStringList words;
    for (int index = 0; index < entries.size(); ++index) {
        const QString clue = entries.clue(index).toString();
        words << entries.word(index).toString() + (clue.isEmpty() ? clue : '=' + clue);
    }
    return words.join(u'|');
}

} // namespace

class TestHangmanOwnLists : public QObject {
    Q_OBJECT

private slots:
    void init() { m_home.emplace(); }

    void aCorrectedWordKeepsItsId_data() {
        QTest::addColumn<QStringList>("versions");
        QTest::addColumn<QString>("ids");
        const auto row = [](const char* name, const QStringList& versions, const QString& ids) {
            QTest::newRow(name) << versions << ids;
        };
        row("a letter", {"cat|rabit", "rabbit|cat"}, "RABIT CAT");
        row("swapped letters", {"cat|feild", "cat|field"}, "CAT FEILD");
        row("twice", {"cat|nesesary", "cat|necesary", "cat|necessary"}, "CAT NESESARY");
        row("every accent", {"ecole|eleve", "école|élève"}, "ECOLE ELEVE");
        row("the article", {"der Katze=cat", "die Katze=cat"}, "KATZE");
        row("another word", {"cat|dog", "cat|elephant"}, "CAT ELEPHANT");
        row("another meaning", {"cat|light=not dark", "cat|night=not day"}, "CAT NIGHT");
        row("next week's words", {"light|table|chair|door", "night|river|apple|stone"}, "NIGHT RIVER APPLE STONE");
        row("one clue in a new list", {"rabit=hops|table|chair|door", "rabbit=hops|river"}, "RABIT RIVER");
        row("the typo is a word too", {"cat|form", "cat|from", "cat|from|form"}, "CAT FORM FORM#2");
        row("one riddle twice", {"der See|die See", "die See|der See"}, "SEE#2 SEE");
    }

    void aCorrectedWordKeepsItsId() {
        QFETCH(QStringList, versions);
        KeptList list;
        for (const QString& version : versions) {
            list = ListBody::from(ListBody{list.revisedTo(fileOf(version))}.text())->list;
        }
        QTEST(list.allIds().join(u' '), "ids");
    }

    void theStoredFormLosesNothing() {
        ListFile file{{}, "de", {}, true};
        file.entries.add(u"# a \"b\"\tc", u"d\fe\nf", u"topic", ReadingLevel::Hard);
        file.entries.add({}, u"only a clue");
        file.entries.add(u"word", {});
        const ListBody body{{file, {{"word", "WROD"}}}, KeptList()};
        const auto read = ListBody::from(body.text());
        QVERIFY(read->list == body.list && read->origin == body.origin);
        QVERIFY(ListBody::from(body.text().replace("\"version\":1", "\"version\":2")).error().newerVersion);
    }

    void twoCopiesEditsBothSurvive_data() {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("merged");
        QTest::newRow("additions") << "cat|rabit|ox" << "cat|rabit|yak" << "cat|rabit|yak|ox";
        QTest::newRow("word and clue") << "cat|rabbit" << "cat|rabit=hops" << "cat|rabbit=hops";
        QTest::newRow("two clues") << "cat=purrs|rabit" << "cat=mews|rabit" << "cat=mews / purrs|rabit";
        QTest::newRow("two spellings") << "cat|rabbit" << "cat|rabid" << "cat|rabid|rabbit";
        QTest::newRow("a removal") << "rabit" << "cat|rabit|ox" << "rabit|ox";
        QTest::newRow("removed and changed") << "rabit" << "cat=purrs|rabit" << "cat=purrs|rabit";
    }

    void twoCopiesEditsBothSurvive() {
        QFETCH(QString, first);
        QFETCH(QString, second);
        const OwnList list = OwnLists(library()).add(fileOf("cat|rabit"));
        Library other(dataFolder());
        QVERIFY(OwnLists(other).revise(list.thing.id, list.body.list, fileOf(first)).ok());
        QVERIFY(OwnLists(library()).revise(list.thing.id, list.body.list, fileOf(second)).ok());
        QTEST(wordsOf(list.thing.id), "merged");
        QCOMPARE(ListLibrary(library()).userLists().size(), 1);
    }

    void aListFollowsItsFileAndKeepsPracticeAndDealing() {
        const QString path = write("pets.txt", "cat\nrabit\nyak\n");
        const QString id = open(path);
        play(id, 0);
        play(id, 1);
        write("pets.txt", "yak\ncat\nrabbit\n");
        QCOMPARE(seenIn(id), "cat rabbit");
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const Dealt dealt = storedDealt(library(), id, ReadingLevel::Any);
            QCOMPARE(dealWords(*load(id), {}, dealt, {}, seed).first().written(), "yak");
        }
        play(id, 2);
        QCOMPARE(Profile(library()).attempts(wordAttemptsOf(id)).last().item, "RABIT");
    }

    void aMovedRenamedOrExportedFileIsTheSameList() {
        const QString id = open(write("pets.txt", "cat\nrabit\nyak\n"));
        play(id, 1);
        QVERIFY(QFile::rename(m_home->path("pets.txt"), m_home->path("animals.txt")));
        QCOMPARE(wordsOf(id), "cat|rabit|yak");
        QCOMPARE(open(m_home->path("animals.txt")), id);
        QCOMPARE(ListLibrary(library()).titleOf(id), "animals");

        QVERIFY(QFile::remove(m_home->path("animals.txt")) && QDir().mkdir(m_home->path("school")));
        QCOMPARE(open(write("school/animals.txt", "cat\nrabbit\nyak\n")), id);
        QCOMPARE(seenIn(id), "rabbit");
        QVERIFY(open(write("animals.txt", "cod\neel\n")) != id);

        const QString made = OwnLists(library()).add(fileOf("ox|hen")).thing.id;
        QVERIFY(!OwnLists(library()).exportTo(made, m_home->path("copy.txt")));
        QCOMPARE(open(m_home->path("copy.txt")), made);
    }

    void aListThatIsCorrectedOnAnotherComputerKeepsItsPractice() {
        const QString id = open(write("pets.txt", "cat\nrabit\n"));
        play(id, 1);
        const QString carried = m_home->path("pets.parlour");
        QVERIFY(!OwnLists(library()).exportTo(id, carried));
        Library other(m_home->path("other"));
        QVERIFY(importBackup(other, carried, {}).ok());
        QVERIFY(OwnLists(other).revise(id, OwnLists(other).read(id)->body.list, fileOf("cat|rabbit")).ok());
        QVERIFY(!OwnLists(other).exportTo(id, carried));
        QVERIFY(importBackup(library(), carried, {}).ok());
        QCOMPARE(seenIn(id), "rabbit");
        QCOMPARE(ListLibrary(library()).userLists().size(), 1);
    }

    void anEditHereAndOneInTheFileBothSurvive() {
        const QString id = open(write("pets.txt", "cat\nyak\n"));
        const KeptList base = OwnLists(library()).read(id)->body.list;
        QVERIFY(OwnLists(library()).revise(id, base, fileOf("cat=purrs|yak|hen")).ok());
        QCOMPARE(test::readBytes(m_home->path("pets.txt")), "cat\nyak\n");
        write("pets.txt", "cat\nox\ngoat\n");
        QCOMPARE(wordsOf(id), "cat=purrs|ox|goat|hen");
    }

    void aFileThatGoesBadLosesNothing() {
        const QString id = open(write("pets.txt", "cat\nyak\n"));
        for (const QByteArray& bytes : {QByteArray(), QByteArray("%PDF-1.4")}) {
            write("pets.txt", bytes);
            QVERIFY(ListLibrary(library()).load(id)->notices.value(0).startsWith("pets.txt cannot be read now"));
            QCOMPARE(wordsOf(id), "cat|yak");
        }
        write("pets.txt", "cat\n");
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(OwnLists(library()).follow(id, Progress(stop.get_token()))->value.body.list.file.entries.size(), 2);
        QCOMPARE(wordsOf(id), "cat");
        QCOMPARE(wordsOf(library().things().deleted(kListKind)->value(0).id), "cat|yak");
    }

    void aRemovedListComesBackWithItsFile() {
        const QString id = open(write("pets.txt", "cat\nyak\n"));
        play(id, 0);
        library().things().setDeleted(id, true);
        write("pets.txt", "cat\nyak\nox\n");
        QCOMPARE(wordsOf(id), "cat|yak|ox");
        QVERIFY(today(Profile(library())).isEmpty());
        QCOMPARE(open(m_home->path("pets.txt")), id);
        QCOMPARE(today(Profile(library())).value(0).seen, 1);
    }

    void aBuiltInListThatWasOnlyPlayedAsksOnlyForItsMissedWords() {
        const Profile profile(library());
        const SharedList list = load("parlour:en/animals");
        Practice::note(profile, list->id(), list->wordId(0), Task::Play, Grade::Good);
        Practice::note(profile, list->id(), list->wordId(1), Task::Play, Grade::Again);
        m_home->passDays(30);
        QCOMPARE(today(profile).value(0).words, "1 word(s) due");
        PracticeChoices(profile).practise(list->id(), ReadingLevel::Any);
        PracticeChoices(profile).setNewWordsADay(5);
        QCOMPARE(today(profile).value(0).due, 7);
        PracticeChoices(profile).stop(list->id());
        QVERIFY(today(profile).isEmpty());
    }

    void theListsOfTheSecondReleaseComeThroughAMove() {
        test::copySampleFolder("common/second-release/data", dataFolder());
        migrateOnOpening(library());
        const ListLibrary lists(library());
        const QString week = lists.resolve("/tmp/parlour-sample/data/parlour/hangman-lists/Week 1.txt");
        QCOMPARE(lists.userLists().value(0).id, week);
        QCOMPARE(lists.titleOf(week), "Week 1");
        QCOMPARE(seenIn(week), "candle garden window");
        QCOMPARE(dealWords(*load(week), {}, storedDealt(library(), week, ReadingLevel::Any), {}, 1).first().written(),
                 "apple");
        QCOMPARE(library().database().read({"SELECT 1 FROM results WHERE material = ?", {week}})->size(), 3);

        // Its file was not there at the first start.
        const QString animals =
            open(write("Tiere.csv", test::readBytes(test::samplePath("common/second-release/Tiere.csv"))));
        QCOMPARE(animals, lists.resolve("/tmp/parlour-sample/documents/Tiere.csv"));
        QCOMPARE(seenIn(animals), "der Hund die Katze");

        QVERIFY(QDir(dataFolder() + "/hangman-lists").removeRecursively() && library().database().flush());
        QVERIFY(QDir().rename(dataFolder(), m_home->path("moved")));
        Library moved(m_home->path("moved"));
        migrateOnOpening(moved);
        QStringList practised;
        for (const PracticeItem& item : today(Profile(moved))) {
            practised << QStringLiteral("%1 %2").arg(item.name).arg(item.seen);
        }
        practised.sort();
        QCOMPARE(practised, QStringList({"Tiere 2", "Week 1 3", "parlour:en 1"}));
    }

    void oldListsAreTakenInWhereverTheyWere() {
        const QString outside = write("words.csv", "school;die Schule\n");
        Recipe swapped{.wordColumn = 1, .clueColumn = 0};
        library().memos("hangman/lists").setObject(outside, {{"name", "Mine"}, {"recipe", swapped.toJson()}});
        QVERIFY(QDir().mkpath(dataFolder() + "/hangman-lists"));
        test::writeBytes(dataFolder() + "/hangman-lists/Forgotten.txt", "# Parlour word list 1\nox\n");
        const Profile profile(library());
        profile.addAttempt(wordAttemptsOf("/home/old/.local/share/kvtml/de/tiere.kvtml"), {"HUND", true});
        migrateOnOpening(library());

        const ListInfo mine = ListLibrary(library()).userLists().value(0);
        QCOMPARE(mine.title, "Mine");
        QVERIFY(QFile::remove(outside));
        QCOMPARE(wordsOf(mine.id), "die Schule=school");
        QCOMPARE(wordsOf(library().things().deleted(kListKind)->value(0).id), "ox");
        QCOMPARE(profile.attempts(wordAttemptsOf("khangman:de/tiere.kvtml")).size(), 1);
    }

private:
    Library& library() const { return m_home->library(); }
    SharedList load(const QString& id) const { return ListLibrary(library()).load(id).value().value; }
    QString wordsOf(const QString& id) const { return textOf(load(id)->words().entries); }

    QString write(const QString& name, const QByteArray& bytes) const {
        test::writeBytes(m_home->path(name), bytes);
        return m_home->path(name);
    }

    QString open(const QString& path) const {
        const auto import = ListImport::fromFile(path, ListLibrary(library()).noteOn(path), {});
        return import->accept(library(), {})->value->id();
    }

    /// By way of a saved game, as after a restart.
    void play(const QString& id, int entry) const {
        const SharedList list = load(id);
        const Record dealt = Openings({.list = id}, list->words().spec).withWord(wordOf(*list, entry)).value();
        const Record record = Rules::read(dealt.text())->value;
        noteDealt(library(), record);
        Practice::note(Profile(library()), record);
    }

    QString seenIn(const QString& id) const {
        const SharedList list = load(id);
        const auto practice = Practice::of(library(), Profile(library()).id(), *list, ReadingLevel::Any);
        QStringList words;
        for (const Practice::SeenWord& word : practice->seen()) {
            words << list->words().entries.word(word.entry).toString();
        }
        words.sort();
        return words.join(u' ');
    }

    std::optional<test::ScratchHome> m_home;
};

QTEST_GUILESS_MAIN(TestHangmanOwnLists)
#include "test_hangman_own_lists.moc"
