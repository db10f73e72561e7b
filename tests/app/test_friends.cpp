#include "app/launcher.h"
#include "library/library.h"
#include "models/common/friends/friend_play.h"
#include "support/scratch_home.h"
#include "support/widgets/window_driver.h"
#include "widgets/common/notice_bar.h"
#include "widgets/home/game_tile.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>

using namespace parlour;

namespace {

#define AWAIT(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 60'000)

/// Someone with a running copy of Parlour.
struct Player {
    std::optional<Launcher> launcher;
    QPointer<GameWindow> window;

    explicit Player(const QString& game) { start(game); }
    /// As after a kill, if a copy was running.
    void start(const QString& game) {
        launcher.emplace(test::library());
        turnTo(game);
    }
    void turnTo(const QString& game) {
        window = launcher->showGame(game);
        test::show(*window);
    }

    GameModel& model() const { return window->document().model(); }
    MatchBase& match() const { return model().anyMatch(); }
    int moves() const { return match().anyRecord().moveCount(); }
    QString words() const { return model().prompt().headline + u'\n' + model().prompt().detail; }
    QString notices() const { return window->noticeBar().messages().join(u'\n'); }
    bool isWithFriend() const { return model().uppermost<FriendPlay>() != nullptr; }
    bool playsFriend() const { return match().header().has(Participant::Kind::Remote) && !match().header().winner; }

    QPushButton* button(const QString& text) const {
        const auto buttons = window->statusBanner().findChildren<QPushButton*>();
        const auto found = std::ranges::find_if(buttons, [&](const QPushButton* each) {
            return each->isVisible() && each->isEnabled() && each->text() == text;
        });
        return found == buttons.end() ? nullptr : *found;
    }
    void press(const QString& text) const {
        AWAIT(button(text) != nullptr);
        button(text)->click();
    }
    void choose(const QString& card) const {
        // The page before this one has cards of the same names.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        test::use(*window, "actionNew");
        auto* choice = window->findChild<QAbstractButton*>(card);
        QVERIFY2(choice != nullptr && choice->isVisible(), qPrintable(card));
        choice->click();
    }
    void play(const QString& code) const {
        AWAIT(match().awaitsPerson());
        const int before = moves();
        QCOMPARE(match().playCode(match().seatToMove(), code), std::nullopt);
        AWAIT(moves() > before);
    }
};

void giveName(const QString& name) {
    test::onNextDialog([name](QDialog& dialog) {
        dialog.findChild<QLineEdit*>("name")->setText(name);
        if (auto* address = dialog.findChild<QComboBox*>("address")) {
            address->setCurrentIndex(address->findData("127.0.0.1"));
            QCOMPARE(address->currentData(), "127.0.0.1");
        }
        dialog.accept();
    });
}

void giveWord(const QString& word) {
    test::onNextDialog([word](QDialog& dialog) {
        auto* line = dialog.findChild<QLineEdit*>();
        QTest::keyClicks(line, word);
        QTest::keyClick(line, Qt::Key_Return);
    });
}

void giveDeck() {
    test::onNextDialog([](QDialog& dialog) { dialog.accept(); });
}

} // namespace

class TestFriends : public QObject {
    Q_OBJECT

    std::optional<test::ScratchHome> m_home;
    std::optional<Player> m_kim;
    std::optional<Player> m_ann;
    QString m_invitation;

    /// Kim invites, and Ann pastes the invitation into the window that she has open.
    void meet(const QString& game, const QString& annsGame = {}) {
        m_kim.emplace(game);
        giveName("Kim");
        if (game != u"connect4") {
            game == u"hangman" ? giveWord("ox") : giveDeck();
        }
        m_kim->choose("playFriend");
        AWAIT(test::unusedAnswers() == 0);
        m_kim->press("Copy Invitation");
        m_invitation = QApplication::clipboard()->text();
        QVERIFY(m_invitation.startsWith("parlour://127.0.0.1:") && m_kim->words().contains(m_invitation));

        m_ann.emplace(annsGame.isEmpty() ? game : annsGame);
        giveName("Ann");
        if (game == u"mlstone") {
            giveDeck();
        }
        m_ann->choose("joinFriend");
        if (!annsGame.isEmpty()) {
            QVERIFY(!m_ann->window->isVisible());
            m_ann->turnTo(game);
        }
        AWAIT(m_ann->playsFriend() && m_kim->playsFriend());
    }

    void finishWord() {
        m_ann->play("O");
        m_ann->play("X");
        AWAIT(m_ann->button("Play Again") != nullptr && m_kim->button("Play Again") != nullptr);
    }

    static bool homeOffersContinue(Player& player, const QString& game) {
        return player.launcher->showHome().findChild<GameTile*>(game + "Tile")->isWaiting();
    }

private slots:
    void init() { m_home.emplace(); }

