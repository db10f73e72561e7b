#include "formats/hangman/class_list.h"
#include "library/backup/backup.h"
#include "library/profile.h"
#include "library/pupils.h"
#include "library/schedules.h"
#include "models/hangman/activities/round_play.h"
#include "models/hangman/school/classroom.h"
#include "models/hangman/school/spelling_check.h"
#include "support/samples.h"
#include "support/widgets/window_driver.h"
#include "widgets/hangman/cover.h"
#include "widgets/hangman/school/check_view.h"
#include "widgets/hangman/school/worksheet.h"
#include "widgets/hangman/table_driver.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>
#include <QTest>

using namespace parlour;
using namespace parlour::hangman;
using test::child;
using test::kPatience;

/// A teacher's way from a class list to the grid, a round and a sheet.
class TestHangmanClass : public QObject, test::TableDriver {
    Q_OBJECT

    Library& library() const { return model().profile().library(); }
    QTableView& grid() const { return *child<QTableView>(*m_window, "marks"); }
    const Markbook& book() const { return model().uppermost<Classroom>()->markbook(); }
    const SpellingCheck& check() const { return *model().uppermost<SpellingCheck>(); }

    void waitForMarks() const {
        QTRY_VERIFY_WITH_TIMEOUT(model().uppermost<Classroom>() != nullptr && book().list(), kPatience);
    }

    void openClass() {
        openList("because\nfriend\nisland");
        test::use(*m_window, "actionClass");
        child<QPlainTextEdit>(*m_window, "classText")->setPlainText("Name\n1. Mia\n2. =Ben\n3. Zoë");
        push("addPupils");
        waitForMarks();
    }

    void clickCell(int row, int column) const {
        QTest::mouseClick(grid().viewport(), Qt::LeftButton, {},
                          grid().visualRect(grid().model()->index(row, column)).center());
    }

    QString row(int pupil) const { return book().table().at(pupil + 1).join(u'|'); }

    /// Types each word rightly, but for those that `slips` has another text for.
    void takeTurn(const char* name, const QHash<QString, QString>& slips = {}) const {
        push(name);
        for (int count = 0; count < 3 && check().asked(); ++count) {
            const QString word = check().asked()->word.written();
            type(slips.value(word, word));
            hit(Qt::Key_Return);
            QVERIFY(check().answer());
            hit(Qt::Key_Return);
        }
        QVERIFY(!check().asked());
    }

    static QList<Worksheet::Page> pagesOf(const QStringList& words, Worksheet::Kind kind, bool hasAnswers) {
        ListFile file;
        Worksheet::Copy copy{{}};
        for (const QString& word : words) {
            copy.entries.push_back(file.entries.size());
            file.entries.add(word, {});
        }
        return Worksheet(WordList::from(file, {"en", {}}).value().value, {copy}, "Week 3", kind, hasAnswers)
            .pages({595, 842});
    }

    static QStringList textsOn(const Worksheet::Page& page) {
        QStringList texts;
        for (const Worksheet::Mark& mark : page) {
            texts << mark.text;
        }
        return texts;
    }

private slots:
    void init() { openHome(); }
    void cleanup() { closeHome(); }

    void readsClassListsAsTheyArePasted() {
        const QList<std::pair<QString, QString>> lists{
            {"Mia\r\n\r\n Ben \r\nmia\r\n", "Mia|Ben|mia 2"},
            {"Class 4b:\n1. Mia Berg\n2) Ben O'Neil\n• Zoë\n4 Li", "Mia Berg|Ben O'Neil|Zoë|Li"},
            {"Mia, Ben, Zoë", "Mia|Ben|Zoë"},
            {"Berg, Mia\nKaya, Ben", "Berg Mia|Kaya Ben"},
            {"Name\nBerg, Mia\nKaya, Ben", "Berg Mia|Kaya Ben"},
            {"Name,Guardian\nMia,Ada Berg\nBen,Can Kaya", "Mia|Ben"},
            {"Register\nNo.\tSurname\tFirst name\tE-mail\n1\tBerg\tMia\tm@example.org\n2\tKaya\tBen\t",
             "Mia Berg|Ben Kaya"},
            {"1\tMia Berg\tF\t4b\n2\tBen Kaya\tM\t4b\n3\tLi Wu\tF\t4b", "Mia Berg|Ben Kaya|Li Wu"},
            {"Nachname;Vorname;Geboren\nBerg;Mia;1.2.2017", "Mia Berg"},
            {"\"Berg, Mia\" <m@example.org>; Ben Kaya <b@example.org>", "Berg Mia|Ben Kaya"},
            {"李\n王", "李|王"},
            {"\n12\n,,\n", ""}};
        for (const auto& [text, names] : lists) {
            QCOMPARE(namesInClassList(text).join(u'|'), names);
        }
    }

