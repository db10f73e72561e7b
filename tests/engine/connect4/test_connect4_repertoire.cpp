#include "engine/connect4/games.h"
#include "engine/connect4/plans/planner.h"
#include "engine/connect4/repertoire/purpose.h"
#include "engine/connect4/repertoire/syllabus.h"
#include "engine/connect4/threats.h"

#include <QTest>

#include <set>

using namespace parlour;
using namespace parlour::connect4;

namespace {

/// Plays a repertoire against every defence, up to its plans.
struct RepertoireCheck {
    const Repertoire* repertoire = nullptr;
    std::set<std::uint64_t> seen = {};
    std::set<std::size_t> reached = {};

    bool wins(const Position& position) {
        if (position.isOver()) {
            return false;
        }
        if (immediateThreats(position, Player::One) != 0 || !seen.insert(mirrorlessKey(position)).second) {
            return true;
        }
        const std::optional<RepertoireMove> move = repertoire->moveIn(position);
        if (const std::optional<std::size_t> index = repertoire->indexOf(position)) {
            reached.insert(*index);
        }
        if (!move || move->plan) {
            return move && move->plan->wins && move->plan->start == position && move->plan->column == move->column;
        }
        const Position opened = position.played(move->column);
        return !opened.isOver() &&
               std::ranges::all_of(opened.legalMoves(), [&](int reply) { return wins(opened.played(reply)); });
    }
};

Repertoire repertoireOf(std::initializer_list<const char*> lines) {
    std::vector<RepertoireEntry> entries;
    for (const char* line : lines) {
        entries.push_back(RepertoireEntry::fromLine(line).value());
    }
    return Repertoire(entries);
}

/// A whole game by the repertoire against random replies.
Moves gameBy(const Repertoire& repertoire, Random& random) {
    Moves moves;
    for (RepertoireGame game(repertoire); !game.position().isOver(); game.play(moves.back())) {
        const Position& now = game.position();
        const Bitboard replies = safeMoves(now) != 0 ? safeMoves(now) : now.landingCells();
        moves.push_back(random.pick(now.toMove() == Player::One ? game.step().columns : columnsOf(now, replies)));
    }
    return moves;
}

} // namespace

class TestConnect4Repertoire : public QObject {
    Q_OBJECT

    const Repertoire& m_repertoire = builtInRepertoire();
    const Syllabus& m_syllabus = builtInSyllabus();

private slots:
    void everyDefenceLeadsToAPlanOrAFour() {
        RepertoireCheck check{&m_repertoire};
        QVERIFY(check.wins(Position()));
        QCOMPARE(check.reached.size(), m_repertoire.entries().size());

        std::vector<RepertoireEntry> fewer = m_repertoire.entries();
        std::erase_if(fewer, [](const RepertoireEntry& entry) { return entry.moves == "44"; });
        const Repertoire withGap(fewer);
        QVERIFY(!RepertoireCheck{&withGap}.wins(Position()));
    }

    void everyPlanIsProvedAndShort() {
        int needsItsOrder = 0;
        for (const auto& [moves, move] : m_repertoire.entries()) {
            QVERIFY2(!move.plan || (isProved(*move.plan) && move.factCount() <= 12), moves.c_str());
            if (move.plan && !move.plan->order.empty() && needsItsOrder < 5) {
                Plan bare = *move.plan;
                bare.order.clear();
                needsItsOrder += isProved(bare) ? 0 : 1;
            }
        }
        QCOMPARE(needsItsOrder, 5);
    }

    void aLineIsReadAndWrittenAndCounted() {
        const std::string line = "4142 3 / a3a4 a5a6 b2b3 c2e1 / d3 f1";
        const RepertoireEntry entry = RepertoireEntry::fromLine(line).value();
        QCOMPARE(entry.toLine(), line);
        // The column, three rules, and all columns but the first.
        QCOMPARE(entry.move.factCount(), 10);
        for (const char* bad : {"", "41", "48 1", "41 8", "444444 4", "41 4 / a1", "41 4 / a1a7 /", "41 4 / / a"}) {
            QVERIFY2(!RepertoireEntry::fromLine(bad), bad);
        }
    }

