#include "language/common/literals.h"
#include "library/library.h"
#include "models/hangman/settings.h"
#include "support/samples.h"
#include "support/scratch_home.h"
#include "support/widgets/stress.h"
#include "support/widgets/window_driver.h"
#include "widgets/common/notice_bar.h"
#include "widgets/hangman/table/scene.h"
#include "widgets/hangman/table_driver.h"

#include <QAccessible>
#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QTest>
#include <QToolBar>

using namespace parlour;
using namespace parlour::hangman;

using test::child;
using test::kPatience;

class TestHangmanWindow : public QObject, test::TableDriver {
    Q_OBJECT

private slots:
    void init() { openHome(); }
    void cleanup() { closeHome(); }

    void playsAWholeGameWithTheMouse() {
        test::chooseFileInNextDialog(test::samplePath("hangman/saved-1.hangman"));
        test::use(*m_window, "actionOpen");
        QCOMPARE(shown(), "_TTE_");
        clickKeys("ZR");
        QCOMPARE(key(u'Z')->look(), Tile::Look::Wrong);
        QCOMPARE(key(u'R')->look(), Tile::Look::Right);

        const QString path = m_home->path("my game.hangman");
        test::chooseFileInNextDialog(path);
        test::use(*m_window, "actionSaveAs");
        QCOMPARE(test::readBytes(path), model().saveText().toUtf8());

        test::use(*m_window, "actionHint");
        QTRY_COMPARE_WITH_TIMEOUT(key(u'O')->look(), Tile::Look::Suggested, kPatience);
        clickKeys("O");
        QCOMPARE(status().tone, Prompt::Tone::Won);
        test::pressInNextDialog(QMessageBox::Discard);
        clickBanner(0);
        QVERIFY(model().takesGuesses() && !model().canUndo());
        QCOMPARE(model().details().word.topic, "Animals");
    }

    void aCancelledHintNeverShows() {
        openList("otter");
        m_window->model().requestHint();
        m_window->model().guess("z");
        QTest::qWait(150);
        QVERIFY(!model().suggestion() && !model().isLookingForHint());
        QCOMPARE(status().detail, "No, there is no Z.");
    }

    void helpComesInSteps() {
        openList("otter\tIt swims");
        test::use(*m_window, "actionHint");
        QCOMPARE(label("clue"), "It swims");
        QVERIFY(!model().suggestion() && model().isAssisted());
        test::use(*m_window, "actionHint");
        QTRY_VERIFY_WITH_TIMEOUT(status().headline.startsWith("Try "), kPatience);
        QVERIFY(!status().detail.contains("only") && shown() == u"_____");
        test::use(*m_window, "actionHint");
        QCOMPARE(shown(), "O____");
        QCOMPARE(status().detail, "Here is a letter for you: O.");
    }

    void aDoubleClickOnSkipLeavesTheAnswerShowing() {
        QAction* skip = m_window->findChild<QAction*>("actionSkip");
        test::doubleClick(m_window->findChild<QToolBar*>()->widgetForAction(skip));
        QCOMPARE(status().headline, "Skipped");
    }

    void guessesTheWholeWord() {
        openList("ice cream");
        QVERIFY(child<QWidget>(*m_window, "wordButton")->isVisible());
        type("e");
        const auto guess = [this](const QString& word) {
            test::click(child<QWidget>(*m_window, "wordButton"));
            type(word);
            hit(Qt::Key_Return);
        };
        guess("ice dream");
        QCOMPARE(status().detail, "No, it is not ICEDREAM.");
        guess("icedream");
        QCOMPARE(status().detail, "You have tried ICEDREAM already. That cost nothing.");
        hit(Qt::Key_Escape);
        type("c");
        QCOMPARE(shown(), "_CE C_E__");
        guess("Ice cream");
        QCOMPARE(status().tone, Prompt::Tone::Won);
        QCOMPARE(model().game().misses(), 1);
    }

