#include "app/games.h"
#include "app/launcher.h"
#include "cli/games/command.h"
#include "library/backup/backup.h"
#include "library/library.h"
#include "models/common/preferences.h"
#include "network/meeting.h"
#include "support/full_disk.h"
#include "support/run_command.h"
#include "support/samples.h"
#include "support/scratch_home.h"
#include "support/widgets/window_driver.h"
#include "widgets/common/notice_bar.h"
#include "widgets/home/backup_menu.h"
#include "widgets/home/game_row.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QDropEvent>
#include <QJsonDocument>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QTcpServer>
#include <QTest>
#include <QToolButton>

using namespace parlour;

namespace {

template <class Window>
QList<Window*> shown() {
    QList<Window*> windows;
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* window = qobject_cast<Window*>(widget); window != nullptr && window->isVisible()) {
            windows << window;
        }
    }
    return windows;
}

QStringList shownGames() {
    QStringList ids;
    for (GameWindow* window : shown<GameWindow>()) {
        ids << window->document().model().gameId();
    }
    ids.sort();
    return ids;
}

const MatchBase& matchOf(GameWindow* window) {
    return window->document().model().anyMatch();
}

QStringList linesOf(const RecordBase& record) {
    QStringList lines;
    for (const NodeId end : record.shape().lineEnds()) {
        lines << QString();
        for (const NodeId node : record.shape().path(end)) {
            lines.last() += node == kRoot ? QString() : record.codeAt(node);
        }
    }
    return lines;
}

void drop(QWidget& window, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &enter);
    QDropEvent release({}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &release);
    QCoreApplication::processEvents();
}

} // namespace

class TestLauncher : public QObject {
    Q_OBJECT

    std::optional<test::ScratchHome> m_home;
    std::optional<Launcher> m_launcher;

    QString file(const QString& name, const QByteArray& content) {
        test::writeBytes(m_home->path(name), content);
        return m_home->path(name);
    }

    void restart() {
        cleanup();
        Preferences::instance().reload();
        m_launcher.emplace(test::library());
    }

    /// Lays out what two copies of the first release left behind, and gives each file's bytes by its path.
    static QMap<QString, QByteArray> layOutFirstRelease() {
        QMap<QString, QByteArray> files;
        for (const QFileInfo& sample : QDir(test::samplePath("common/first-release")).entryInfoList({"*.json"})) {
            files[dataFolder() + '/' + sample.fileName()] = test::readBytes(sample.filePath());
        }
        for (const auto& [path, bytes] : files.asKeyValueRange()) {
            test::writeBytes(path, bytes);
        }
        const QByteArray settings = test::readBytes(test::samplePath("common/first-release/parlour.ini"));
        test::writeBytes(preferencesFile(),
                         QByteArray(settings).replace("[connect4]", "[connect4]\npuzzleStreak=3\nbestPuzzleStreak=8"));
        return files;
    }

private slots:
    void init() {
        m_home.emplace();
        Preferences::set(settings::kLanguage, "en");
        m_launcher.emplace(test::library());
    }

