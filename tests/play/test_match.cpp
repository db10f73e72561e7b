#include "records/common/record_fields.h"
#include "support/counting_game.h"

#include <QSignalSpy>
#include <QTest>

using namespace parlour;
using test::Counting;

namespace {

const Seats kAgainstEasy{Participant::person("Kim"), Participant::computer("easy")};

/// Answers when the test tells it to.
struct LateSeat : Seat<Counting> {
    explicit LateSeat(QList<Reply>& questions) : asked(questions) {}
    void ask(const Counting::State& /*view*/, Reply reply) override { asked << reply; }
    QList<Reply>& asked;
};

QStringList linesOf(const Counting::Record& record) {
    QStringList lines;
    for (const NodeId end : record.tree.lineEnds()) {
        lines << QString();
        for (const int move : record.tree.movesTo(end)) {
            lines.last() += QString::number(move);
        }
    }
    return lines;
}

} // namespace

class TestMatch : public QObject {
    Q_OBJECT

    std::optional<test::CountingGame> m_game;

    Match<Counting>& match() { return m_game->match(); }
    void play(const QString& moves) {
        for (const QChar move : moves) {
            QCOMPARE(match().play(move.digitValue()), std::nullopt);
        }
    }
    void goBackTo(int count) { match().goTo(match().line().at(count)); }

private slots:
    void init() { m_game.emplace(); }

    void aMoveFromEarlierIsASideLine() {
        play("1121");
        goBackTo(1);
        QVERIFY(!match().header().assisted);
        play("2");
        goBackTo(0);
        play("22");
        QCOMPARE(linesOf(match().record()), (QStringList{"1121", "12", "22"}));
        QVERIFY(match().header().assisted);
        goBackTo(0);
        match().redo();
        QCOMPARE(m_game->count(), 2);
    }

    void aLineIsPromotedAndRemoved() {
        play("11");
        goBackTo(1);
        play("21");
        match().promote(match().current());
        QCOMPARE(linesOf(match().record()), (QStringList{"121", "11"}));
        const Counting::Record before = match().record();
        match().remove(match().line().at(2));
        QCOMPARE(linesOf(match().record()), QStringList{"11"});
        QCOMPARE(match().cursor(), 1);
        const QSignalSpy moves(&match(), &MatchBase::moved);
        match().revise(before);
        QCOMPARE(match().record().text(), before.text());
        QCOMPARE(moves.size(), 0);
    }

    void catchingUpTellsOfTheNewMovesOnly() {
        play("1");
        Counting::Record later = match().record();
        for (const char* code : {"2", "1"}) {
            later.goTo(*later.addCode(later.current, code));
        }
        const QSignalSpy moves(&match(), &MatchBase::moved);
        match().catchUp(later.clone());
        QCOMPARE(match().cursor(), 3);
        QCOMPARE(moves.size(), 2);
    }

    void theFirstEndIsTheResultAndTheMainLine() {
        const QSignalSpy ends(&match(), &MatchBase::ended);
        play("22");
        match().undo();
        play("1222");
        QCOMPARE(linesOf(match().record()), (QStringList{"21222", "22"}));
        goBackTo(4);
        play("11");
        QCOMPARE(match().winner(), Winner::Second);
        QCOMPARE(match().header().winner, Winner::First);
        QCOMPARE(linesOf(match().record()).first(), "21222");
        QCOMPARE(ends.size(), 1);
    }

    void helpAfterTheEndDoesNotCount() {
        play("22221");
        match().markAssisted();
        match().undo();
        play("2");
        QVERIFY(!match().header().assisted);
    }

    void everyMoveIsChecked() {
        QVERIFY(match().play(3));
        QVERIFY(match().playCode(1, "1"));
        QVERIFY(match().playCode(0, "one"));
        QCOMPARE(match().record().moveCount(), 0);
    }