    void cleanup() {
        m_kim.reset();
        m_ann.reset();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCOMPARE(test::unusedAnswers(), 0);
    }

    void playsHangmanAndSwapsRoles() {
        meet("hangman");
        QVERIFY(!m_ann->model().saveText().contains("OX"));
        QTest::keyClicks(m_ann->window->focusWidget(), "e");
        AWAIT(m_kim->moves() == 1 && m_ann->moves() == 1);
        finishWord();
        QCOMPARE(m_ann->model().prompt().tone, Prompt::Tone::Won);
        QCOMPARE(m_kim->model().prompt().tone, Prompt::Tone::Lost);

        m_kim->choose("playFriend");
        AWAIT(m_ann->words().contains("Kim would like a rematch"));
        giveWord("emu");
        m_ann->press("Play Again");
        for (const char* letter : {"E", "M", "U"}) {
            m_kim->play(letter);
        }
        QCOMPARE(m_kim->model().prompt().tone, Prompt::Tone::Won);
    }

    void lettersTypedAheadOfTheFriendsAnswerAreAllGuessed() {
        meet("hangman");
        QTest::keyClicks(m_ann->window->focusWidget(), "eeaox");
        AWAIT(m_ann->match().isOver() && m_kim->match().isOver());
        QCOMPARE(m_ann->moves(), 4);

        // Now the one who invited guesses.
        m_kim->choose("playFriend");
        AWAIT(m_ann->words().contains("Kim would like a rematch"));
        giveWord("emu");
        m_ann->press("Play Again");
        AWAIT(m_kim->playsFriend() && m_kim->match().awaitsPerson());
        QTest::keyClicks(m_kim->window->focusWidget(), "zzemu");
        AWAIT(m_kim->match().isOver());
        QCOMPARE(m_kim->moves(), 4);
    }

    void playsMlstoneToItsEnd() {
        meet("mlstone");
        // Whose deck runs out first loses.
        for (int turn = 0; turn < 200 && !m_kim->match().isOver(); ++turn) {
            const Player& mover = m_kim->match().awaitsPerson() ? *m_kim : *m_ann;
            auto* endTurn = mover.window->findChild<QAction*>("actionEndTurn");
            AWAIT(endTurn->isEnabled());
            endTurn->trigger();
            AWAIT(m_kim->moves() == turn + 1 && m_ann->moves() == turn + 1);
        }
        AWAIT(m_kim->model().prompt().tone == Prompt::Tone::Lost && m_ann->model().prompt().tone == Prompt::Tone::Won);
        giveDeck();
        m_ann->press("Play Again");
        giveDeck();
        m_kim->press("Play Again");
        AWAIT(m_ann->playsFriend() && m_ann->match().awaitsPerson());
    }

    void aGameThatWasLeftSaysSoAndDoesNotWait() {
        meet("mlstone");
        AWAIT(m_kim->window->findChild<QAction*>("actionEndTurn")->isEnabled());
        test::use(*m_kim->window, "actionEndTurn");
        AWAIT(m_ann->moves() == 1);
        QVERIFY(homeOffersContinue(*m_kim, "mlstone"));
        test::pressInNextDialog(QMessageBox::Yes);
        m_kim->press("Leave");
        AWAIT(m_ann->words() == "This game was left unfinished\nKim has left.");
        AWAIT(m_ann->window->findChild<QAction*>("actionEndTurn")->isEnabled());
        test::use(*m_ann->window, "actionEndTurn");
        QCOMPARE(m_ann->moves(), 1);
        m_ann.reset();
        m_kim->start("mlstone");
        QVERIFY(m_kim->words().contains("left unfinished") && m_kim->button("New Game") != nullptr);
        QVERIFY(!homeOffersContinue(*m_kim, "mlstone"));
    }

    void newGameWorksWhenTheHostHasGone_data() {
        QTest::addColumn<bool>("isKilled");
        QTest::addColumn<bool>("restarts");
        QTest::newRow("home") << false << false;
        QTest::newRow("home, and a restart") << false << true;
        QTest::newRow("killed") << true << false;
        QTest::newRow("killed, and a restart") << true << true;
    }

    void newGameWorksWhenTheHostHasGone() {
        QFETCH(bool, isKilled);
        QFETCH(bool, restarts);
        meet("connect4");
        m_kim->play("4");
        AWAIT(m_ann->moves() == 1);
        m_ann->match().giveUp(1);
        AWAIT(m_ann->button("Play Again") != nullptr && m_kim->button("Play Again") != nullptr);
        isKilled ? m_kim->launcher.reset() : test::use(*m_kim->window, "actionHome");
        AWAIT(isKilled ? m_ann->words().contains("Kim is away") : m_ann->notices().contains("Kim has left"));
        if (restarts) {
            const QString id = m_ann->match().header().id;
            m_ann->start("connect4");
            QVERIFY(m_ann->window->openKept(id));
        }
        QCOMPARE(m_ann->isWithFriend(), isKilled);
        QVERIFY(m_ann->button("New Game") != nullptr);
        m_ann->choose("playComputer");
        QVERIFY(m_ann->match().header().has(Participant::Kind::Computer) && !m_ann->isWithFriend());
    }