    void pupilsStandApartFromTheFamily() {
        library().people().rename(kFirstPerson, "Mia");
        openClass();
        QCOMPARE(book().pupilCount(), 3);
        QCOMPARE(library().people().all().size(), 1);
        QCOMPARE(library().people().find(Participant::person("Mia"))->id, kFirstPerson);
        QVERIFY(!library().people().find(Participant::person("Zoë")));

        test::use(*m_window, "actionAddPupils");
        child<QPlainTextEdit>(*m_window, "classText")->setPlainText("mia\nTom & Tamsin Featherstonehaugh-Lee");
        push("addPupils");
        waitForMarks();
        QCOMPARE(book().pupilCount(), 4);
        clickBanner(0);
        QCOMPARE(child<QPushButton>(*m_window, "pupil4")->text(), "Tom && Tamsin\nFeatherstonehaug…");
        clickBanner(0);
        waitForMarks();
        clickCell(0, 0);
        test::pressInNextDialog(QMessageBox::Yes);
        test::use(*m_window, "actionRemovePupil");
        QCOMPARE(book().pupils().first().name, "=Ben");
        test::pressInNextDialog(QMessageBox::Yes);
        test::use(*m_window, "actionRemoveClass");
        QVERIFY(model().showsGame());
        QVERIFY(Pupils(library()).all()->isEmpty());
        QCOMPARE(library().people().current().name, "Mia");
    }

    void aRestoredPupilIsNotTheFamilysNamesake() {
        Library school(m_home->path("school"));
        Pupils(school).add("4b", {"Mia"});
        school.attempts().add(Pupils(school).all()->first().id, "words", {"ISLAND"});
        QVERIFY(!exportBackup(school, m_home->path("school.parlour")));
        library().people().rename(kFirstPerson, "Mia");
        QVERIFY(importBackup(library(), m_home->path("school.parlour"), {}).ok());
        const Pupil pupil = Pupils(library()).of("4b")->at(0);
        QCOMPARE(pupil.name, "Mia");
        QCOMPARE(library().attempts().all(pupil.id, "words").size(), 1);
        QCOMPARE(library().people().find(Participant::person("Mia"))->id, kFirstPerson);
        QVERIFY(library().attempts().all(kFirstPerson, "words").isEmpty());
    }

    void pupilsTakeTurnsAndTheGridShowsWhoNeedsWhat() {
        openClass();
        clickBanner(0);
        takeTurn("pupil1", {{"because", "becuase"}, {"island", "iland"}});
        QCOMPARE(status().detail, "Thank you, Mia.");
        takeTurn("pupil2", {{"island", "eyeland"}});
        takeTurn("pupil1", {{"island", "ilend"}}); // Only her wrong words come again.
        clickBanner(0);
        openWindow();
        waitForMarks();
        QCOMPARE(row(0), "Mia|1|2|shaky: becuase|right|wrong: ilend");
        QCOMPARE(row(2), "Zoë|0|0|||");
        QCOMPARE(status().detail, "Hardest: island, because");
        QCOMPARE(grid().model()->index(1, 3).data(Qt::AccessibleTextRole), "=Ben, island, wrong, typed “eyeland”");

        const QString kind = wordAttemptsOf(book().list()->id());
        const auto schedules =
            schedulesOf(library().attempts().all(book().pupils()[1].id, kind), dayOf(library().now()));
        QVERIFY(schedules["ISLAND"].dueDay < schedules["FRIEND"].dueDay);
        QVERIFY(library().attempts().all(kFirstPerson, kind).isEmpty());

        test::chooseFileInNextDialog(m_home->path("marks.csv"));
        test::use(*m_window, "actionExport");
        const QByteArray csv = test::readBytes(m_home->path("marks.csv")).replace('"', "");
        QVERIFY2(csv.contains("Pupil,Right,Weak,because,friend,island") &&
                     csv.contains("'=Ben,2,1,right,right,wrong: eyeland") && csv.contains("Weak pupils,,,1,0,2"),
                 csv);
    }