    void aPositionIsFoundInAnyOrderAndInTheMirror() {
        const Repertoire small = repertoireOf({"4152 3", "44 2", "4142 3 / a2b2 c2c3 / g1"});
        QCOMPARE(small.find(after("5241")).value().column, 2);
        QCOMPARE(small.find(after("3647")).value().column, 4);
        QVERIFY(small.allows(after("44"), 1) && small.allows(after("44"), 5) && !small.allows(after("44"), 3));
        QVERIFY(!small.allows(after("4152"), 4));
        const Plan image = small.find(after("4746")).value().plan.value();
        QVERIFY(image == RepertoireEntry::fromLine("4746 5 / e2e3 f2g2 / a1").value().move.plan);
        QVERIFY(!small.find(after("44").withTurn(Player::Two)) && !small.find(after("44", {8, 6})));
    }

    void aGameLeavesItWhereRedPlaysSomethingElse() {
        Random random(1);
        for (int round = 0; round < 50; ++round) {
            Moves moves = gameBy(m_repertoire, random);
            QVERIFY((Line{Position(), moves}.end().winner() == Player::One));
            QVERIFY(!m_repertoire.departure(moves) && !m_repertoire.departure(mirroredMoves(moves)));
            const int right = std::exchange(moves[2], 0);
            const Departure departure = m_repertoire.departure(moves).value();
            QVERIFY(departure.ply == 2 && std::ranges::count(departure.columns, right) == 1);
        }
    }

    void aMoveIsForAFourThatCanStillBeMade() {
        for (const Moves& defence : m_syllabus.defences()) {
            const Position position = Line{Position(), defence}.end();
            const Purpose purpose = purposeOf(m_repertoire, position).value();
            QVERIFY(purpose.four.size() == 4 && std::ranges::count(purpose.four, purpose.cell) == 1);
            QVERIFY(std::ranges::none_of(purpose.four, [&](Cell cell) { return position.at(cell) == Player::Two; }));
            QCOMPARE(purpose.onOwnRow, purpose.cell.row % 2 == 0);
        }
    }

    void theChaptersTeachEveryEntry() {
        std::set<std::size_t> unknown;
        std::ranges::copy(m_syllabus.entriesOf({}), std::inserter(unknown, unknown.end()));
        QCOMPARE(unknown.size(), m_repertoire.entries().size());
        QCOMPARE(m_syllabus.defences().front(), Moves({3, 3, 3, 3}));
        for (const Moves& chapter : m_syllabus.chapters()) {
            QVERIFY((m_syllabus.entriesFrom(Line{Position(), chapter}.end()).size() <= Syllabus::kLargestChapter));
            while (const auto walk = m_syllabus.walkIn(chapter, [&](auto entry) { return unknown.contains(entry); })) {
                QVERIFY(m_syllabus.isBranch(walk->branch));
                const std::vector<Position> positions = Line{Position(), walk->branch}.positions();
                std::size_t taught = 0;
                for (std::size_t ply = walk->given; ply < positions.size(); ply += 2) {
                    taught += unknown.erase(m_repertoire.indexOf(positions[ply]).value_or(SIZE_MAX));
                }
                QVERIFY(taught > 0);
            }
        }
        QVERIFY(unknown.empty());
    }

    void theExamFavoursWhatIsLeastKnownButTriesAll() {
        const auto need = [&](std::size_t entry) { return entry == m_repertoire.indexOf(after("41")) ? 1.0 : 0.0; };
        Random random(1);
        std::array<int, 7> counts{};
        for (int round = 0; round < 1000; ++round) {
            ++counts.at(m_syllabus.defence(after("4"), need, random));
        }
        QVERIFY(std::ranges::min(counts) > 0 && counts[0] + counts[6] > 700);
    }
};

QTEST_APPLESS_MAIN(TestConnect4Repertoire)
#include "test_connect4_repertoire.moc"