    void cleanup() {
        m_launcher.reset();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void eachTileOpensItsGameAndTheToolbarLeadsBack() {
        m_launcher->resume();
        for (const QString id : {"connect4", "hangman", "mlstone"}) {
            QCOMPARE(shown<HomeWindow>().size(), 1);
            test::click(shown<HomeWindow>().first()->findChild<QWidget*>(id + "Tile"));
            QCOMPARE(shownGames(), QStringList{id});
            QVERIFY(shown<HomeWindow>().isEmpty());
            test::use(*shown<GameWindow>().first(), "actionHome");
            QCOMPARE(shownGames(), QStringList());
        }
    }

    void droppedFilesOpenTheirOwnGame() {
        drop(m_launcher->showHome(), file("board.txt", "4453\n"));
        QCOMPARE(shownGames(), QStringList{"connect4"});
        GameWindow& board = *shown<GameWindow>().first();
        drop(board, file("deal.txt", "val Hand = [(1, true, \"zap\", 40, 0)]; val AIHand = [];"));
        drop(board, file("words.txt", "otter\nbadger\n"));
        QCOMPARE(shownGames(), (QStringList{"connect4", "hangman", "mlstone"}));
        QVERIFY(m_launcher->showGame("mlstone")->document().model().saveText().contains("zap"));

        drop(board, m_home->path(""));
        QVERIFY(board.noticeBar().messages().value(0).contains("folder"));
        QVERIFY(board.windowTitle().startsWith("board.txt"));
    }

    void anotherGamesSaveOpensInThatGame() {
        GameWindow& cards = *m_launcher->showGame("mlstone");
        QVERIFY(!cards.files().openFile(file("nonsense.txt", "nonsense\n")));
        QVERIFY(cards.noticeBar().showsError());
        cards.files().openFile(test::samplePath("connect4/saved-1.txt"));
        QCOMPARE(shownGames(), (QStringList{"connect4", "mlstone"}));
        QVERIFY(m_launcher->showGame("connect4")->windowTitle().startsWith("saved-1.txt"));
    }

    void quittingComesBackToTheSameGames() {
        m_launcher->showGame("mlstone");
        GameWindow* window = m_launcher->showGame("hangman");
        const QString game = window->document().model().saveText();
        test::use(*window, "actionQuit");
        QCOMPARE(shownGames(), QStringList());
        restart();
        m_launcher->resume();
        QCOMPARE(shownGames(), (QStringList{"hangman", "mlstone"}));
        QCOMPARE(m_launcher->showGame("hangman")->document().model().saveText(), game);
    }

    void autosavesOfVersion1Resume() {
        const QMap<QString, int> moves{{"connect4", 4}, {"hangman", 3}, {"mlstone", 1}};
        for (const QString& id : moves.keys()) {
            const QString name = "/autosave-" + id + "-1.json";
            test::writeBytes(dataFolder() + name, test::readBytes(test::samplePath("common" + name)));
        }
        restart();
        for (const auto& [id, count] : moves.asKeyValueRange()) {
            GameWindow* window = m_launcher->showGame(id);
            QCOMPARE(window->noticeBar().messages(), QStringList());
            QCOMPARE(matchOf(window).cursor(), count);
            QVERIFY(window->document().model().canUndo());
        }
        QCOMPARE(linesOf(matchOf(m_launcher->showGame("connect4")).anyRecord()), QStringList{"4132"});
    }

    void theFirstReleasesFolderIsTakenInWholeAndOnce() {
        const QMap<QString, QByteArray> files = layOutFirstRelease();
        test::writeBytes(dataFolder() + "/autosave-hangman-2.json", "{\"format\": \"parlour-autosave\", \"vers");
        restart();
        QVERIFY(m_launcher->showHome().noticeBar().messages().value(0).contains("autosave-hangman-2.json"));
        m_launcher->showHome().noticeBar().findChild<QToolButton*>("dismissButton")->click();
        Library& library = test::library();
        const auto levels = [&](const QString& game) { return library.results().statistics(1, game).byLevel[0]; };
        QCOMPARE(library.games().list({}).size(), 4);
        QCOMPARE(levels("connect4"), (QMap<QString, Score>{{"hard", {1, 0, 0, 1, 1}}}));
        QCOMPARE(levels("hangman")["any"].won, 1);
        library.attempts().add(kFirstPerson, "connect4/puzzle", {"x", true});
        const Streak streak = library.attempts().streak(kFirstPerson, "connect4/puzzle");
        QCOMPARE((QList{streak.current, streak.best}), (QList{4, 8}));
        QCOMPARE(library.things().all("hangman/list")->value(0).properties.value("path"), "/games/week.txt");

        GameWindow* board = m_launcher->showGame("connect4");
        QVERIFY(board->isWindowModified() && board->document().path().startsWith("/games/"));
        const QString branched = library.games().list({"connect4", {}, GameFilter::Ending::Open}).first().header.id;
        if (matchOf(board).header().id != branched) {
            test::pressInNextDialog(QMessageBox::Discard);
        }
        QVERIFY(board->openKept(branched));
        QCOMPARE(linesOf(matchOf(board).anyRecord()), (QStringList{"44556", "4412"}));
        QVERIFY(matchOf(board).cursor() == 4 && matchOf(board).header().assisted);

        library.games().setDeleted({library.games().list({"mlstone"}).first().header.id}, true);
        restart();
        QCOMPARE(m_launcher->showHome().noticeBar().messages(), QStringList());
        QCOMPARE(library.games().list({}).size(), 3);
        for (const auto& [path, bytes] : files.asKeyValueRange()) {
            QCOMPARE(test::readBytes(path), bytes);
        }
    }

    void theFirstReleasesExerciseAndLayoutComeBack() {
        QJsonObject saved =
            QJsonDocument::fromJson(test::readBytes(test::samplePath("common/autosave-connect4-1.json"))).object();
        const QJsonObject puzzle{{"board", "0000000\n0000000\n0000000\n0000000\n0022000\n0011000\n1\n"}, {"winIn", 2}};
        saved["state"] = QJsonObject{{"extras", QJsonObject{{"exercise", puzzle}}}};
        test::writeBytes(dataFolder() + "/autosave-connect4-1.json", QJsonDocument(saved).toJson());
        restart();
        GameWindow* window = m_launcher->showGame("connect4");
        const auto words = [window] { return window->statusBanner().words(); };
        QTRY_VERIFY2(words().contains("in 2"), qPrintable(words()));
        QVERIFY(window->findChild<QAction*>("actionMoves")->isChecked());
    }

    void whatWaitsTodayIsOneClickAway_data() {
        QTest::addColumn<QString>("game");
        QTest::newRow("the puzzle of the day") << "connect4";
        QTest::newRow("words") << "hangman";
        QTest::newRow("the run") << "mlstone";
    }

    void whatWaitsTodayIsOneClickAway() {
        QFETCH(const QString, game);
        m_launcher.reset();
        m_home.emplace();
        test::copySampleFolder("common/second-release/data", dataFolder());
        restart();
        HomeWindow& home = m_launcher->showHome();
        test::show(home);
        PracticeItem chosen;
        connect(&home, &HomeWindow::offerChosen, &home, [&chosen](const PracticeItem& item) { chosen = item; });
        auto* offer = home.findChild<QAbstractButton*>(game + "Offer1");
        QTRY_VERIFY_WITH_TIMEOUT(offer->isVisible(), 60'000);
        offer->click();
        QCOMPARE(shownGames(), QStringList{game});
        const Activity& begun = shown<GameWindow>().first()->document().model().anyActivity();
        QVERIFY(begun.role() != Activity::Role::Play);
        QVERIFY2(game != u"hangman" || begun.kind() == chosen.kind, qPrintable(begun.kind()));
    }

    void escapeLeavesFullScreenInEveryGame() {
        for (const char* game : {"connect4", "hangman", "mlstone"}) {
            GameWindow* window = m_launcher->showGame(game);
            test::show(*window);
            // It closes a welcome.
            QTest::keyClick(window->focusWidget(), Qt::Key_Escape);
            test::use(*window, "actionFullScreen");
            QVERIFY(window->isFullScreen());
            QTest::keyClick(window->focusWidget(), Qt::Key_Escape);
            QVERIFY2(!window->isFullScreen(), game);
        }
    }

    void severalFilesAreAllKept() {
        m_launcher->openFile(file("a.txt", "4453\n"));
        m_launcher->openFile(file("b.txt", "1122\n"));
        const test::CommandOutput listed = test::run(runGamesCommand, {});
        const QStringList lines = listed.out.split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 2);
        QCOMPARE(lines.last().split(u'\t').size(), 9);
        const QString older = lines.last().section(u'\t', 0, 0);
        QVERIFY(test::run(runGamesCommand, {"--show", older}).out.contains("# moves: 4453"));
        QCOMPARE(test::run(runGamesCommand, {"--show", "nothing"}).status, 1);
    }

    void pastingAtHomeOpensTheRightGame() {
        test::show(m_launcher->showHome());
        QApplication::clipboard()->setText("https://connect4.example/?pos=4453");
        QTest::keyClick(m_launcher->showHome().windowHandle(), Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(shownGames(), QStringList{"connect4"});
        QCOMPARE(matchOf(shown<GameWindow>().first()).cursor(), 4);
    }

    void aFileOpensWithoutAQuestionAboutAGameNotYetSeen() {
        m_launcher->openFile(file("a.txt", "4453\n"));
        QVERIFY(!shown<GameWindow>().first()->document().model().anyMatch().playCode(0, "1"));
        restart();
        m_launcher->openFile(file("b.txt", "1122\n"));
        QVERIFY(shown<GameWindow>().first()->windowTitle().startsWith("b.txt"));
        test::use(*shown<GameWindow>().first(), "actionPreviousGame");
        QCOMPARE(linesOf(matchOf(shown<GameWindow>().first()).anyRecord()), QStringList{"44531"});
    }

    void myGamesOpensWithoutAQuestionAboutAGameNotYetSeen() {
        const auto openFromHome = [this](const QString& search) {
            restart();
            test::onNextDialog([search](QDialog& dialog) {
                QTest::keyClicks(dialog.findChild<QWidget*>("search"), search);
                test::click(dialog.findChild<QWidget*>("openButton"));
            });
            m_launcher->showHome().findChild<QToolButton*>("myGamesButton")->click();
            return shown<GameWindow>().first();
        };
        m_launcher->openFile(file("b.txt", "11223\n"));
        QVERIFY(!shown<GameWindow>().first()->document().model().anyMatch().playCode(1, "3"));
        restart();
        m_launcher->openFile(file("a.txt", "445366\n"));
        QVERIFY(!shown<GameWindow>().first()->document().model().anyMatch().playCode(0, "1"));
        // The waiting game itself keeps its file.
        QVERIFY(openFromHome("445366")->isWindowModified());
        QCOMPARE(linesOf(matchOf(openFromHome("112233")).anyRecord()), QStringList{"112233"});
    }

    void homeJoinsAFriendInTheInvitationsGame() {
        QTcpServer host;
        QVERIFY(host.listen(QHostAddress::LocalHost));
        QApplication::clipboard()->setText(
            Invitation{"127.0.0.1", host.serverPort(), "mlstone", Invitation::newSecret()}.text());
        test::onNextDialog([](QDialog& dialog) { dialog.accept(); });
        m_launcher->showHome().findChild<QToolButton*>("joinButton")->click();
        QCOMPARE(shownGames(), QStringList{"mlstone"});
        QTRY_VERIFY(host.hasPendingConnections());
    }

    void aLinkConnectsOnlyAfterAYes() {
        QTcpServer host;
        QVERIFY(host.listen(QHostAddress::LocalHost));
        const QString link = Invitation{"127.0.0.1", host.serverPort(), "connect4", Invitation::newSecret()}.text();
        test::onNextDialog([](QDialog& dialog) {
            const auto* question = dialog.findChild<QLabel*>("about");
            QCOMPARE(question->text(), "Connect to 127.0.0.1 and play Connect Four?");
            QCOMPARE(question->textFormat(), Qt::PlainText);
            dialog.reject();
        });
        m_launcher->open(link);
        QCOMPARE(test::unusedAnswers(), 0);
        QVERIFY(!host.waitForNewConnection(100) && shownGames().isEmpty() && shown<HomeWindow>().size() == 1);

        test::onNextDialog([](QDialog& dialog) { dialog.accept(); });
        // Browsers may add a slash.
        m_launcher->open(link.toUpper() + u'/');
        QCOMPARE(shownGames(), QStringList{"connect4"});
        QTRY_VERIFY(host.hasPendingConnections());
    }

    void aLinkThatCannotBeJoinedSaysWhy() {
        const QString chess = Invitation{"127.0.0.1", 1, "chess", Invitation::newSecret()}.text();
        const QList<std::pair<QString, QString>> links{{chess, "does not have"},
                                                       {chess.chopped(3), "not a whole"},
                                                       {"parlour:" + test::kMarkupName, "not a whole"}};
        for (const auto& link : links) {
            test::onNextDialog([&link](QDialog& dialog) {
                QVERIFY(dialog.findChild<QLabel*>("problem")->text().contains(link.second));
                QVERIFY(!dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled());
                test::verifyNoMarkupRendered(dialog);
                dialog.reject();
            });
            m_launcher->open(link.first);
        }
        QVERIFY(test::unusedAnswers() == 0 && shownGames().isEmpty());
    }

    void aFileOpensByItsPathOrItsUrl() {
        m_launcher->open(file("100%41 #1.txt", "4453\n"));
        QCOMPARE(linesOf(matchOf(m_launcher->showGame("connect4")).anyRecord()), QStringList{"4453"});
        m_launcher->open(QUrl::fromLocalFile(file("für 100%41 #2.txt", "1122\n")).toString(QUrl::FullyEncoded));
        QCOMPARE(linesOf(matchOf(m_launcher->showGame("connect4")).anyRecord()), QStringList{"1122"});
    }

    void theKeysGoBackToTheGameWhenAFriendComes() {
        GameWindow& host = *m_launcher->showGame("connect4");
        test::show(host);
        const QWidget* board = host.focusWidget();
        test::onNextDialog([](QDialog& dialog) {
            auto* address = dialog.findChild<QComboBox*>("address");
            address->setCurrentIndex(address->findData("127.0.0.1"));
            dialog.accept();
        });
        test::use(host, "actionInvite");
        host.statusBanner().findChildren<QPushButton*>().last()->setFocus();
        QVERIFY(host.focusWidget() != board);
        const auto guest = Games::makeWindow("connect4", test::library());
        guest->meet({"Kim", Invitation::find(host.statusBanner().prompt().detail).value_or(Invitation())});
        QTRY_COMPARE_WITH_TIMEOUT(host.focusWidget(), board, 30'000);
    }

    void enterPressesAButtonAtHome() {
        HomeWindow& home = m_launcher->showHome();
        test::show(home);
        home.findChild<QWidget*>("statisticsButton")->setFocus();
        test::onNextDialog([](QDialog& dialog) { dialog.reject(); });
        QTest::keyClick(home.windowHandle(), Qt::Key_Return);
        QCOMPARE(test::unusedAnswers(), 0);
    }

    void theKeysOfHomesMenuWorkWhileItIsClosed() {
        HomeWindow& home = m_launcher->showHome();
        test::show(home);
        QTest::keyClick(home.windowHandle(), Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier);
        test::onNextDialog([](QDialog& dialog) {
            QVERIFY(dialog.findChild<QAbstractButton*>("muted")->isChecked());
            dialog.reject();
        });
        QTest::keyClick(home.windowHandle(), Qt::Key_Comma, Qt::ControlModifier);
        QCOMPARE(test::unusedAnswers(), 0);
    }

    void aDoubleClickOnATileDropsNoDisc() {
        HomeWindow& home = m_launcher->showHome();
        test::show(home);
        auto* tile = home.findChild<QWidget*>("connect4Tile");
        test::doubleClick(tile, tile->rect().center());
        QCOMPARE(shownGames(), QStringList{"connect4"});
        QCOMPARE(matchOf(shown<GameWindow>().first()).cursor(), 0);
    }

    void homeOffersAWaitingGameToItsPersonOnly() {
        m_launcher->openFile(file("a.txt", "4453\n"));
        test::use(*shown<GameWindow>().first(), "actionHome");
        const auto* tile = m_launcher->showHome().findChild<GameTile*>("connect4Tile");
        QVERIFY(tile->isWaiting() && !m_launcher->showHome().findChild<GameTile*>("hangmanTile")->isWaiting());
        People& people = test::library().people();
        people.setCurrent(people.add(test::kMarkupName).id);
        QVERIFY(!tile->isWaiting());
        test::verifyNoMarkupRendered(m_launcher->showHome());
        people.setCurrent(kFirstPerson);
        QCOMPARE(matchOf(m_launcher->showGame("connect4")).cursor(), 4);
    }

    void homeBacksUpAndRestores() {
        People& people = m_home->library().people();
        people.rename(kFirstPerson, "Kim");
        const Person lee = people.add("Lee");
        HomeWindow& home = m_launcher->showHome();
        const auto choose = [&home](const QString& words) {
            QMenu* menu = &home.backups();
            emit menu->aboutToShow();
            const QList<QAction*> actions = menu->actions();
            const auto found = std::ranges::find(actions, words, test::wordsOf);
            QVERIFY(found != actions.end());
            (*found)->trigger();
        };
        const QString path = m_home->path("all.parlour");
        test::chooseFileInNextDialog(path);
        choose("Back Up Everything…");
        QVERIFY(home.noticeBar().messages().value(0).startsWith("Saved"));

        people.remove(lee.id);
        test::writeBytes(m_home->path("cut.parlour"), test::readBytes(path).chopped(9));
        test::chooseFileInNextDialog(m_home->path("cut.parlour"));
        choose("Restore…");
        QVERIFY(home.noticeBar().showsError() && people.all().size() == 1);
        test::pressInNextDialog(QMessageBox::Yes);
        drop(home, path);
        QTRY_COMPARE(home.noticeBar().messages().value(0), "Added or brought up to date: people (Lee).");
        QCOMPARE(people.current().name, "Kim");
        auto* offer = home.findChild<QToolButton*>("offerButton");
        QVERIFY(offer != nullptr && offer->text() == u"I Am Lee");
        offer->click();
        QCOMPARE(people.current().name, "Lee");
    }

    void restoringNamesWhatCameAndWhereItIs() {
        Library other(m_home->path("other"));
        QStringList ids{other.things().add({.kind = "hangman/list", .name = "My words"}, "ox").id};
        for (const char* name : {"A", "B", "C", "D"}) {
            ids << other.things().add({.kind = "mlstone/deck", .name = name}, name).id;
        }
        QVERIFY(!exportBackup(other, m_home->path("some.parlour"), {.things = ids}));
        test::pressInNextDialog(QMessageBox::Yes);
        m_launcher->openFile(m_home->path("some.parlour"));
        const NoticeBar& bar = m_launcher->showHome().noticeBar();
        QTRY_COMPARE(bar.messages().size(), 1);
        const QString told = bar.messages().first();
        QVERIFY2(told.contains(QRegularExpression(R"(word lists \(.My words.\), decks \(4\)\..*My Lists.*My Decks)")),
                 qPrintable(told));
    }

    void newsOfTheLibraryStaysUntilItIsClosed() {
        const QStringList news{"Repaired."};
        GameWindow* game = m_launcher->showGame("connect4");
        test::library().database().addNotice(news.first());
        game->files().openText("4453");
        QVERIFY(game->noticeBar().messages().contains(news.first()));
        test::use(*game, "actionHome");
        HomeWindow& home = m_launcher->showHome();
        QCOMPARE(home.noticeBar().messages(), news);
        game = m_launcher->showGame("hangman");
        QCOMPARE(game->noticeBar().messages(), news);
        QVERIFY(game->noticeBar().isVisible());
        game->noticeBar().findChild<QToolButton*>("dismissButton")->click();
        test::use(*game, "actionHome");
        QVERIFY(home.noticeBar().messages().isEmpty() && home.noticeBar().isHidden());
    }

    void onlyTheLastWindowAsksAboutWhatIsNotOnDisk() {
        GameWindow* game = m_launcher->showGame("connect4");
        const test::FullDisk full;
        m_home->library().people().add("Lee");
        test::use(*game, "actionHome");
        QVERIFY(shownGames().isEmpty());
        HomeWindow& home = m_launcher->showHome();
        test::pressInNextDialog(QMessageBox::Cancel);
        emit home.quitRequested();
        QVERIFY(home.isVisible() && test::unusedAnswers() == 0);
        test::pressInNextDialog(QMessageBox::Discard);
        QVERIFY(home.close());
    }

    void aPersonIsRemovedOnlyWhenTold() {
        People& people = test::library().people();
        people.setCurrent(people.add("Kim").id);
        QMenu* menu = m_launcher->showHome().findChild<QToolButton*>("personButton")->menu();
        for (const auto& [answer, left] : {std::pair{QMessageBox::No, 2}, std::pair{QMessageBox::Yes, 1}}) {
            emit menu->aboutToShow();
            test::pressInNextDialog(answer);
            menu->actions().last()->trigger();
            QCOMPARE(people.all().size(), left);
        }
        QCOMPARE(people.current().id, kFirstPerson);
    }

    void myGamesOpensWhatWasOnlyLookedAtFromItsOwnFilter() {
        m_launcher->openFile(file("a.txt", "4453\n"));
        m_launcher->openFile(file("b.txt", "1122\n"));
        test::use(*shown<GameWindow>().first(), "actionHome");
        test::onNextDialog([](QDialog& dialog) {
            QVERIFY(dialog.findChild<QLabel*>("emptyText")->text().contains("Only looked at"));
            dialog.findChild<QComboBox*>("ending")->setCurrentText("Only looked at");
            QTest::keyClicks(dialog.findChild<QWidget*>("search"), "445");
            test::click(dialog.findChild<QWidget*>("openButton"));
        });
        test::click(m_launcher->showHome().findChild<QToolButton*>("myGamesButton"));
        QCOMPARE(linesOf(matchOf(shown<GameWindow>().first()).anyRecord()), QStringList{"4453"});
    }

    void aNewLanguageShowsAtOnceAndKeepsThisCopysGame() {
        m_launcher->openFile(file("a.txt", "4453\n"));
        const QString game = shown<GameWindow>().first()->document().model().saveText();
        {
            const auto otherCopy = Games::makeWindow("connect4", test::library());
            otherCopy->resume();
            QVERIFY(otherCopy->files().openText("1122"));
        }
        Preferences::set(settings::kLanguage, "de");
        QTRY_COMPARE(shown<GameWindow>().first()->windowTitle(), "a.txt[*] – Vier gewinnt");
        QCOMPARE(shown<GameWindow>().first()->document().model().saveText(), game);
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Abbrechen");
    }

    void englishHasItsPlurals() {
        QCOMPARE(GameRow::tr("%n move(s)", nullptr, 1), "1 move");
        QCOMPARE(GameRow::tr("%n move(s)", nullptr, 2), "2 moves");
    }
};

QTEST_MAIN(TestLauncher)
#include "test_launcher.moc"