    void theAnswerKeepsItsSpelling() {
        QVERIFY(m_window->files().openFile(test::samplePath("hangman/saved-2.hangman")));
        QCOMPARE(label("asides"), "die …");
        test::use(*m_window, "actionSmallLetters");
        type("sc");
        QCOMPARE(shown(), "Sc___e");
        QCOMPARE(key(u'Ä')->label(), "ä");
        QVERIFY(model().guessWord("die Schule"));
        QCOMPARE(status().detail, "The answer: die Schule");
    }

    void aClueThatAlwaysShowsIsNoHelp() {
        test::use(*m_window, "actionAlwaysClue");
        openList("ox\tIt pulls");
        QCOMPARE(label("clue"), "It pulls");
        type("ox");
        QVERIFY(model().match().isOver() && !model().isAssisted());
    }

    void theKeysCanLieAsOnTheLanguagesKeyboard() {
        openList("# language: fr\nmer");
        test::use(*m_window, "actionKeyboardRows");
        QCOMPARE(key(u'Z')->pos(), key(u'A')->pos() + QPoint(key(u'A')->width(), 0));
        QVERIFY(key(u'Q')->y() > key(u'A')->y());
        clickKeys("M");
        QCOMPARE(shown(), "M__");
    }

    void fullScreenEnlargesTheFeedbackLine() {
        const auto lineHeight = [this] { return child<QLabel>(*m_window, "statusDetail")->fontMetrics().height(); };
        const int usual = lineHeight();
        hit(Qt::Key_F11);
        QVERIFY(m_window->isFullScreen());
        QTRY_VERIFY(lineHeight() > usual);
        hit(Qt::Key_Escape);
        QVERIFY(!m_window->isFullScreen());
        QTRY_COMPARE(lineHeight(), usual);
    }

    void aKeyDoesNotStayLitAfterAMenu() {
        for (const int x : {10, 14}) {
            QTest::mouseMove(m_window->windowHandle(), key(u'G')->mapTo(m_window.get(), QPoint(x, 12)));
        }
        QTRY_VERIFY(key(u'G')->isHovered());
        QMenu menu(m_window.get());
        menu.addAction("Nothing");
        menu.popup({0, 0});
        menu.close();
        QVERIFY(!key(u'G')->isHovered());
    }

    void playsWithArrowsAndSpeaksItsState() {
        openList("bo");
        hit(Qt::Key_Right);
        QVERIFY(key(u'B')->hasFocus());
        hit(Qt::Key_Return);
        hit(Qt::Key_Left);
        hit(Qt::Key_Space);
        const auto access = [](QWidget* widget) { return QAccessible::queryAccessibleInterface(widget); };
        QCOMPARE(access(key(u'A'))->text(QAccessible::Name), "A: not in the word");
        QCOMPARE(access(key(u'B'))->text(QAccessible::Name), "B: in the word");
        QCOMPARE(access(places()[1])->text(QAccessible::Name), "Place 2: blank");
        QCOMPARE(access(places()[0]->parentWidget())->text(QAccessible::Description), "B, blank");
        hit(Qt::Key_Right);
        hit(Qt::Key_Down);
        hit(Qt::Key_Return);
        QCOMPARE(status().tone, Prompt::Tone::Won);
        hit(Qt::Key_Return);
        QVERIFY(!model().showsTable());
        hit(Qt::Key_Return);
        type("o");
        QCOMPARE(shown(), "_O");
    }

    void theWordIsReadByTabAndArrows() {
        const auto focused = [] {
            return QAccessible::queryAccessibleInterface(QApplication::focusWidget())->text(QAccessible::Name);
        };
        openList("every cloud has a silver lining");
        for (int step = 0; step < 2; ++step) {
            hit(Qt::Key_Backtab);
        }
        QCOMPARE(focused(), "Place 1: blank");
        type("c");
        for (int step = 0; step < 5; ++step) {
            hit(Qt::Key_Right);
        }
        QCOMPARE(focused(), "New word. Place 7: C");
        for (int step = 0; step < 30; ++step) {
            hit(Qt::Key_Right);
        }
        QCOMPARE(focused(), "Place 31: blank");
        hit(Qt::Key_Tab);
        hit(Qt::Key_Tab);
        QCOMPARE(focused(), "A");

        model().skip();
        key(u'A')->setFocus();
        hit(Qt::Key_End);
        QCOMPARE(focused(), "Z");
    }

