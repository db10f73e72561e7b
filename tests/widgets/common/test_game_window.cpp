#include "library/library.h"
#include "support/counting_game.h"
#include "support/full_disk.h"
#include "support/samples.h"
#include "support/scratch_home.h"
#include "support/widgets/listener.h"
#include "support/widgets/window_driver.h"
#include "widgets/common/curtain.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/new_game/new_game_page.h"
#include "widgets/common/notice_bar.h"
#include "widgets/common/seat_picker.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QScreen>
#include <QTest>
#include <QTextBrowser>
#include <QToolBar>
#include <QToolButton>
#include <QToolTip>
#include <QVBoxLayout>

using namespace parlour;

namespace {

class CountingWindow : public GameWindow {
public:
    CountingWindow() : GameWindow(std::make_unique<test::CountingGame>(), "Counting", {"*.txt", "*.txt", "count.txt"}) {
        present();
        resume();
        test::show(*this);
    }

    test::CountingGame& game() const { return static_cast<test::CountingGame&>(gameModel()); }
    void showEnd() {
        game().setPrompt(Prompt{test::kMarkupName, test::kMarkupName, {}, Prompt::Tone::Won, {{"actionNew"}}}.silent());
    }
    using GameWindow::curtain;
    using GameWindow::editMenu;

protected:
    void changePlayers() override {
        if (const auto seats = askSeats(this, test::library().people(), game().match().header().seats, {"Odd", "Even"},
                                        {{"easy", "Easy"}})) {
            game().match().setSeats(*seats);
        }
    }
    void offerGames(NewGamePage& page) override {
        page.addLarge({"countAgain", "Count", {}, {}, [this] {
                           game().restart();
                           return true;
                       }});
    }
    QString rules() const override { return "<p>Count to three.</p>"; }
    QList<KeyHelp> gameKeys() const override { return {{"Space", "Count"}}; }
};

} // namespace

class TestGameWindow : public QObject {
    Q_OBJECT

    std::optional<test::ScratchHome> m_home;
    std::unique_ptr<CountingWindow> m_window;

    void startNewGame() {
        test::use(*m_window, "actionNew");
        m_window->findChildren<QAbstractButton*>("countAgain").last()->click();
    }

    QString openChanged(const QString& name, const QByteArray& content) {
        QString path = m_home->path(name);
        test::writeBytes(path, content);
        test::chooseFileInNextDialog(path);
        test::use(*m_window, "actionOpen");
        m_window->game().step();
        return path;
    }

    void restart() {
        m_window.reset();
        m_window = std::make_unique<CountingWindow>();
    }

private slots:
    void init() {
        m_home.emplace();
        restart();
    }

    void cleanup() {
        m_window.reset();
        QCOMPARE(test::unusedAnswers(), 0);
    }

    void theTitleFollowsTheFile() {
        test::chooseFileInNextDialog(m_home->path("first"));
        test::use(*m_window, "actionSave");
        QCOMPARE(m_window->windowTitle(), "first.txt[*] – Counting");
        m_window->game().step();
        QVERIFY(m_window->isWindowModified());
        test::use(*m_window, "actionSave");
        m_window->game().match().goTo(kRoot);
        QVERIFY(!m_window->isWindowModified());
        startNewGame();
        QCOMPARE(m_window->windowTitle(), "Counting[*]");
    }

    void theWindowLeavesRoomForItsFrame() { QVERIFY(m_window->width() < m_window->screen()->availableSize().width()); }

    void aFolderThatIsGoneIsNotOfferedAsAFile() {
        QVERIFY(QDir().mkpath(m_home->path("gone")));
        test::chooseFileInNextDialog(m_home->path("gone/first"));
        test::use(*m_window, "actionSave");
        QVERIFY(QDir(m_home->path("gone")).removeRecursively());
        QString offered = "unasked";
        test::onNextDialog([&](QDialog& dialog) {
            offered = dialog.findChild<QLineEdit*>("fileNameEdit")->text();
            dialog.reject();
        });
        test::use(*m_window, "actionOpen");
        QCOMPARE(offered, "");
    }

    void changesToANamedFileAreNotLostUnasked() {
        const QString path = openChanged("game.txt", "1");
        test::pressInNextDialog(QMessageBox::Cancel);
        startNewGame();
        QCOMPARE(m_window->game().count(), 2);
        test::pressInNextDialog(QMessageBox::Cancel);
        QVERIFY(!m_window->close());
        test::pressInNextDialog(QMessageBox::Save);
        startNewGame();
        QVERIFY(test::readBytes(path).startsWith("1 1\n"));
        QCOMPARE(m_window->game().count(), 0);
    }

