#include "language/common/literals.h"
#include "library/keeper.h"
#include "library/profile.h"
#include "network/meeting.h"
#include "network/relay.h"
#include "support/counting_game.h"

#include <QSignalSpy>
#include <QSslSocket>
#include <QTemporaryDir>
#include <QTest>

using namespace parlour;
using namespace std::chrono_literals;
using test::Counting;
using Phase = Meeting::Phase;

namespace {

constexpr int kWait = 30'000;
#define AWAIT(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, kWait)

/// Seat 0 brings the number to start from.
Terms::Deal dealCounting(const Terms::Brought& brought) {
    if (brought[0].toInt() < 0) {
        return u"No start is below zero."_s;
    }
    return Counting::Record({brought[0].toInt()}).clone();
}

/// One computer: its library stays while its program is restarted.
struct Computer {
    QTemporaryDir folder;
    Library library{folder.path()};
    Profile profile{library};
    Match<Counting> match{Counting::Record({}), {}};
    Keeper keeper{match, library};
    std::unique_ptr<Meeting> meeting;
    QStringList notices;
    Patience patience{.retry = 50ms};
    QStringList games{"counting", "hangman"};

    Computer() {
        QObject::connect(&match, &MatchBase::changed, &keeper, [this] { keeper.keep(QJsonObject()); });
    }
    Venue venue(const QString& name = {}) { return {match, profile, {0, dealCounting}, name, patience, games}; }
    void adopt(Meeting::Started started) {
        meeting = std::move(started).value();
        QObject::connect(meeting.get(), &Meeting::notice, &keeper, [this](const QString& text) { notices << text; });
    }
    void restart() {
        meeting.reset();
        const QString text = library.games().text(match.header().id);
        match.start(Counting::Record({}));
        match.start(Counting::read(text)->value);
        adopt(Meeting::resume(venue()));
    }
    int moves() const { return match.anyRecord().moveCount(); }
};

/// A guest that says whatever the test tells it to.
struct Caller : QObject {
    QPointer<Link> link;
    QList<Message> heard;
    bool isOpen = false;
    bool wasDropped = false;

    explicit Caller(const Invitation& invitation) : link(Link::connectTo(invitation, {1h, 1h}, this)) {
        connect(link, &Link::opened, this, [this] { isOpen = true; });
        connect(link, &Link::failed, this, [this] { wasDropped = true; });
        connect(link, &Link::received, this, [this](const Message& message) { heard << message; });
    }
    void write(const QByteArray& bytes) const { link->findChild<QSslSocket*>()->write(bytes); }
};

} // namespace

class TestMeeting : public QObject {
    Q_OBJECT

    std::unique_ptr<Computer> m_host;
    std::unique_ptr<Computer> m_guest;
    std::unique_ptr<test::Relay> m_relay;

    Meeting& host() const { return *m_host->meeting; }
    Meeting& guest() const { return *m_guest->meeting; }

    void beginGame() {
        m_guest->adopt(Meeting::join(m_guest->venue("<b>Ann</b>\n"), m_relay->invitation()));
        AWAIT(guest().phase() == Phase::Linked);
        host().bring("0");
        guest().bring({});
        AWAIT(guest().isPlaying());
    }

    void playBoth(int rounds) {
        for (int round = 0; round < rounds; ++round) {
            const int before = m_host->moves();
            QVERIFY(!m_host->match.play(2));
            AWAIT(m_guest->moves() == before + 1);
            QVERIFY(!m_guest->match.play(1));
            AWAIT(m_guest->moves() == before + 2);
        }
    }

private slots:
    void init() {
        m_host = std::make_unique<Computer>();
        m_guest = std::make_unique<Computer>();
        m_host->adopt(Meeting::host(m_host->venue("Kim"), QHostAddress::LocalHost, 0));
        m_relay = std::make_unique<test::Relay>(host().invitation());
    }

    void findsAnInvitationInAMessage() {
        const Invitation invitation{"fd00::1", 4000, "hangman", Invitation::newSecret()};
        QCOMPARE(Invitation::find("Come: <" + invitation.text() + ">!"), invitation);
        QVERIFY(!Invitation::find(invitation.text().chopped(1)));
        QVERIFY(!Invitation::find(invitation.text().replace("4000", "70000")));
        QVERIFY(Invitation::newSecret() != invitation.secret);
    }