    void wordsThatTheTeacherReadsAreNotShown() {
        openClass();
        clickBanner(0);
        const auto onCard = [this] { return child<QLabel>(*m_window->findChild<CheckView*>(), "cardWord")->text(); };
        QTRY_VERIFY(child<QLabel>(*m_window, "shownNote")->isVisible());
        push("pupil1");
        QCOMPARE(onCard(), check().asked()->word.written());
        clickBanner(2);
        child<QCheckBox>(*m_window, "dictated")->click();
        QVERIFY(!child<QLabel>(*m_window, "shownNote")->isVisible());
        for (const QString& asked : QStringList{"Mia: word 1 of 3 because", "Mia: word 2 of 3 friend"}) {
            push("pupil1");
            QCOMPARE(status().headline + u' ' + check().asked()->word.written(), asked);
            QCOMPARE(onCard(), "&nbsp;");
            clickBanner(1);
            clickBanner(1);
        }
    }

    void aPaperTestIsTickedInAndCorrected() {
        openClass();
        clickBanner(1);
        clickCell(0, 1);
        clickCell(1, 0);
        clickCell(2, 2);
        QCOMPARE(row(0), "Mia|2|1|wrong|right|right");
        QCOMPARE(row(1), "=Ben|3|0|right|right|right");
        clickCell(2, 0);
        QCOMPARE(row(2), "Zoë|0|0|||");
        clickCell(0, 3);
        clickCell(0, 1);
        QCOMPARE(row(0), "Mia|2|1|right|right|wrong");
        QCOMPARE(library().attempts().all(book().pupils().first().id, wordAttemptsOf(book().list()->id())).size(), 3);
        clickBanner(0);
        clickCell(1, 1);
        QCOMPARE(book().weakWords(), QList{2});

        clickBanner(0);
        push("onlyNeeded");
        QVERIFY(!check().isDone(0) && check().isDone(1));
        push("pupil1");
        QCOMPARE(status().headline, "Mia: word 1 of 1");
        type("island");
        clickBanner(0);
        QCOMPARE(status().detail, "That was the last: 1 of 1 right.");
    }

    void theHeadOfAShortWordHasRoomForItsWeakPupils() {
        openClass();
        test::writeBytes(m_home->path("short.txt"), "ox\n");
        QVERIFY(m_window->files().openFile(m_home->path("short.txt")));
        QTRY_COMPARE_WITH_TIMEOUT(book().wordCount(), 1, kPatience);
        clickBanner(1);
        clickCell(0, 1);
        clickBanner(0);
        QVERIFY(grid().columnWidth(1) >= grid().horizontalHeader()->sectionSizeHint(1));
    }

    void theWeakWordsBecomeASheetAndARound() {
        openClass();
        clickBanner(1);
        clickCell(0, 3);
        clickCell(2, 3);
        clickBanner(0);
        qputenv("LC_ALL", "en_CA.UTF-8");
        push("weakSheet");
        qputenv("LC_ALL", "C.UTF-8");
        QVERIFY(child<QAbstractButton>(*m_window, "sheetCover")->isChecked());
        push("sheetEachOwn");
        test::chooseFileInNextDialog(m_home->path("sheet.pdf"));
        push("sheetPdf");
        const QByteArray pdf = test::readBytes(m_home->path("sheet.pdf"));
        QCOMPARE(pdf.count("/Type /Page\n"), 2);
        QVERIFY(pdf.contains("/MediaBox [0 0 612"));
        push("backButton");
        push("weakRound");
        push("play");
        QCOMPARE(model().uppermost<RoundPlay>()->round().words.size(), 1);
        QCOMPARE(model().game().riddle(), U"ISLAND");
    }