    void aGuessTellsOnlyOfTheTilesThatChange() {
        static int events = 0;
        openList("otter");
        playDevious();
        QAccessible::installUpdateHandler(
            [](QAccessibleEvent* event) { events += qobject_cast<Tile*>(event->object()) != nullptr ? 1 : 0; });
        type("t");
        QAccessible::installUpdateHandler(nullptr);
        QCOMPARE(events, 3);
    }

    void takesComposedLetters() {
        openList("# language: es\nniño");
        QInputMethodQueryEvent query(Qt::ImEnabled);
        QApplication::sendEvent(QApplication::focusWidget(), &query);
        QVERIFY(query.value(Qt::ImEnabled).toBool());
        QInputMethodEvent event;
        event.setCommitString("ñó");
        QApplication::sendEvent(QApplication::focusWidget(), &event);
        QCOMPARE(shown(), "__ÑO");
    }

    void wrapsBetweenWordsAndClipsNothing() {
        for (const QString& riddle : {u"every cloud has a silver lining"_s, QString(kLongestRiddle, u'w')}) {
            openList(riddle);
            QVERIFY(places().last()->y() > places().first()->y());
            for (int place = 1; place < riddle.size(); ++place) {
                const Tile* tile = places()[place];
                QVERIFY(tile->isHidden() || tile->parentWidget()->rect().contains(tile->geometry()));
                const bool isInsideWord = riddle.contains(u' ') && !riddle.mid(place - 1, 2).contains(u' ');
                QVERIFY(!isInsideWord || tile->y() == places()[place - 1]->y());
            }
        }
    }

    void theWordKeepsItsRoomBesideALargeFont() {
        const QFont usual = QApplication::font();
        const auto restore = qScopeGuard([&] { QApplication::setFont(usual); });
        QApplication::setFont(QFont(usual.family(), 20));
        openWindow();
        openList("otter\tIt swims");
        for (const Tile* tile : places()) {
            QTRY_VERIFY(tile->width() >= 20 && tile->parentWidget()->rect().contains(tile->geometry()));
        }
    }

    void aScreenReaderMeetsNoLayeredPane() {
        for (QWidget* widget = key(u'A'); widget != nullptr; widget = widget->parentWidget()) {
            QVERIFY(QAccessible::queryAccessibleInterface(widget)->role() != QAccessible::LayeredPane);
        }
    }

    void aBadFileLeavesTheGame() {
        type("e");
        const QString before = model().saveText();
        QVERIFY(!m_window->files().openText("# Parlour Hangman 1\nnonsense"));
        QVERIFY(m_window->noticeBar().messages().value(0).contains("Line 2"));
        QCOMPARE(model().saveText(), before);
    }