    void anInvitationCarriesTheScopeOfAnAddress() {
        for (const char* address : {"fe80::1%eth0", "fe80::1%25", "fe80::1%251", "fe80::1%br-lan.7"}) {
            const Invitation invitation{address, 4000, "hangman", Invitation::newSecret()};
            QCOMPARE(Invitation::find(invitation.text()), invitation);
        }
        const Invitation invitation{"fe80::1%eth0", 4000, "hangman", Invitation::newSecret()};
        QVERIFY(invitation.text().startsWith("parlour://[fe80::1%25eth0]:4000/"));
        QCOMPARE(Invitation::find(invitation.text().replace("%25", "%")), invitation);
    }

    void playsAGameAndARematchIntoBothLibraries() {
        beginGame();
        QCOMPARE(m_host->match.header().seats[1], (Participant{Participant::Kind::Remote, "<b>Ann</b>"}));
        QCOMPARE(m_guest->match.header().seats, (Seats{Participant{Participant::Kind::Remote, "Kim"}, {}}));
        QVERIFY(m_guest->match.play(1));
        QVERIFY(!m_guest->match.allowsHelp() && !m_host->match.allowsHelp());
        playBoth(3);
        AWAIT(host().isSettled());
        for (Computer* end : {m_host.get(), m_guest.get()}) {
            QCOMPARE(end->library.games().list({}).at(0).header.winner, Winner::Second);
            QCOMPARE(end->library.results().between(end->match.header().seats, "counting", end->library.people()).lost,
                     1);
            QVERIFY(end->match.allowsHelp());
        }
        QVERIFY(!m_relay->passed().contains("Kim") && !m_relay->passed().contains("standing"));

        guest().bring("5");
        AWAIT(host().friendIsReady());
        host().bring({});
        AWAIT(guest().round() == 2);
        QCOMPARE(m_guest->match.state().count, 5);
        QVERIFY(!m_guest->match.play(1));
        AWAIT(m_guest->moves() == 1);
        m_guest->match.giveUp(0);
        AWAIT(m_guest->match.isGivenUp());
        QCOMPARE(m_host->match.header().winner, Winner::Second);
        QCOMPARE(m_guest->library.games().list({}).size(), 2);
    }

    void takesBackOnlyWhatTheOtherAllows() {
        beginGame();
        QVERIFY(!guest().canAskTakeBack());
        playBoth(1);
        host().askTakeBack();
        host().answerTakeBack(true);
        AWAIT(guest().friendAsksTakeBack());
        guest().answerTakeBack(false);
        AWAIT(!host().asksTakeBack());
        QCOMPARE(m_host->moves(), 2);
        QVERIFY(m_host->notices.last().contains("stand"));

        guest().askTakeBack();
        AWAIT(host().friendAsksTakeBack());
        host().answerTakeBack(true);
        AWAIT(m_guest->moves() == 1);
        QVERIFY(m_guest->match.awaitsPerson());
        QVERIFY(m_guest->notices.last().contains("let you"));
    }

    void aMoveWhoseAnswerWasLostIsPlayedOnce() {
        beginGame();
        m_host->match.play(1);
        AWAIT(m_guest->moves() == 1);
        m_relay->muteHost();
        m_guest->match.play(2);
        QVERIFY(m_guest->match.play(1));
        AWAIT(m_host->moves() == 2);
        m_host->match.play(1);
        m_relay->cut();
        AWAIT(guest().isSettled());
        QCOMPARE(m_host->moves(), 3);
        QCOMPARE(m_guest->match.state(), m_host->match.state());
    }

    void resumesAfterEitherProgramRestarts() {
        beginGame();
        playBoth(1);
        m_host->match.play(1);
        AWAIT(m_guest->moves() == 3);
        m_host->meeting.reset();
        AWAIT(guest().phase() == Phase::Interrupted);
        QVERIFY(!m_guest->match.play(2));
        m_guest->restart();
        m_host->restart();
        AWAIT(m_guest->moves() == 4);
        QCOMPARE(m_host->match.state().count, 6);
        QCOMPARE(m_guest->library.games().list({}).size(), 1);
    }

    void anotherGameInterruptsAndLeavingEnds() {
        beginGame();
        playBoth(1);
        const Counting::Record game = m_host->match.record();
        m_host->match.start(Counting::Record({}));
        QCOMPARE(host().phase(), Phase::Ended);
        QVERIFY(!Meeting::resume(m_host->venue()).value());
        m_host->match.start(game);
        m_host->adopt(Meeting::resume(m_host->venue()));
        playBoth(1);
        guest().leave();
        AWAIT(host().phase() == Phase::Ended);
        QVERIFY(!Meeting::resume(m_host->venue()).value());
        m_guest->adopt(Meeting::join(m_guest->venue(), host().invitation()));
        AWAIT(guest().trouble().contains("Nobody is hosting"));
    }

