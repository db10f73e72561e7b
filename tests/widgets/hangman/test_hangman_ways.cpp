#include "language/common/literals.h"
#include "library/library.h"
#include "library/release/migrations.h"
#include "support/samples.h"
#include "support/scratch_home.h"
#include "support/widgets/listener.h"
#include "support/widgets/window_driver.h"
#include "widgets/common/notice_bar.h"
#include "widgets/hangman/school/worksheet.h"
#include "widgets/hangman/table_driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>
#include <QTest>
#include <QTreeWidget>

using namespace parlour;
using namespace parlour::hangman;
using test::child;
using test::kPatience;
using test::press;

/// Each way to play, through the window.
class TestHangmanWays : public QObject, test::TableDriver {
    Q_OBJECT

    QString riddle() const { return toText(model().game().riddle()); }
    QString score() const { return child<QWidget>(*m_window, "score")->accessibleName(); }

    static bool isHeard(const QString& words) {
        QStringList heard;
        return QTest::qWaitFor([&] { return (heard += test::Listener::take()).join(u' ').contains(words); }, kPatience);
    }

    void answerComputer(const QString& word) {
        QTRY_VERIFY_WITH_TIMEOUT(model().question(), kPatience);
        for (int place = 0; place < word.size(); ++place) {
            if (word[place].unicode() == model().question()) {
                test::click(places()[place]);
            }
        }
        clickBanner(model().marks().empty() ? 1 : 0);
    }

    void findEveryWord() {
        for (int word = 0; word < kLongestRound && model().showsTable(); ++word) {
            type(riddle());
            clickBanner(0);
        }
    }

private slots:
    void init() { openHome(); }
    void cleanup() { closeHome(); }

    void aRoundEndsWithItsMissedWords() {
        QVERIFY(!child<QWidget>(*m_window, "score")->isVisible());
        openList("ox\nbee\nowl");
        QCOMPARE(score(), "Word 1 of 3, Found 0");
        type(riddle());
        hit(Qt::Key_Return);
        QStringList missed{riddle()};
        test::use(*m_window, "actionNext");
        QCOMPARE(std::pair(status().headline, shown()), std::pair(u"Skipped"_s, missed.first()));

        openWindow();
        QCOMPARE(score(), "Word 2 of 3, Found 1");
        clickBanner(0);
        missed << riddle();
        type("acdfgh");
        clickBanner(0);
        QCOMPARE(status().headline, "1 of 3 word(s) found");
        const auto* summary = child<QTreeWidget>(*m_window, "summary");
        QVERIFY(summary->isVisible());
        QCOMPARE(summary->topLevelItem(0)->text(0), missed[0].toLower());
        QCOMPARE(summary->topLevelItem(1)->text(1), "Missed");

        clickBanner(0);
        QCOMPARE(score(), "Word 1 of 2, Found 0");
        QVERIFY(missed.contains(riddle()));
        findEveryWord();
        QCOMPARE(status().tone, Prompt::Tone::Won);
    }

    void newGameFitsASmallWindow() {
        test::library().people().add("Sam");
        test::use(*m_window, "actionNew");
        QCoreApplication::processEvents();
        const auto* more = child<QWidget>(*m_window, "moreButton");
        QCOMPARE(more->visibleRegion().boundingRect(), more->rect());
        QCOMPARE(child<QScrollArea>(*m_window, "scroller")->verticalScrollBar()->maximum(), 0);
    }

    void aRoundIsAsLongAsWasChosen() {
        newGame("playComputer", [](QWidget& page) { child<QComboBox>(page, "manner")->setCurrentIndex(1); });
        QCOMPARE(score(), "Word 1 of 5, Found 0");
        newGame("teamsWay");
        auto* length = child<QComboBox>(*m_window, "roundLength");
        QCOMPARE(length->currentData(), 5);
        length->setCurrentIndex(length->findData(15));
        push("play");
        QCOMPARE(score(), "Word 1 of 15, Owls 0, Foxes 0");
    }