    void aReplacedGameCanBeBroughtBack() {
        m_window->game().step();
        QVERIFY(m_window->files().openText("6 1"));
        QVERIFY(m_window->noticeBar().messages().value(0).contains("Previous Game"));
        QVERIFY(!m_window->files().openText("no number"));
        test::use(*m_window, "actionPreviousGame");
        QCOMPARE(m_window->game().count(), 1);
        test::use(*m_window, "actionPreviousGame");
        QCOMPARE(m_window->game().count(), 7);
    }

    void changesThatWereNotSavedToTheFileAreStillInTheLibrary() {
        const QString path = openChanged("game.txt", "4");
        test::pressInNextDialog(QMessageBox::Discard);
        startNewGame();
        test::use(*m_window, "actionPreviousGame");
        QCOMPARE(m_window->game().count(), 5);
        QCOMPARE(test::readBytes(path), "4");
    }

    void aFullDiskStaysInViewAndClosingAsks() {
        {
            const test::FullDisk full;
            m_window->game().step();
            startNewGame();
            QVERIFY(m_window->noticeBar().isVisible() && m_window->noticeBar().showsError());
            test::pressInNextDialog(QMessageBox::Cancel);
            QVERIFY(!m_window->close());
        }
        QVERIFY(m_window->close());
        QVERIFY(!m_window->noticeBar().showsError());
        QCOMPARE(test::library().games().list({}).size(), 1);
    }

    void aSecondPersonBringsNamesAndARunningScore() {
        auto* players = m_window->findChild<QToolButton*>("playersButton");
        test::onNextDialog([](QDialog& dialog) {
            test::onNextDialog([](QDialog& names) {
                names.findChild<QLineEdit*>("ownName")->setText("Kim");
                names.findChild<QLineEdit*>("newName")->setText(" kim");
                names.accept();
                QVERIFY(names.isVisible());
                names.findChild<QLineEdit*>("newName")->setText(test::kMarkupName);
                names.accept();
            });
            QTest::keyClick(dialog.findChild<SeatPicker*>("second"), Qt::Key_End);
            dialog.accept();
        });
        test::click(players);
        QTRY_COMPARE(players->accessibleName(), "Kim vs " + test::kMarkupName);
        m_window->game().step();
        test::pressInNextDialog(QMessageBox::Yes);
        test::use(*m_window, "actionGiveUp");
        QTRY_COMPARE(players->accessibleName(), "Kim  1 : 0  " + test::kMarkupName);
        m_window->game().restart(m_window->game().match().header().nextSeats());
        QTRY_COMPARE(players->accessibleName(), test::kMarkupName + "  0 : 1  Kim");
        QVERIFY(m_window->rect().contains(QRect(players->mapTo(m_window.get(), QPoint()), players->sizeHint())));
        test::verifyNoMarkupRendered(*m_window);
    }

    void newGameTakesTheToolBarsPlaceUntilItCloses() {
        const auto* toolBar = m_window->findChild<QToolBar*>();
        const auto* players = m_window->findChild<QWidget*>("playersButton");
        test::use(*m_window, "actionNew");
        QVERIFY(!toolBar->isVisible() && !players->isVisible());
        QTest::keyClick(m_window->windowHandle(), Qt::Key_Escape);
        QVERIFY(toolBar->isVisible() && players->isVisible());
        QTest::keyClick(m_window->windowHandle(), Qt::Key_W, Qt::ControlModifier);
        QVERIFY(!m_window->isVisible());
    }

    void theCurtainHidesTheGameUntilItIsLifted() {
        m_window->curtain().drawFor(test::kMarkupName);
        QVERIFY(!m_window->statusBanner().isVisible());
        test::verifyNoMarkupRendered(*m_window);
        test::click(m_window->findChild<QPushButton*>("curtainButton"));
        QVERIFY(m_window->statusBanner().isVisible() && !m_window->curtain().isDrawn());
    }

    void aDoubleClickActsOnceButUndoRepeats() {
        QPushButton step("Step", m_window->centralWidget());
        step.setGeometry(100, 200, 80, 40);
        step.show();
        connect(&step, &QPushButton::clicked, this, [this] { m_window->game().step(); });
        test::doubleClick(&step);
        QCOMPARE(m_window->game().count(), 1);
        test::click(&step);
        test::click(&step);
        const auto* toolBar = m_window->findChild<QToolBar*>();
        test::doubleClick(toolBar->widgetForAction(m_window->findChild<QAction*>("actionUndo")));
        QCOMPARE(m_window->game().count(), 1);
    }