    void aBoardIsNoWordList_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<bool>("isBoard");
        for (const char* name : {"letters.csv", "set-up-1.txt", "saved-1.txt"}) {
            QTest::newRow(name) << test::readBytes(test::samplePath(u"connect4/"_s + name)) << true;
        }
        QTest::newRow("digits") << QByteArray("0 0 0 0 0 0 0\n").repeated(5) + "0 0 1 2 0 0 0\n" << true;
        QTest::newRow("caption") << "My game\n" + QByteArray(".......\n").repeated(5) + "..XO...\n" << true;
        QTest::newRow("moves") << QByteArray("4453\n") << true;
        QTest::newRow("number words") << QByteArray("one\n1\ntwo\n2\nthree\n3\n") << false;
        QTest::newRow("two letters") << QByteArray("mama\nam\n") << false;
    }

    void aBoardIsNoWordList() {
        QFETCH(const QByteArray, text);
        QFETCH(const bool, isBoard);
        const QSignalSpy handedOn(m_window.get(), &MainWindow::openRequested);
        test::writeBytes(m_home->path("file.txt"), text);
        m_window->files().openFile(m_home->path("file.txt"));
        QCOMPARE(handedOn.size(), isBoard ? 1 : 0);
        m_window->files().openText(text);
        QCOMPARE(m_window->noticeBar().messages().isEmpty(), !isBoard);
    }

    void aHebrewListGetsItsWholeAlphabetFromTheRight() {
        openList("שלום\n");
        QCOMPARE(model().game().alphabet().letters().size(), 22U);
        QVERIFY(key(u'א')->x() > key(u'ב')->x());
    }

    void theKeysDoNotGiveAccentsAway() {
        openList("façade\nmêlée\ndéjà\nélan");
        QVERIFY(toText(model().game().alphabet().letters()).contains(u'È'));
        openList("straße\nfuß");
        QCOMPARE(model().game().alphabet().letters().size(), 30U);
    }

    void anOpenedGameKeepsStill() {
        Preferences::set(settings::kAnimations, true);
        QVERIFY(m_window->files().openFile(test::samplePath("hangman/saved-1.hangman")));
        QVERIFY(!key(u'T')->isPopping());
        model().guess("r");
        QVERIFY(key(u'R')->isPopping());
    }

    void markupStaysText() {
        const QString clue = "<hr> a clue of many <i>words</i>";
        openList(u"# title: %1\n%1\t%2\n_%1"_s.arg(test::kMarkupName, clue));
        test::use(*m_window, "actionClue");
        QCOMPARE(child<QLabel>(*m_window, "topic")->text(), test::kMarkupName);
        QCOMPARE(child<QLabel>(*m_window, "clue")->text(), clue);
        clickKeys("BXIMGSRCY");
        QCOMPARE(shown(), test::kMarkupName.toUpper());
        test::verifyNoMarkupRendered(*m_window);
    }

    void thePicturesChangeWithEveryMiss() {
        Preferences::set(settings::kAnimations, false);
        auto* scene = child<Scene>(*m_window, "scene");
        for (const char* picture : {"balloons", "gallows"}) {
            QCOMPARE(Preferences::get(kPictureSetting), picture);
            openList("z");
            const QRect belowCaption = scene->rect().adjusted(0, scene->height() / 6, 0, 0);
            for (int misses = 1; misses <= 6; ++misses) {
                const QImage before = scene->grab(belowCaption).toImage();
                QCOMPARE(scene->accessibleName() == u"%1 balloon(s) left"_s.arg(7 - misses),
                         misses < 6 && picture[0] == 'b');
                type(QChar(u'a' + misses));
                QCOMPARE(scene->moment().misses, misses);
                QVERIFY(scene->grab(belowCaption).toImage() != before);
            }
            test::use(*m_window, "actionGallows");
        }
    }

    void lettersAreReadable() {
        for (const bool dark : {false, true}) {
            for (int look = 0; look <= static_cast<int>(Tile::Look::Given); ++look) {
                const auto colours = Tile::coloursOf(static_cast<Tile::Look>(look), Theme::of(dark));
                QVERIFY2(contrast(colours.text, colours.fill) >= 4.5, qPrintable(QString::number(look)));
            }
        }
    }

    void survivesRandomInput() {
        m_window.reset();
        QStringList files;
        for (const char* name : {"saved-1.hangman", "saved-2.hangman", "computer-1.hangman", "list-1.txt"}) {
            files << test::samplePath(u"hangman/"_s + name);
        }
        files << m_home->path("devious.hangman");
        test::writeBytes(files.last(), test::readBytes(files.first()).replace("solo", "devious"));
        test::stress([] { return std::make_unique<Window>(test::library()); }, files, 1);
    }
};

QTEST_MAIN(TestHangmanWindow)
#include "test_hangman_window.moc"