    void aPastedListBecomesALessonForTwoTeams() {
        QApplication::clipboard()->setText("1. noon\n2. moon\n");
        test::onNextDialog([](QDialog& dialog) {
            QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled(),
                                     kPatience);
            press(dialog, QDialogButtonBox::Ok);
        });
        test::use(*m_window, "actionPasteList");
        QTRY_VERIFY_WITH_TIMEOUT(model().leader(), kPatience);
        newGame("teamsWay");
        child<QLineEdit>(*m_window, "team2")->setText("Owls");
        const test::Listener listener;
        push("play");
        QVERIFY(isHeard("Name at least two teams, each differently."));
        QVERIFY(child<QLabel>(*m_window, "pageProblem")->isVisible());
        child<QLineEdit>(*m_window, "team2")->setText("=1+1");
        push("play");
        QVERIFY(status().headline.contains("Owls: pick"));
        type("o");
        QCOMPARE(status().detail, "Yes, O is there. 2 point(s) for Owls.");
        QVERIFY(status().headline.contains("=1+1: pick"));
        type("oz");
        QCOMPARE(model().leader()->prompt().sign, Prompt::Sign::Question);
        QCOMPARE(child<QWidget>(*m_window, "playersButton")->accessibleName(), "Owls vs =1+1");
        QVERIFY(model().guessWord(riddle()));
        QCOMPARE(score(), "Word 1 of 2, Owls 7, =1+1 0");
        clickBanner(0);
        type("o");
        QCOMPARE(score(), "Word 2 of 2, Owls 7, =1+1 2");
        test::use(*m_window, "actionNext");
        clickBanner(0);
        QCOMPARE(status().headline, "The winner: Owls!");
        QVERIFY(test::library().results().latest(kFirstPerson, "hangman", 9).played() == 0);