    void aSentenceThatStartsInHebrewStillRunsFromTheLeft() {
        QVERIFY(!m_window->files().openFile(m_home->path("שלום.txt")));
        const QString text = m_window->findChild<QLabel*>("noticeText")->text();
        QVERIFY(text.contains("“שלום.txt” was not opened") && !text.isRightToLeft());
    }

    void aShortQuestionDoesNotSqueezeItsButtons() {
        test::onNextDialog([](QDialog& dialog) {
            for (const QPushButton* button : dialog.findChildren<QPushButton*>()) {
                QVERIFY2(button->width() >= button->sizeHint().width(), qPrintable(button->text()));
            }
            dialog.reject();
        });
        ask(m_window.get(), "Well?", {QMessageBox::RestoreDefaults, QMessageBox::Cancel});
    }

    void discardedChangesAreNotResumed() {
        openChanged("game.txt", "1");
        test::pressInNextDialog(QMessageBox::Discard);
        QVERIFY(m_window->close());
        restart();
        QCOMPARE(m_window->game().count(), 1);
    }

    void anImportedFileIsRewrittenOnlyWhenTold() {
        const QString path = openChanged("theirs.txt", "+1");
        QCOMPARE(m_window->noticeBar().messages(), QStringList{"The sign was skipped."});
        test::pressInNextDialog(QMessageBox::Yes);
        test::chooseFileInNextDialog(m_home->path("ours.txt"));
        test::use(*m_window, "actionSave");
        QCOMPARE(test::readBytes(path), "+1");
        QVERIFY(test::readBytes(m_home->path("ours.txt")).startsWith("1 1\n"));

        QVERIFY(m_window->files().openFile(path));
        test::pressInNextDialog(QMessageBox::No);
        test::use(*m_window, "actionSave");
        QVERIFY(test::readBytes(path).startsWith("1\n"));
    }

    void anotherProgramsChangeIsNotOverwrittenUnasked() {
        const QString path = openChanged("game.txt", "1");
        test::writeBytes(path, "7");
        test::pressInNextDialog(QMessageBox::Cancel);
        test::use(*m_window, "actionSave");
        QCOMPARE(test::readBytes(path), "7");
    }

    void aFailedSaveSaysSoAndKeepsTheMark() {
        QVERIFY(QDir().mkpath(m_home->path("gone")));
        openChanged("gone/game.txt", "1");
        QVERIFY(QDir(m_home->path("gone")).removeRecursively());
        test::use(*m_window, "actionSave");
        QVERIFY(m_window->noticeBar().showsError());
        QVERIFY(m_window->isWindowModified());
    }

    void aBadFileLeavesTheGameAndItsTextStaysText() {
        m_window->game().step();
        test::writeBytes(m_home->path("bad.txt"), test::kMarkupName.toUtf8());
        QVERIFY(!m_window->files().openFile(m_home->path("bad.txt")));
        QVERIFY(m_window->noticeBar().isVisible());
        QVERIFY(m_window->noticeBar().messages().value(0).contains("Line 1: " + test::kMarkupName));
        QCOMPARE(m_window->game().count(), 1);
        m_window->showEnd();
        test::verifyNoMarkupRendered(*m_window);
    }

    void recentFilesKeepOddNames() {
        // Windows allows no angle brackets in a name.
        const QString name = QSysInfo::kernelType() == u"winnt" ? "a & b.txt" : "a & <img src=y>.txt";
        openChanged(name, "1");
        auto* menu = m_window->findChild<QMenu*>("menuRecent");
        emit menu->aboutToShow();
        QCOMPARE(menu->actions().first()->text(), QString(name).replace("&", "&&"));
        test::verifyNoMarkupRendered(*m_window);
        test::pressInNextDialog(QMessageBox::Discard);
        menu->actions().first()->trigger();
        QCOMPARE(m_window->game().count(), 1);
    }

    void recentFilesOfOneNameShowTheirFolders() {
        for (const char* path : {"/school/game.txt", "/home/game.txt", "/home/other.txt"}) {
            RecentFiles(m_window->game().gameId()).add(path);
        }
        QMenu menu;
        m_window->files().fillRecentMenu(menu);
        QCOMPARE(menu.actions().at(0)->text(), "other.txt");
        QCOMPARE(menu.actions().at(2)->text(), "game.txt (school)");
    }

