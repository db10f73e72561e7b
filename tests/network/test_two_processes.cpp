#include "engine/mlstone/decks.h"
#include "formats/mlstone/deck_file.h"
#include "network/link.h"
#include "network/relay.h"
#include "records/hangman/record.h"
#include "records/mlstone/record.h"

#include <QNetworkInterface>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace parlour;

namespace {

constexpr int kWait = 120'000;
#define AWAIT(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, kWait)

/// A parlour-cli with a data folder of its own.
class Terminal {
public:
    Terminal() {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", m_home.path());
        environment.insert("XDG_CONFIG_HOME", m_home.path());
        m_process.setProcessEnvironment(environment);
    }
    Q_DISABLE_COPY_MOVE(Terminal)
    ~Terminal() { kill(); }

    void start(const QStringList& arguments, const QByteArray& input = {}) {
        m_out.clear();
        m_process.start(PARLOUR_CLI, arguments);
        type(input);
    }
    void type(const QByteArray& input) { m_process.write(input); }
    void kill() {
        m_process.kill();
        m_process.waitForFinished();
    }

    QString out() { return QString::fromUtf8(m_out += m_process.readAllStandardOutput()); }
    QString err() { return QString::fromUtf8(m_err += m_process.readAllStandardError()); }
    Invitation invitation() {
        std::ignore = QTest::qWaitFor([this] { return out().contains(u'\n') || hasEnded(); }, kWait);
        return Invitation::find(out().section(u'\n', 0, 0)).value();
    }
    bool hasEnded() const { return m_process.state() == QProcess::NotRunning; }
    int status() const { return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1; }

private:
    QTemporaryDir m_home;
    QProcess m_process;
    QByteArray m_out;
    QByteArray m_err;
};

/// A guest that keeps every message. It brings `part`, and plays the next of `codes` whenever it has the turn.
template <class Rules>
struct Listener : QObject {
    QList<GuestView> heard;

    Listener(const Invitation& invitation, const QString& part, QStringList codes) {
        Link* link = Link::connectTo(invitation, {}, this);
        connect(link, &Link::opened, this, [=] {
            link->send(Hello{.game = Rules::kGame});
            link->send(Request{Request::Kind::Bring, {}, part});
        });
        connect(link, &Link::received, this, [this, link, codes, answered = -1](const Message& message) mutable {
            const auto* view = std::get_if<GuestView>(&message);
            if (view == nullptr || view->at.round == 0) {
                return;
            }
            heard << *view;
            const bool isOwnTurn =
                !view->isOver && Rules::seatToMove(Rules::read(view->record)->value.state()) == view->guestSeat;
            if (isOwnTurn && std::exchange(answered, view->at.moves) != view->at.moves) {
                link->send(codes.isEmpty() ? Request{Request::Kind::GiveUp, view->at}
                                           : Request{Request::Kind::Move, view->at, codes.takeFirst()});
            }
        });
    }
    bool sawEnd() const { return !heard.isEmpty() && heard.last().isOver; }
};

} // namespace