        QString offered;
        test::onNextDialog([&](QDialog& dialog) {
            offered = child<QLineEdit>(dialog, "fileNameEdit")->text();
            dialog.reject();
        });
        test::use(*m_window, "actionExport");
        QVERIFY2(offered.startsWith("My words results 2"), qPrintable(offered));
        regainFocus();
        test::chooseFileInNextDialog(m_home->path("results.csv"));
        test::use(*m_window, "actionExport");
        const QByteArray csv = test::readBytes(m_home->path("results.csv")).replace('"', "");
        QVERIFY2(csv.contains("Owls,'=1+1") && csv.contains("oon,,Found,1,7,0"), csv);
        test::use(*m_window, "actionPrint");
        push("sheetBank");
        test::chooseFileInNextDialog(m_home->path("sheet.pdf"));
        push("sheetPdf");
        QCOMPARE(test::readBytes(m_home->path("sheet.pdf")).count("/Type /Page\n"), 2);
    }

    void theWorksheetKeepsItsAnswersForTheLastPage() {
        ListFile file;
        std::vector<int> entries;
        for (int index = 0; index < 25; ++index) {
            file.entries.add(u"every cloud has a silver lining", u"A long clue. "_s.repeated(index));
            entries.push_back(index);
        }
        const QRectF paper(0, 0, 595, 842);
        const auto pages = Worksheet(WordList::from(file, {"en", {}}).value().value, {{entries}}, "Sayings",
                                     Worksheet::Kind::Clues, true)
                               .pages(paper.size());
        QVERIFY(pages.size() > 3);
        int boxes = 0;
        int filled = 0;
        for (const Worksheet::Page& page : pages) {
            for (const Worksheet::Mark& mark : page) {
                QVERIFY(paper.contains(mark.place));
                QVERIFY(!mark.text.contains("silver") || &page == &pages.last());
                boxes += mark.kind == Worksheet::Mark::Kind::Box ? 1 : 0;
                filled += mark.kind == Worksheet::Mark::Kind::Box && !mark.text.isEmpty() ? 1 : 0;
            }
        }
        QCOMPARE(std::pair(boxes, filled), std::pair(25 * 26, 13)); // Only the first has no clue.
        QCOMPARE(pages.last().last().text, "every cloud has a silver lining");
    }

    void shortWordsGetLargeBoxes() {
        ListFile file;
        file.entries.add(u"cat", u"It purrs");
        const Worksheet sheet(WordList::from(file, {"en", {}}).value().value, {Worksheet::Copy{{0}}}, "First words",
                              Worksheet::Kind::Clues, true);
        const Worksheet::Page page = sheet.pages({595, 842}).first();
        QCOMPARE(page.first().text, "First words");
        QCOMPARE(page.last().place.size(), QSizeF(44, 44));
    }

    void anotherListAsksBeforeItEndsALesson() {
        openList("noon\nmoon");
        newGame("teamsWay", [](QWidget& page) {
            QCOMPARE(child<QComboBox>(page, "list")->currentIndex(), 0);
            QCOMPARE(child<QSpinBox>(page, "misses")->value(), 6);
        });
        push("play");
        QCOMPARE(model().game().missesAllowed(), 5);
        type("o");
        test::pressInNextDialog(QMessageBox::No);
        QVERIFY(m_window->files().openFile(m_home->path("week %1.txt").arg(m_lists)));
        QTRY_COMPARE_WITH_TIMEOUT(test::unusedAnswers(), 0, kPatience);
        QCOMPARE(score(), "Word 1 of 2, Owls 2, Foxes 0");
        test::pressInNextDialog(QMessageBox::No);
        newGame("playComputer");
        hit(Qt::Key_Escape);
        QCOMPARE(score(), "Word 1 of 2, Owls 2, Foxes 0");
    }

    void aRoundOfTheLastReleaseGoesOn() {
        m_window.reset();
        const QString folder = m_home->path("old");
        Library library(folder);
        const Record record = Openings({.teams = {"Owls", "Foxes"}}, {"en", {}}).withWord({{"", "bee", ""}}).value();
        Record kept = record;
        kept.header.id = "0123456789abcdef";
        const QJsonObject old = storedObject(R"({"state": {"extras": {"summary": false, "round": {"dealt": true,
            "index": 1, "length": 10, "played": [[0, 1, 5, 2]], "practice": false, "stamp": "", "teams": ["Owls", "Foxes"],
            "words": [["", "ox", "", "", ""], ["", "bee", "", "", ""], ["", "owl", "", "", ""]]}}}})");
        library.database().write(
            library.games().keeping(kept, kept.text(), {.waiting = WaitingGame{kept.header.id, kFirstPerson, old}}));
        Library later(folder);
        migrateOnOpening(later);
        Window window(later);
        window.resume();
        QCOMPARE(child<QWidget>(window, "score")->accessibleName(), "Word 2 of 3, Owls 5, Foxes 2");
        QCOMPARE(window.statusBanner().prompt().headline, "Foxes: pick a letter");
    }

    void aWindowThatOpensTellsOfItsWord() {
        openList("otter");
        type("z");
        const test::Listener listener;
        openWindow();
        QVERIFY(isHeard("5 letter(s)"));
    }

    void undoAndRedoSayTheWord() {
        openList("otter");
        type("ot");
        const test::Listener listener;
        test::use(*m_window, "actionUndo");
        QVERIFY(isHeard("The word: O, 4 blanks."));
        test::use(*m_window, "actionRedo");
        QVERIFY(isHeard("The word: O, T, T, 2 blanks."));
    }

    void twoPlayersSwapRoles() {
        test::library().people().rename(kFirstPerson, "Kim");
        test::library().people().add("Sam");
        newGame("playTwo", [](QWidget& page) {
            child<QComboBox>(page, "otherPlayer")->setCurrentText("Sam");
            child<QSpinBox>(page, "misses")->setValue(3);
        });
        auto* secret = child<QLineEdit>(*m_window, "secret");
        QCOMPARE(status().headline, "Sam: think of a word");
        QVERIFY(secret->hasFocus() && secret->echoMode() == QLineEdit::Password && !key(u'A')->isVisible());
        const test::Listener listener;
        hit(Qt::Key_Return);
        QVERIFY(label("secretProblem").contains("no letter"));
        QVERIFY(isHeard(label("secretProblem")));
        type("x-ray");
        hit(Qt::Key_Return);
        QCOMPARE(shown(), "_-___");
        type("r5 bcd");
        QCOMPARE(status().headline, "Sam wins this word");
        QCOMPARE(places()[0]->look(), Tile::Look::Revealed);

        hit(Qt::Key_Return);
        QCOMPARE(status().headline, "Kim: think of a word");
        QVERIFY(secret->hasFocus() && secret->text().isEmpty() && !secret->isUndoAvailable());
        type("ox");
        hit(Qt::Key_Return);
        type("ox");
        QCOMPARE(status().headline, "Sam found it!");
        QTRY_COMPARE(child<QWidget>(*m_window, "playersButton")->accessibleName(), "Kim vs Sam");
    }

    void twoPlayersNeedNoNames() {
        newGame("playTwo");
        QCOMPARE(status().headline, "Player 1: think of a word");
        for (const char* total : {"Player 1 0, Player 2 1", "Player 1 1, Player 2 1"}) {
            type("ox");
            hit(Qt::Key_Return);
            openWindow();
            type("ox");
            QCOMPARE(score(), total);
            hit(Qt::Key_Return);
        }
        hit(Qt::Key_Escape);
        QCOMPARE(status().headline, "Player 1 found it!");
        QCOMPARE(test::library().people().all().size(), 1);
        QCOMPARE(test::library().results().latest(kFirstPerson, "hangman", 9).played(), 0);
    }

    void aRoundWaitsBehindASecretThatIsNeverTyped() {
        openList("ox\nbee");
        newGame("playTwo");
        hit(Qt::Key_Escape);
        QCOMPARE(score(), "Word 1 of 2, Found 0");
    }

    void theComputerGuessesMyWord() {
        newGame("guesserWay");
        hit(Qt::Key_Return);
        QVERIFY(label("pageProblem").startsWith("Say how many"));
        type("5 4");
        hit(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(model().question(), kPatience);
        clickBanner(0);
        QVERIFY(status().detail.startsWith("First mark every place"));
        hit(Qt::Key_Space);
        QCOMPARE(model().marks(), std::set{0});
        hit(Qt::Key_Space);
        for (int turn = 0; turn < 26 && !model().match().isOver(); ++turn) {
            answerComputer("POLAR BEAR");
        }
        QCOMPARE(shown(), "POLAR BEAR");
        QCOMPARE(status().headline, "The computer found it");
    }

    void theComputerNoticesWrongAnswers() {
        newGame("guesserWay", [](QWidget& page) { child<QSpinBox>(page, "misses")->setValue(9); });
        push("length11");
        QStringList details;
        for (int turn = 0; turn < 9; ++turn) {
            QTRY_VERIFY_WITH_TIMEOUT(model().question(), kPatience);
            details << status().detail;
            hit(Qt::Key_Return);
        }
        QVERIFY(details.last().startsWith("No known word fits"));
        QCOMPARE(status().tone, Prompt::Tone::Won);
        test::onNextDialog([](QDialog& dialog) {
            static_cast<QInputDialog&>(dialog).setTextValue("hummingbird");
            dialog.accept();
        });
        clickBanner(1);
        QVERIFY(m_window->noticeBar().messages().value(0).startsWith("An answer was wrong"));
        QCOMPARE(shown(), "HUMMINGBIRD");
    }

    void theDeviousHostDodges() {
        openList("bat\ncat\nfat\nhat\nmat\npat\nrat");
        playDevious();
        QVERIFY(label("topic").startsWith("Devious"));
        clickKeys("ATBCFHMP");
        QCOMPARE(status().tone, Prompt::Tone::Lost);
        QCOMPARE(shown(), "RAT");

        Record game = Openings({}, {"en", {}}).devious(U"BAT", "Rhymes");
        for (const auto& [letter, answer] :
             {std::pair(U'B', U"CAT"), std::pair(U'A', U"HAT"), std::pair(U'H', U"RAT")}) {
            QVERIFY(!game.append({Guess{Guess::Kind::Letter, {letter}}}) && !game.append({.answer = answer}));
        }
        QVERIFY(m_window->files().openText(game.text()));
        model().skip();
        QCOMPARE(status().detail, "The answer: RAT\nIt slipped through BAT, HAT.");
    }
};

QTEST_MAIN(TestHangmanWays)
#include "test_hangman_ways.moc"