    void theBannerOffersTheNextStep() {
        m_window->game().step();
        m_window->showEnd();
        QPushButton* button = m_window->statusBanner().buttonFor(m_window->findChild<QAction*>("actionNew"));
        QVERIFY(button->hasFocus());
        test::click(button);
        m_window->findChild<QAbstractButton*>("countAgain")->click();
        QCOMPARE(m_window->game().count(), 0);
    }

    void eventsOfOneInstantAreSpokenAsOneAndANoticeOnce() {
        const test::Listener ear;
        emit m_window->game().announced("You add 1");
        emit m_window->game().notice("Careful!");
        QCOMPARE(ear.take(), QStringList{"You add 1. Careful!"});
        emit m_window->game().notice("Really.");
        m_window->game().setPrompt(Prompt{"Thinking"}.silent());
        QCOMPARE(ear.take(), QStringList{"Really."});
    }

    void theEndIsSpokenWhenItHappensAndNotWhenLookedAt() {
        m_window->game().step();
        const test::Listener ear;
        m_window->game().match().giveUp(0);
        for (const QStringList& expected : {QStringList{"Lost. Try again."}, QStringList()}) {
            m_window->game().setPrompt(Prompt{"Still counting"}.silent());
            m_window->game().setPrompt(Prompt{"Lost", "Try again.", {}, Prompt::Tone::Lost}.silent());
            QCOMPARE(ear.take(), expected);
        }
    }

    void theEndSoundsAsThePersonHereSeesIt() {
        QList<Sound> sounds;
        connect(&m_window->game(), &GameModel::sounded, this, [&sounds](Sound sound) { sounds << sound; });
        for (const QString moves : {"11111", "222"}) {
            m_window->game().restart({Participant::person(), Participant::computer("easy")});
            for (const QChar move : moves) {
                m_window->game().step(move.digitValue());
            }
        }
        QVERIFY(m_window->files().openText(m_window->game().saveText()));
        QCOMPARE(sounds, (QList{Sound::Win, Sound::Loss}));
    }

    void describingTellsNothingBehindTheCurtain() {
        m_window->game().setPrompt(Prompt{"Your move", "Add 1 or 2."}.silent());
        const test::Listener ear;
        test::use(*m_window, "actionDescribe");
        QCOMPARE(ear.take(), QStringList{"Your move. Add 1 or 2."});
        m_window->curtain().drawFor("Kim");
        test::use(*m_window, "actionDescribe");
        QCOMPARE(ear.take(), QStringList{"Over to Kim. The other player looks away now."});
    }

    void choicesAndTheRowOfAListAreSpoken() {
        QDialog dialog(m_window.get());
        QComboBox labelled(&dialog);
        QComboBox described(&dialog);
        QListWidget list(&dialog);
        labelled.addItems({"Easy", "Hard"});
        described.addItems({"Won", "Lost"});
        described.setAccessibleDescription("Result");
        list.addItems({"First", "Second"});
        list.setCurrentRow(1);
        test::show(dialog);
        QTRY_VERIFY(labelled.hasFocus());
        const test::Listener ear;
        QCOMPARE(labelled.accessibleDescription(), "Easy");
        QTest::keyClick(&labelled, Qt::Key_Down);
        QCOMPARE(labelled.accessibleDescription(), "Hard");
        QCOMPARE(ear.take(), QStringList{"Hard."});
        QTest::keyClick(&labelled, Qt::Key_Tab);
        QTest::keyClick(&described, Qt::Key_Down);
        QCOMPARE(ear.take(), QStringList{"Lost."});
        QCOMPARE(described.accessibleDescription(), "Result");
        // Or Orca would read out the dialog before each.
        QVERIFY(dialog.findChild<QWidget*>("announcer") == nullptr);

        static QString focused;
        QAccessible::installUpdateHandler([](QAccessibleEvent* event) {
            if (event->type() == QAccessible::Focus) {
                focused = event->accessibleInterface()->text(QAccessible::Name);
            }
        });
        QTest::keyClick(&described, Qt::Key_Tab);
        QTRY_COMPARE(focused, "Second");
    }

    void aTapOnADisabledButtonSaysWhy() {
        test::click(m_window->findChild<QToolBar*>()->widgetForAction(m_window->findChild<QAction*>("actionUndo")));
        QTRY_COMPARE(QToolTip::text(), "There is nothing to undo.");
    }