class TestTwoProcesses : public QObject {
    Q_OBJECT

private slots:
    void playsToTheEnd_data() {
        QTest::addColumn<QStringList>("hosting");
        QTest::addColumn<QByteArray>("hostInput");
        QTest::addColumn<QByteArray>("guestInput");
        QTest::addColumn<QString>("hostEnd");
        QTest::addColumn<QString>("guestEnd");
        QTest::addColumn<int>("bytesBetweenCuts");
        for (const bool isCut : {false, true}) {
            const char* way = isCut ? "through a relay" : "directly";
            QTest::addRow("Connect Four %s", way)
                << QStringList{"connect4", "--name", "Kim"} << QByteArray("1\n2\n3\n1\n2\n3\n4\n")
                << QByteArray("7\n9\n7\n6\n7\n6\n6\n") << "You win.\n"
                << "Kim wins.\n"
                << (isCut ? 3000 : 0);
            QTest::addRow("Hangman %s", way)
                << QStringList{"hangman", "--riddle", "jukebox"} << QByteArray()
                << QByteArray("a\nj\nj\nu\nk\ne\nb\no\nx\n") << "JUKEBOX\nYour friend wins.\n"
                << "JUKEBOX\nYou win.\n"
                << (isCut ? 3000 : 0);
            // Whose deck runs out first loses.
            QTest::addRow("MLStone %s", way)
                << QStringList{"mlstone"} << QByteArray("End\n").repeated(60) << QByteArray("End\n").repeated(60)
                << "wins" << "You win" << (isCut ? 60'000 : 0);
        }
    }

    void playsToTheEnd() {
        QFETCH(QStringList, hosting);
        QFETCH(QByteArray, hostInput);
        QFETCH(QByteArray, guestInput);
        QFETCH(QString, hostEnd);
        QFETCH(QString, guestEnd);
        QFETCH(int, bytesBetweenCuts);
        Terminal host;
        Terminal guest;
        host.start(hosting + QStringList{"--host", "127.0.0.1"}, hostInput);
        test::Relay relay(host.invitation());
        relay.cutEvery(bytesBetweenCuts);
        guest.start({hosting.first(), "--join", (bytesBetweenCuts > 0 ? relay.invitation() : host.invitation()).text()},
                    guestInput);
        AWAIT(host.hasEnded() && guest.hasEnded());
        QVERIFY2(host.status() == 0 && guest.status() == 0, qPrintable(host.err() + guest.err()));
        // Under Wine the last output can come after the end.
        QTRY_VERIFY2(host.out().right(80).contains(hostEnd), qPrintable(host.out().right(300)));
        QTRY_VERIFY2(guest.out().right(80).contains(guestEnd), qPrintable(guest.out().right(300)));
        QCOMPARE(relay.cuts() > 0, bytesBetweenCuts > 0);
    }

    void goesOnAfterKillsAndATakeBack() {
        Terminal host;
        Terminal guest;
        const QStringList hosting{"connect4", "--host", "127.0.0.1"};
        host.start(hosting, "1\n1\n");
        const QStringList joining{"connect4", "--join", host.invitation().text()};
        guest.start(joining, "2\n");
        AWAIT(guest.out().count("plays column 1") == 2);
        host.kill();
        guest.kill();
        host.start(hosting);
        QCOMPARE(host.invitation().text(), joining.last());
        guest.start(joining, "take back\n");
        AWAIT(host.out().contains("asks to take back"));
        host.type("y\n1\n1\n1\n");
        guest.type("3\n3\n3\n");
        AWAIT(host.hasEnded() && guest.hasEnded());
        QVERIFY2(host.out().endsWith("X . O . . . .\nX . O . . . .\n1 2 3 4 5 6 7\nYou win.\n"),
                 qPrintable(host.out()));
        QVERIFY(guest.out().endsWith("wins.\n"));
    }

    void aHostKilledBeforeTheFirstMoveKeepsItsSecret() {
        Terminal host;
        Terminal guest;
        const QStringList hosting{"hangman", "--host", "127.0.0.1", "--riddle"};
        host.start(hosting + QStringList{"mistake"});
        const QString invitation = host.invitation().text();
        host.kill();
        host.start(hosting + QStringList{"ox"});
        QCOMPARE(host.invitation().text(), invitation);
        guest.start({"hangman", "--join", invitation});
        AWAIT(guest.out().contains("_"));
        host.kill();
        host.start(hosting + QStringList{"ox"});
        QCOMPARE(host.invitation().text(), invitation);
        guest.type("o\nx\n");
        AWAIT(host.hasEnded() && guest.hasEnded());
        QVERIFY2(guest.out().endsWith("OX\nYou win.\n"), qPrintable(guest.out() + guest.err()));
        host.start(hosting + QStringList{"ox"});
        QVERIFY(host.invitation().secret != Invitation::find(invitation).value().secret);
    }

    void aGuestThatRestartsFirstWaitsForTheHost_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("before the first move") << QByteArray() << QByteArray("1\n1\n1\n1\n");
        QTest::newRow("after it") << QByteArray("1\n") << QByteArray("1\n1\n1\n");
    }

