#include "engine/common/random.h"
#include "engine/mlstone/deals.h"
#include "engine/mlstone/decks.h"
#include "formats/mlstone/deck_file.h"
#include "records/mlstone/record.h"
#include "support/samples.h"

#include <QTest>

#include <set>

using namespace parlour;
using namespace parlour::mlstone;

namespace {

const Seats kAgainstComputer{Participant::person(), computerAt(Level::Classic)};

QString secondVersion() {
    return QString::fromUtf8(test::readBytes(test::samplePath("mlstone/saved-2.sml")));
}

Record admitted(const QString& text) {
    Record record = Duel::read(text)->value;
    Duel::admit(record);
    return record;
}

} // namespace

class TestRecord : public QObject {
    Q_OBJECT

private slots:
    void opensTheSecondVersion() {
        const auto read = Duel::read(secondVersion());
        QVERIFY(read.ok() && read->notices.isEmpty() && !read->imported);
        const Record& record = read->value;
        QCOMPARE(record.header.seats[1].name, "Zoë");
        QVERIFY(record.winnerAt(record.tree.lineEnd()) == Winner::Second && !record.tree.isOnMainLine(record.current));
        QCOMPARE(record.caption(), "Garden");
        QCOMPARE(Duel::read(record.text())->value.text(), record.text());
        QCOMPARE(Duel::read(record.text())->value.tree.lineEnds().size(), 2U);
    }

    void onlyWhatParlourDealtCountsWithoutHelp() {
        for (Record dealt : {Record(makeDeal(Deal::Random, 5), kAgainstComputer, {5}),
                             Duel::deal({effectDecks()[1], builtInDecks()[0]}, kAgainstComputer, 5)}) {
            for (const char* id : {"", "0123456789abcdef"}) {
                dealt.header.id = id;
                QVERIFY(!admitted(dealt.text()).header.assisted);
                const Record edited = admitted(dealt.text() + "val AIHealth = 1;");
                QVERIFY(edited.header.assisted && edited.header.id.isEmpty());
            }
        }
        const Record edited = admitted(secondVersion().replace("val AIHealth = 27", "val AIHealth = 1"));
        QVERIFY(edited.header.assisted && !edited.header.winner && edited.header.seats[0].name == u"Kim");
    }

    void aGuestSeesNoHiddenCard() {
        Random random(3);
        for (int round = 0; round < count(effectDecks()); ++round) {
            const Side guest = sideIn(round % 2);
            const PerSide<DeckList> decks{effectDecks()[round], effectDecks()[(round + 1) % effectDecks().size()]};
            Record game = Duel::deal(decks, kAgainstComputer, 987'654'321 + round);
            game.header.id = "0123456789abcdef";
            std::set<std::string> played;
            for (int step = 0; step < 30 && !isOver(game.state()); ++step) {
                const Action action = random.pick(legalActions(game.state()));
                if (action.kind == Action::Kind::Play) {
                    played.insert(at(game.state().mover().hand, action.source).name);
                }
                game.append(action);
            }
            const QString text = game.textSeenBy(seatOf(guest));
            const auto seen = Duel::read(text);
            QVERIFY(seen.ok() && seen->notices.isEmpty() && !text.contains("98765432") && !played.empty());
            const State& state = seen->value.state();
            QVERIFY(state.camps[guest].hand == game.state().camps[guest].hand);
            QVERIFY(state.camps[other(guest)].creatures == game.state().camps[other(guest)].creatures);
            QVERIFY(std::ranges::is_sorted(*state.camps[guest].deck, {}, &Card::name));
            for (const DeckEntry& entry : decks[other(guest)].entries) {
                const std::string& name = entry.design.card.name;
                const bool isKnown = played.contains(name) || decks[guest].find(name) != nullptr;
                QVERIFY2(isKnown || !text.contains(u'"' + QString::fromStdString(name) + u'"'), name.c_str());
            }
        }
    }

    void friendsBringDecks() {
        const QString deck = writeDeck(effectDecks().front());
        QVERIFY(Duel::meet({deck, deck})->start() != Duel::meet({deck, deck})->start());
        QVERIFY(Duel::meet({deck, "/etc/hostname"}).error().startsWith("A deck cannot be played."));
    }
};

QTEST_GUILESS_MAIN(TestRecord)
#include "test_mlstone_record.moc"