    void aFinishedMeetingStaysOutOfWhatIsPlayedNext() {
        meet("hangman");
        finishWord();
        m_ann.reset();
        AWAIT(m_kim->words().contains("Ann is away"));
        const QString secret = m_invitation.section(u'/', -1);
        QVERIFY(!m_kim->words().contains(secret));
        const QString finished = m_kim->match().header().id;
        m_kim->choose("playComputer");
        AWAIT(m_kim->match().header().id != finished);
        QVERIFY(!m_kim->isWithFriend());
        m_kim->start("hangman");
        QVERIFY(!m_kim->isWithFriend() && !m_kim->words().contains("away"));
    }

    void anInvitationKeepsTheBoardStillAndComesBackAfterARestart() {
        m_kim.emplace("connect4");
        const QWidget* board = m_kim->window->focusWidget();
        const auto place = [&] { return QRect(board->mapTo(m_kim->window, QPoint()), board->size()); };
        const QRect before = place();
        giveName("Kim");
        test::use(*m_kim->window, "actionInvite");
        QCoreApplication::processEvents();
        QCOMPARE(place(), before);
        QVERIFY(m_kim->match().playCode(0, "4"));
        const QString words = m_kim->words();
        m_kim->start("connect4");
        QCOMPARE(m_kim->words(), words);
        m_kim->press("Cancel");
        QVERIFY(!m_kim->match().playCode(0, "4"));
    }

    void aGamePutAsideGoesOnWhenItIsOpenedAgain() {
        meet("connect4");
        m_kim->play("4");
        const QString id = m_kim->match().header().id;
        test::pressInNextDialog(QMessageBox::Yes);
        m_kim->choose("playComputer");
        AWAIT(m_ann->words().contains("Trying to get back"));
        QVERIFY(!m_kim->isWithFriend() && m_kim->window->openKept(id));
        QVERIFY(!m_kim->words().contains("parlour://"));
        m_ann->play("3");
        QCOMPARE(m_kim->moves(), 2);
    }

    void anInterruptedGameGoesOnUnderANewInvitation() {
        meet("connect4");
        m_kim->play("4");
        m_ann.reset();
        AWAIT(m_kim->words().contains("Ann is away"));
        giveName("Kim");
        m_kim->choose("playFriend");
        m_kim->press("Copy Invitation");
        QVERIFY(QApplication::clipboard()->text() != m_invitation);
        m_ann.emplace("connect4");
        giveName("Ann");
        m_ann->choose("joinFriend");
        AWAIT(m_ann->button("Leave") != nullptr && m_ann->moves() == 1);
        m_ann->play("3");
        QCOMPARE(m_kim->moves(), 2);
    }

    void joiningSwitchesToTheInvitationsGame() {
        meet("hangman", "connect4");
        finishWord();
    }

    void friendsChangeGameWithoutANewInvitation() {
        meet("hangman");
        finishWord();
        m_kim->choose("mlstoneWithFriend");
        AWAIT(m_ann->words().contains("Kim would like to play MLStone"));
        m_ann->press("Not Now");
        AWAIT(m_kim->notices().contains("Ann would rather stay"));

        m_ann->choose("connect4WithFriend");
        m_kim->press("Play Connect Four");
        AWAIT(!m_kim->window && !m_ann->window);
        m_kim->turnTo("connect4");
        m_ann->turnTo("connect4");
        AWAIT(m_kim->playsFriend() && m_ann->playsFriend());
        m_kim->play("4");
        m_ann->play("3");
        QCOMPARE(m_kim->match().header().seats[1].name, "Ann");
        QVERIFY(test::library().memos("meetings/hangman").all().isEmpty());
    }

    void aFriendWhoCannotChangeGameIsExplained() {
        m_kim.emplace("connect4");
        giveName("Kim");
        m_kim->choose("playFriend");
        Link* link = Link::connectTo(Invitation::find(m_kim->words()).value(), {}, m_kim->window);
        connect(link, &Link::opened, link, [link] { link->send(Hello{.game = "connect4", .name = "Ann"}); });
        AWAIT(m_kim->words().contains("Ann is here"));
        m_kim->choose("hangmanWithFriend");
        QVERIFY(m_kim->window->findChild<QLabel*>("newGameProblem")->text().contains("needs a new invitation"));
    }
};

QTEST_MAIN(TestFriends)
#include "test_friends.moc"