    void anotherGameAfterTheEndLeavesForGood() {
        beginGame();
        playBoth(3);
        m_host->match.start(Counting::Record({}));
        AWAIT(guest().trouble() == "Kim has left.");
        for (Computer* end : {m_host.get(), m_guest.get()}) {
            QVERIFY(end->library.memos("meetings/counting").all().isEmpty());
        }
    }

    void anEndThatTheGuestMissedWaitsUnderItsGame() {
        beginGame();
        playBoth(1);
        m_guest->meeting.reset();
        AWAIT(host().phase() == Phase::Interrupted);
        m_host->match.giveUp(0);
        const Counting::Record game = m_host->match.record();
        m_host->match.start(Counting::Record({}));
        m_host->match.start(game);
        m_host->adopt(Meeting::resume(m_host->venue()));
        m_guest->restart();
        AWAIT(m_guest->match.header().winner == Winner::Second);
    }

    void forgetsAFinishedMeetingThatWasStoredUnderALaterGame() {
        beginGame();
        playBoth(3);
        m_host->meeting.reset();
        Memos meetings = m_host->library.memos("meetings/counting");
        const Memo finished = meetings.all().at(0);
        meetings.remove(finished.key);
        m_host->match.start(Counting::Record({}));
        meetings.set(m_host->match.header().id, finished.value);
        QVERIFY(!Meeting::resume(m_host->venue()).value());
        QVERIFY(meetings.all().isEmpty());
    }

    void anInvitationThatIsCancelledSparesTheGameUnderIt() {
        beginGame();
        playBoth(1);
        guest().suspend();
        m_guest->adopt(Meeting::host(m_guest->venue(), QHostAddress::LocalHost, 0));
        guest().leave();
        QVERIFY(!Meeting::wasLeft(m_guest->library, "counting", m_guest->match.header()));
        m_guest->restart();
        playBoth(1);
        guest().leave();
        QVERIFY(Meeting::wasLeft(m_guest->library, "counting", m_guest->match.header()));
    }

    void aHostWhosePortIsTakenKeepsTrying() {
        beginGame();
        playBoth(1);
        const quint16 port = host().invitation().port;
        m_host->meeting.reset();
        QTcpServer other;
        QVERIFY(other.listen(QHostAddress::LocalHost, port));
        m_host->restart();
        QVERIFY(host().trouble().contains("in use"));
        other.close();
        playBoth(1);
    }

    void changesGameOnlyWhenBothWish() {
        beginGame();
        host().propose("hangman");
        QVERIFY(host().proposal().isEmpty());
        playBoth(3);
        host().propose("hangman");
        host().propose("hangman");
        AWAIT(guest().proposal() == "hangman");
        QVERIFY(host().isOwnProposal() && !guest().isOwnProposal());
        guest().propose({});
        AWAIT(host().proposal().isEmpty() && guest().isSettled());
        QVERIFY(m_host->notices.last().contains("stay with this game"));
        QCOMPARE(m_guest->notices, QStringList());

        guest().propose("hangman");
        AWAIT(host().proposal() == "hangman");
        const Invitation before = host().invitation();
        host().propose("hangman");
        AWAIT(guest().sequel());
        QCOMPARE(host().sequel()->invitation, (Invitation{before.address, before.port, "hangman", before.secret}));
        QCOMPARE(guest().sequel()->invitation.game, "hangman");
        QCOMPARE(guest().sequel()->friendName, "Kim");
    }

    void aGuestWithTheEarlierGamesInvitationIsSentOn() {
        Invitation earlier = host().invitation();
        earlier.game = "hangman";
        const Caller caller(earlier);
        AWAIT(caller.isOpen);
        caller.write(encode(Hello{.game = "hangman"}));
        AWAIT(!caller.heard.isEmpty());
        QVERIFY(caller.heard.first() == Message(Goodbye{Goodbye::Reason::OtherGame, 1, "counting"}));
    }

    void aProgramThatEndsWaitsUntilItsGoodbyeIsHeard() {
        beginGame();
        host().leave();
        m_host.reset();
        Link::finishGoodbyes();
        QCOMPARE(guest().trouble(), "Kim has left.");
    }

    void understandsTheReleaseThatCannotChangeGame() {
        const Caller caller(host().invitation());
        AWAIT(caller.isOpen);
        caller.write(R"({"game":"counting","name":"Ann","protocol":1,"type":"hello"})"
                     "\n");
        AWAIT(host().phase() == Phase::Linked);
        QVERIFY(!host().canChangeTo("hangman"));
        QVERIFY(decode(R"({"protocol":1,"reason":"left","type":"goodbye"})") == Message(Goodbye{}));
        QVERIFY(decode(R"({"guestReady":false,"guestSeat":0,"hostReady":false,"moves":0,"name":"","over":true,)"
                       R"("record":"","refusal":"","reply":false,"round":0,"takeBackAskedBy":"nobody",)"
                       R"("takeBacks":0,"type":"standing"})") == Message(GuestView{}));
    }