    void eachKindOfSheetHidesWhatItAsksFor() {
        using Kind = Worksheet::Kind;
        QCOMPARE(pagesOf({"ox"}, Kind::Clues, false).size(), 1);
        QVERIFY(textsOn(pagesOf({"ox"}, Kind::Clues, true).at(1)).contains("ox"));
        QVERIFY(textsOn(pagesOf({"zoo", "ant"}, Kind::WordBank, false).first()).contains("ant  ·  zoo"));
        const QStringList scrambled = textsOn(pagesOf({"ox", "go up"}, Kind::Scrambled, false).first());
        QVERIFY(scrambled.contains("X O") && scrambled.contains("O G   /   P U") && !scrambled.contains("O"));
        const auto covered = pagesOf({"ox"}, Kind::LookCoverWrite, true);
        QCOMPARE(covered.size(), 1);
        QCOMPARE(std::ranges::count(covered.first(), Worksheet::Mark::Kind::Rule, &Worksheet::Mark::kind), 3);

        const QStringList ten = QString("one two three four five six seven eight nine ten").split(u' ');
        QCOMPARE(pagesOf(ten, Kind::Scrambled, false).size(), 1);

        QStringList many;
        for (int count = 1; count < 60; ++count) {
            many << QString("spell ").repeated(1 + (count % 16)) + QString(1 + (count / 16), u'x');
        }
        for (const Kind kind : {Kind::WordBank, Kind::Scrambled, Kind::LookCoverWrite}) {
            for (const Worksheet::Page& page : pagesOf(many, kind, true)) {
                QVERIFY(std::ranges::all_of(
                    page, [](const auto& mark) { return QRectF(0, 0, 595, 842).contains(mark.place); }));
            }
        }
    }

    void aComputerThatOnlyPicksTheWordIsNoOpponent() {
        GameHeader header;
        header.seats = {Participant::person("Mia"), Participant::computer(hostLevel({}))};
        QCOMPARE(cover().players(header, {}), "Mia");
        header.seats[kHost].name = hostLevel({.mode = Mode::Devious});
        QCOMPARE(cover().players(header, {}), "Mia vs Computer (Devious)");
    }

    void aLessonIsOneRowThatGoesOn() {
        const auto rows = [this] { return library().games().list({}); };
        const auto result = [&] { return cover().resultOfSeries(library().games().text(rows().first().header.id)); };
        openList("noon\nmoon\nsoon");
        newGame("teamsWay");
        push("teams8");
        push("play");
        QVERIFY(model().guessWord(toText(model().game().riddle())));
        // Teams play each other, whoever has the second seat.
        GameHeader teams;
        teams.seats = {Participant::person("Owls, Foxes"), Participant::computer(hostLevel({.mode = Mode::Devious}))};
        QCOMPARE(cover().players(teams, model().saveText()), "Owls, Foxes");
        QVERIFY(cover().players(teams, {}).startsWith("Owls, Foxes vs Computer"));
        clickBanner(0);
        openWindow();
        test::use(*m_window, "actionNext");
        clickBanner(0);
        test::pressInNextDialog(QMessageBox::Yes);
        newGame("playComputer");
        QCOMPARE(rows().size(), 1);
        QCOMPARE(result(), "Word 2 of 3");

        QVERIFY(m_window->openKept(rows().first().header.id));
        clickBanner(0);
        QTRY_VERIFY_WITH_TIMEOUT(model().takesGuesses(), kPatience);
        test::use(*m_window, "actionNext");
        clickBanner(0);
        QCOMPARE(rows().size(), 1);
        QCOMPARE(result(), "Owls won");
        QVERIFY(rows().first().caption.startsWith("Owls 7, Foxes 0, Bears 0"));
        QVERIFY(child<QWidget>(*m_window, "podium")->isVisible());
        QVERIFY(child<QWidget>(*m_window, "podium")
                    ->accessibleName()
                    .startsWith("Place 1: Owls, 7 point(s). Place 2: Foxes"));
    }

    void aSavedLessonOpensAtItsFinish() {
        QVERIFY(m_window->files().openFile(test::samplePath("hangman/lesson-3.hangman")));
        QCOMPARE(status().headline, "The winner: Owls!");
        QCOMPARE(status().detail, "1 of 3 word(s) found");
    }
};

QTEST_MAIN(TestHangmanClass)
#include "test_hangman_class.moc"