    void manyNoticesCanAllBeRead() {
        m_window->noticeBar().addNotices({"a", "b", "c", "d", test::kMarkupName});
        m_window->findChild<QToolButton*>("allButton")->click();
        QVERIFY(m_window->findChild<QTextBrowser*>()->toPlainText().endsWith(test::kMarkupName));
    }

    void aDialogTooLargeForTheScreenScrolls() {
        QDialog dialog(m_window.get());
        auto* layout = new QVBoxLayout(&dialog);
        layout->setSizeConstraint(QLayout::SetFixedSize);
        layout->addSpacing(2 * dialog.screen()->size().height());
        auto* field = new QLineEdit;
        layout->addWidget(field);
        field->setFocus();
        test::show(dialog);
        QVERIFY(dialog.height() < dialog.screen()->size().height());
        QVERIFY(field->isVisible());
        QTRY_VERIFY(field->hasFocus());
    }

    void aLongHeadlineGetsSmallerRatherThanCut() {
        const auto* headline = m_window->findChild<QLabel*>("statusHeadline");
        const QFont usual = headline->font();
        const int letters = headline->width() * 11 / 10 / headline->fontMetrics().horizontalAdvance(u'n');
        m_window->game().setPrompt(Prompt{QString(letters, u'n')}.silent());
        QVERIFY(headline->fontMetrics().horizontalAdvance(headline->text()) <= headline->width());
        m_window->game().setPrompt(Prompt{"Won"}.silent());
        QCOMPARE(headline->font(), usual);
    }

    void thePlayersNamesGiveWayToTheMenus() {
        const auto* players = m_window->findChild<QToolButton*>("playersButton");
        QCOMPARE(players->toolButtonStyle(), Qt::ToolButtonTextBesideIcon);
        m_window->editMenu()->setTitle(QString(100, u'W'));
        m_window->resize(m_window->minimumSize());
        QTRY_COMPARE(players->toolButtonStyle(), Qt::ToolButtonIconOnly);
    }

    void preferencesStayLastInTheEditMenu() {
        m_window->editMenu()->addAction("Paste");
        emit m_window->editMenu()->aboutToShow();
        QCOMPARE(m_window->editMenu()->actions().last()->objectName(), "actionPreferences");
    }

    void aNoticeLeavesTheBoardWhereItIsAndGoesByItself() {
        const QWidget* board = m_window->findChild<QWidget*>("content");
        NoticeBar& bar = m_window->noticeBar();
        const auto* readingTime = bar.findChild<QTimer*>();
        const QRect before = board->geometry();
        bar.addNotices({"Your game is kept."});
        QCoreApplication::processEvents();
        QVERIFY(bar.isVisible() && board->geometry() == before && readingTime->isActive());
        QVERIFY(QMetaObject::invokeMethod(bar.findChild<QTimer*>(), "timeout"));
        QVERIFY(!bar.isVisible());
        bar.addNotices({"Your game is kept."});
        QTest::mouseClick(&bar, Qt::LeftButton);
        QVERIFY(bar.isVisible());
        QTest::mouseClick(m_window->findChild<QWidget*>("content"), Qt::LeftButton);
        QVERIFY(!bar.isVisible());
        bar.addError("It was not saved.");
        QTest::mouseClick(m_window->findChild<QWidget*>("content"), Qt::LeftButton);
        QVERIFY(bar.isVisible() && !readingTime->isActive());
    }

    void aPromptThatIsNewsIsSaidOnce() {
        QCoreApplication::processEvents();
        test::Listener listener;
        const auto heardAfter = [&](const Prompt& prompt) {
            m_window->game().setPrompt(prompt);
            QTest::qWait(1);
            QTest::qWait(1);
            return listener.take();
        };
        const Prompt question{"Find it", "Only one wins."};
        QCOMPARE(heardAfter(question), QStringList{"Find it. Only one wins."});
        QCOMPARE(heardAfter(Prompt{"Judging"}.silent()), QStringList());
        QCOMPARE(heardAfter(question), QStringList());
    }

    void helpShowsRulesAndShortcuts() {
        const auto page = [this](const char* name) {
            return m_window->findChild<QDialog*>(name)->findChild<QTextBrowser*>()->toPlainText();
        };
        test::use(*m_window, "actionRules");
        QVERIFY(page("rulesDialog").contains("Count to three."));
        test::use(*m_window, "actionShortcuts");
        QVERIFY(page("shortcutsDialog").contains("Space") && page("shortcutsDialog").contains("Ctrl+S"));
    }
};

QTEST_MAIN(TestGameWindow)
#include "test_game_window.moc"