    void tellsBothWhyAGameCannotBegin() {
        m_guest->adopt(Meeting::join(m_guest->venue(), host().invitation()));
        host().bring("-1");
        guest().bring({});
        AWAIT(m_guest->notices.join(u' ').contains("below zero"));
        QVERIFY(m_host->notices.last().contains("below zero") && !host().isReady());
    }

    void aWrongSecretIsNamedAndDisturbsNobody() {
        beginGame();
        Invitation wrong = host().invitation();
        wrong.secret = Invitation::newSecret();
        Computer stranger;
        stranger.adopt(Meeting::join(stranger.venue(), wrong));
        AWAIT(stranger.meeting->phase() == Phase::Ended);
        QVERIFY2(stranger.meeting->trouble().contains("secret"), qPrintable(stranger.meeting->trouble()));
        QCOMPARE(host().phase(), Phase::Linked);
        playBoth(1);
    }

    void anotherVersionGetsAMessage() {
        const Caller caller(host().invitation());
        AWAIT(caller.isOpen);
        caller.write("{\"type\": \"hello\", \"protocol\": 2, \"other\": []}\n");
        AWAIT(!caller.heard.isEmpty());
        QVERIFY(caller.heard.first() == Message(Goodbye{Goodbye::Reason::OtherVersion, 1}));
        QVERIFY(m_host->notices.last().contains("newer version"));
    }

    void dropsWhatIsNoMessage_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("malformed") << QByteArray("{\"type\": \"move\"}\n");
        QTest::newRow("nested") << QByteArray(100'000, '[') + '\n';
        QTest::newRow("oversized") << QByteArray(kLongestMessage + 1, ' ');
        QTest::newRow("the host's part") << encode(GuestView{});
        QTest::newRow("flood") << encode(Ping{}).repeated(2000);
    }

    void dropsWhatIsNoMessage() {
        QFETCH(QByteArray, bytes);
        beginGame();
        m_guest->meeting.reset();
        const Caller caller(host().invitation());
        AWAIT(caller.isOpen);
        caller.write(encode(Hello{.game = "counting"}) + bytes);
        AWAIT(caller.wasDropped);
        QVERIFY(host().trouble().contains("dropped"));
        m_guest->restart();
        playBoth(1);
    }

    void refusesAnIllegalMove() {
        beginGame();
        m_host->match.play(1);
        AWAIT(m_guest->moves() == 1);
        m_guest->match.play(7);
        AWAIT(m_guest->notices.contains("7 cannot be added."));
        m_guest->match.play(1);
        AWAIT(m_guest->moves() == 2);

        const Caller caller(host().invitation());
        AWAIT(caller.isOpen);
        caller.write(encode(Hello{.game = "counting"}) + encode(Request{Request::Kind::Move, {1, 2, 0}, "1"}));
        AWAIT(caller.heard.size() == 2);
        QVERIFY(std::get<GuestView>(caller.heard.last()).refusal.contains("turn"));
        QCOMPARE(m_host->moves(), 2);
        AWAIT(guest().trouble().contains("somewhere else"));
    }

    void silentCallersDoNotKeepTheFriendOut() {
        QObject crowd;
        int dropped = 0;
        for (int count = 0; count < 40; ++count) {
            auto* socket = new QTcpSocket(&crowd);
            connect(socket, &QTcpSocket::disconnected, &crowd, [&] { ++dropped; });
            socket->connectToHost(QHostAddress::LocalHost, host().invitation().port);
        }
        AWAIT(dropped >= 8);
        beginGame();
        playBoth(1);
        for (QObject* socket : crowd.children()) {
            socket->disconnect(&crowd);
        }
    }

    void dropsASilentLink() {
        m_host->patience = {1s, 1s};
        m_host->adopt(Meeting::host(m_host->venue(), QHostAddress::LocalHost, 0));
        const Caller mute(host().invitation());
        const Caller stalled(host().invitation());
        connect(stalled.link, &Link::opened, this, [&] { stalled.write(encode(Hello{.game = "counting"})); });
        AWAIT(mute.wasDropped && stalled.wasDropped);
        QVERIFY(host().phase() != Phase::Ended);
    }

    void namesWhyItCannotListen() {
        QVERIFY(Meeting::host(m_guest->venue(), QHostAddress::LocalHost, host().invitation().port)
                    .error()
                    .contains("in use"));
    }
};

QTEST_GUILESS_MAIN(TestMeeting)
#include "test_meeting.moc"
