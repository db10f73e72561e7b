#include "engine/connect4/exact/cache.h"
#include "engine/connect4/exact/plain_search.h"
#include "engine/connect4/exact/probe.h"
#include "engine/connect4/exact/solver.h"

#include <QTest>

#include <limits>

using namespace parlour;
using namespace parlour::connect4;
using namespace parlour::connect4::test;

namespace {

constexpr SolverOptions kSmall{.threads = 1, .memoryMegabytes = 1};

} // namespace

class TestSolver : public QObject {
    Q_OBJECT

private slots:
    void agreesWithPlainSearchOnEveryBoard() {
        Random random(1);
        Solver solver(kSmall);
        for (int width = Size::kMinSide; width <= Size::kMaxSide; ++width) {
            for (int height = Size::kMinSide; height <= Size::kMaxSide; ++height) {
                const Size size{width, height};
                for (int round = 0; round < (size == Size{} ? 500 : 40); ++round) {
                    const Position position = randomPosition(random, size, random.between(3, 14));
                    QVERIFY2(solver.score(position).value() == plainScore(position), picture(position).c_str());
                }
            }
        }
    }

    void agreesWithPlainSearchAboutQuickWinsOnOpenBoards() {
        Random random(2);
        Solver solver(kSmall);
        for (int round = 0; round < 400; ++round) {
            const Size size = randomSize(random);
            const Position position = randomPosition(random, size, size.area() * random.between(4, 8) / 10);
            const int win = ((size.area() + 1 - position.discCount()) / 2) - random.between(1, 3);
            const int bound = random.below(2) == 0 ? win : 1 - win;
            QVERIFY2(solver.scoresAtLeast(position, bound).value() == plainlyScoresAtLeast(position, bound),
                     picture(position).c_str());
        }
    }

    // The outcomes are in John Tromp's table of solved boards.
    void knowsTheSmallEmptyBoards() {
        Solver solver({.threads = 1, .memoryMegabytes = 8});
        for (const Size tie : {Size{4, 4}, Size{5, 4}, Size{4, 5}, Size{5, 5}, Size{4, 6}, Size{7, 4}, Size{6, 5}}) {
            QCOMPARE(solver.score(Position(tie)).value(), 0);
        }
        QVERIFY(solver.score(Position(Size{6, 4})).value() < 0);
    }

    void theBestMoveIsTheMostCentralOneWithTheScore() {
        Random random(3);
        Solver solver(kSmall);
        for (int round = 0; round < 200; ++round) {
            const Position position = randomPosition(random, randomSize(random), random.between(3, 11));
            const SolvedMove best = solver.bestMove(position).value();
            QCOMPARE(best.score, plainScore(position));
            QCOMPARE(-plainScore(position.played(best.column)), best.score);
            const auto offCentre = [&](int column) { return std::abs((2 * column) + 1 - position.width()); };
            for (const int column : position.legalMoves()) {
                QVERIFY(offCentre(column) >= offCentre(best.column) ||
                        -plainScore(position.played(column)) < best.score);
            }
        }
    }

    void scoresWinsAtOnceAndFinishedGames() {
        Solver solver(kSmall);
        QCOMPARE(solver.bestMove(afterMoves("121212")).value().column, 0);
        QCOMPARE(solver.score(afterMoves("121212")).value(), 18);
        QCOMPARE(solver.score(afterMoves("1212121")).value(), -18);
        QCOMPARE(solver.score(afterMoves("1234123421432143", {4, 4})).value(), 0);
        QVERIFY(solver.scoresAtLeast(Position(), std::numeric_limits<int>::min()).value());
        QVERIFY(!solver.scoresAtLeast(Position(), std::numeric_limits<int>::max()).value());
    }

    // A change of these counts is a change of the search: run the benchmark before you accept it.
    void searchesThePinnedNumberOfNodes() {
        Solver solver({.threads = 1, .memoryMegabytes = 4});
        QCOMPARE(solver.score(afterMoves("4453623")).value(), -2);
        QCOMPARE(solver.nodes(), 137169U);
        Solver other({.threads = 1, .memoryMegabytes = 4});
        QCOMPARE(other.score(Position(Size{6, 5})).value(), 0);
        QCOMPARE(other.nodes(), 100324U);
    }

    // The first player wins 7×6 with the last disc. The first table is outgrown after three million nodes.
    void aSearchThatOutgrowsItsTableEndsRight() {
        Solver solver({.threads = 2, .memoryMegabytes = 64});
        QCOMPARE(solver.score(Position()).value(), 1);
        QVERIFY(solver.nodes() > 4000000);
    }

    void everyInstructionSetSearchesTheSameNodes() {
        for (const Position& position : {afterMoves("4453623"), Position(Size{6, 5})}) {
            std::vector<std::pair<int, std::uint64_t>> results;
            for (int set = 0; set <= static_cast<int>(exact::bestInstructionSet()); ++set) {
                const exact::TableMemory table(1U << 20U);
                const exact::TableMemory cache(exact::kCacheBytes);
                const auto result = exact::probe(
                    position, 0,
                    {.table = &table, .cache = &cache, .instructions = static_cast<exact::InstructionSet>(set)});
                results.emplace_back(result.value.value(), result.nodes);
                QVERIFY(result.nodes > 1000);
                QCOMPARE(results.back(), results.front());
            }
        }
    }

    void aStoppedSearchLeavesNothingWrongInTheTable() {
        const Position position = afterMoves("4453623");
        Solver solver(kSmall);
        int stops = 0;
        auto score = solver.score(position, {.nodeLimit = 2000});
        for (; !score.ok(); ++stops) {
            QCOMPARE(score.error(), SolveError::NodeLimit);
            score = solver.score(position, {.nodeLimit = 2000 + (100U * stops)});
        }
        QVERIFY(stops > 3);
        QCOMPARE(score.value(), Solver(kSmall).score(position).value());
    }

    void memoryThatCannotBeHadIsAnError() {
        Solver solver({.memoryMegabytes = std::numeric_limits<std::size_t>::max()});
        QCOMPARE(solver.score(Position()).error(), SolveError::OutOfMemory);
    }
};

QTEST_APPLESS_MAIN(TestSolver)
#include "test_connect4_solver.moc"