    void aGuestThatRestartsFirstWaitsForTheHost() {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        Terminal host;
        Terminal guest;
        const QStringList hosting{"connect4", "--host", "127.0.0.1"};
        host.start(hosting, before);
        const QStringList joining{"connect4", "--join", host.invitation().text()};
        guest.start(joining);
        AWAIT(guest.err().contains("is here") && host.out().contains("1 2 3") &&
              (before.isEmpty() || guest.out().contains("plays column 1")));
        host.kill();
        guest.kill();
        guest.start(joining, "2\n2\n2\n");
        AWAIT(guest.err().contains("Nobody is hosting"));
        host.start(hosting, after);
        AWAIT(host.hasEnded() && guest.hasEnded());
        QVERIFY2(host.out().endsWith("You win.\n") && guest.status() == 0, qPrintable(host.err() + guest.err()));
    }

    void anAddressWithAScopeGivesAnInvitationThatIsTaken() {
        const QNetworkInterface loopback = [] {
            for (const QNetworkInterface& each : QNetworkInterface::allInterfaces()) {
                if (each.flags().testFlag(QNetworkInterface::IsLoopBack)) {
                    return each;
                }
            }
            return QNetworkInterface();
        }();
        if (!QTcpServer().listen(QHostAddress::LocalHostIPv6)) {
            QSKIP("This computer has no IPv6.");
        }
        Terminal host;
        Terminal guest;
        host.start({"connect4", "--host", "[::1%" + loopback.name() + "]:0"});
        // Only a link-local address keeps its scope, and loopback has none.
        Invitation invitation = host.invitation();
        QCOMPARE(invitation.address, "::1");
        invitation.address += u'%' + loopback.name();
        guest.start({"connect4", "--join", invitation.text()});
        AWAIT(guest.err().contains("is here"));
    }

    void theGuestIsNotSentTheWord() {
        Terminal host;
        host.start({"hangman", "--riddle", "jukebox", "--host", "127.0.0.1"});
        const Listener<hangman::Rules> guest(host.invitation(), {}, {"E", "A", "*JUKEBOT"});
        AWAIT(guest.sawEnd());
        QVERIFY(guest.heard.size() >= 5);
        for (const GuestView& view : guest.heard) {
            const QString riddle = hangman::toText(hangman::Rules::read(view.record)->value.state().game.riddle());
            QCOMPARE(riddle.contains(u'X'), view.isOver);
            QVERIFY(view.isOver || !encode(view).toUpper().contains("JUKEBOX"));
        }
    }

    void theGuestIsNotSentHiddenCards() {
        using namespace mlstone;
        Terminal host;
        host.start({"mlstone", "--deck", QString::fromStdString(builtInDecks()[0].name), "--host", "127.0.0.1"},
                   "End\nEnd\nEnd\n");
        const DeckList& own = builtInDecks()[1];
        const Listener<Duel> guest(host.invitation(), writeDeck(own), {Duel::code(Action{}), Duel::code(Action{})});
        AWAIT(guest.sawEnd());
        const Record whole = Duel::read(guest.heard.last().record)->value;
        QCOMPARE(whole.moveCount(), 5);
        const auto& hosts = whole.start().camps[mlstone::Side::Player];
        const QString ownText = writeDeck(own);
        int secrets = 0;
        for (const GuestView& view : guest.heard.mid(0, guest.heard.size() - 1)) {
            for (const auto& cards : {hosts.hand, *hosts.deck}) {
                for (const Card& card : cards) {
                    const QString name = u'"' + QString::fromStdString(card.name) + u'"';
                    secrets += ownText.contains(name) ? 0 : 1;
                    QVERIFY2(ownText.contains(name) || !view.record.contains(name), qPrintable(name));
                    QVERIFY(guest.heard.last().record.contains(name));
                }
            }
            const Record seen = Duel::read(view.record)->value;
            QVERIFY(std::ranges::is_sorted(*seen.state().camps[mlstone::Side::Ai].deck, {}, &Card::name));
            QVERIFY(seen.details.seed != whole.details.seed);
        }
        QVERIFY(secrets > 20);
    }
};

QTEST_GUILESS_MAIN(TestTwoProcesses)
#include "test_two_processes.moc"