    void undoGoesOverTheReplyAndTheComputerWaits() {
        m_game->restart(kAgainstEasy);
        play("22");
        QCOMPARE(m_game->count(), 6);
        match().undo();
        QCOMPARE(m_game->count(), 3);
        goBackTo(1);
        QCOMPARE(m_game->count(), 2);
        match().goOn();
        QCOMPARE(m_game->count(), 3);
    }

    void aStaleOrIllegalAnswerIsNotPlayed() {
        QList<LateSeat::Reply> asked;
        Match<Counting> slow(Counting::Record({}, kAgainstEasy),
                             [&](const Participant&) { return std::make_unique<LateSeat>(asked); });
        const QSignalSpy failures(&slow, &MatchBase::seatFailed);
        slow.play(1);
        QVERIFY(slow.play(1));
        slow.undo();
        slow.play(2);
        QCOMPARE(asked.size(), 2);
        asked.at(0)(std::vector{2});
        QCOMPARE(slow.state().count, 2);
        asked.at(1)(std::vector{7});
        QCOMPARE(failures.size(), 1);
        QVERIFY(!slow.awaitsSeat());
        slow.goOn();
        asked.at(2)(std::vector{1});
        QCOMPARE(slow.state().count, 3);
    }

    void changingTheOpponentIsHelpEvenAtTheStart() {
        m_game->restart(kAgainstEasy);
        match().setSeats({kAgainstEasy[0], Participant::computer("hard")});
        play("1");
        QVERIFY(!match().header().assisted);
        goBackTo(0);
        match().setSeats(kAgainstEasy);
        QVERIFY(match().header().assisted);
    }

    void anEndedGameKeepsItsOpponent() {
        m_game->restart(kAgainstEasy);
        play("222");
        const QString id = match().header().id;
        match().setSeats({kAgainstEasy[0], Participant::computer("hard")});
        QVERIFY(match().header().id != id && match().header().assisted);
    }

    void givingUpEndsTheGame() {
        play("12");
        goBackTo(1);
        match().giveUp(0);
        QCOMPARE(match().cursor(), 2);
        QVERIFY(match().isGivenUp() && match().play(1));
        QCOMPARE(match().header().winner, Winner::Second);
    }

    void thereIsNoHelpAgainstAFriendElsewhere() {
        m_game->restart({Participant::person(), Participant{Participant::Kind::Remote, "Lee"}});
        play("1");
        QVERIFY(match().play(1));
        QVERIFY(!match().playCode(1, "2"));
        QVERIFY(!match().canUndo());
        goBackTo(0);
        QVERIFY(match().play(2));
    }

    void aFileHoldsTheWholeRecord() {
        m_game->restart({Participant::person("Zoë <b>"), Participant::person("Lee")});
        play("112");
        match().giveUp(1);
        goBackTo(1);
        play("21");
        match().setNote(match().current(), "100% sure:\nline two\u2028, and more");
        goBackTo(2);
        const auto read = Counting::read(match().record().text());
        QVERIFY(read && read->notices.isEmpty());
        const Counting::Record& copy = read->value;
        QCOMPARE(copy.header, match().header());
        QCOMPARE(linesOf(copy), (QStringList{"112", "121"}));
        QCOMPARE(copy.state().count, 3);
        QCOMPARE(copy.tree.note(copy.lineEnd), "100% sure:\nline two\u2028, and more");
        QCOMPARE(copy.givenUpAt, copy.tree.lineEnd());
    }

    void fieldsThatDoNotFitAreNamed() {
        const auto read = Counting::read("0 1 1\nid: ../x\nline: 0 1,1\nline: 1 5\nnote: 9 x\ngave-up: 2\nfirst: who");
        QCOMPARE(read->notices.size(), 4);
        QVERIFY(read->value.header.id.isEmpty() && !read->value.givenUpAt);
        QCOMPARE(linesOf(read->value), QStringList{"11"});
    }
};

QTEST_GUILESS_MAIN(TestMatch)
#include "test_match.moc"
