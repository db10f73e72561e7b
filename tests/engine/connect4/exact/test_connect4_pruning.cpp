#include "engine/connect4/exact/boards.h"
#include "engine/connect4/exact/cache.h"
#include "engine/connect4/exact/growing_table.h"
#include "engine/connect4/exact/plain_search.h"

#include <QTest>

#include <map>

using namespace parlour;
using namespace parlour::connect4;
using namespace parlour::connect4::exact;
using namespace parlour::connect4::test;

namespace {

/// A random position, also as the search sees it.
struct Trial {
    Trial(Random& random, Size size, int emptyCells)
        : position(randomPosition(random, size, std::min(emptyCells, size.area()))), geometry(size, size.height + 1),
          node(nodeOf(geometry, position)) {}

    Position position;
    Geometry<Bitboard> geometry;
    Node<Bitboard> node;
};

Position mirrorImage(const Position& position) {
    Position image(position.size(), position.toMove());
    for (const Cell cell : position.cellsOf(position.occupied())) {
        image = image.withDisc(position.width() - 1 - cell.column, *position.at(cell));
    }
    return image;
}

Position withOtherColour(const Position& position, Cell changed) {
    Position result(position.size(), position.toMove());
    for (const Cell cell : position.cellsOf(position.occupied())) {
        result = result.withDisc(cell.column, cell == changed ? opponent(*position.at(cell)) : *position.at(cell));
    }
    return result;
}

std::uint64_t keyOfHashOne() {
    std::uint64_t inverse = 1;
    for (int step = 0; step < 6; ++step) {
        inverse *= 2 - hashOf(inverse);
    }
    return inverse;
}

} // namespace

// Each rule by itself against plain search. Each test also counts that its rule applied, so that it cannot pass idly.
class TestPruning : public QObject {
    Q_OBJECT

private slots:
    void safeMovesAreThoseThatDoNotLoseAtOnce() {
        Random random(1);
        for (int round = 0; round < 2000; ++round) {
            const Trial trial(random, randomSize(random), random.between(8, 50));
            Bitboard expected = 0;
            for (const int column : trial.position.legalMoves()) {
                const Position next = trial.position.played(column);
                if (std::ranges::none_of(next.legalMoves(), [&](int reply) { return next.winsWith(reply); })) {
                    expected |= next.occupied() ^ trial.position.occupied();
                }
            }
            QVERIFY2(safeMoves(trial.geometry, trial.node) == expected, picture(trial.position).c_str());
        }
    }

    void followingUpScoresWhatItPromises() {
        Random random(2);
        std::map<std::pair<int, bool>, int> applied; // By the parity of the empty cells, and whether it promised a win.
        for (int round = 0; round < 10000; ++round) {
            const int emptyCells = random.between(4, 14);
            const Trial trial(random, randomSize(random), emptyCells);
            if (followUpLeaks(trial.geometry, trial.node) == 0) {
                const int promise = followUpScore(trial.geometry, trial.node);
                QVERIFY2(!plainlyScoresAtLeast(trial.position, 1 - promise), picture(trial.position).c_str());
                ++applied[{emptyCells % 2, promise > 0}];
            }
        }
        QVERIFY((applied[{0, false}] > 100 && applied[{0, true}] > 100 && applied[{1, true}] > 100));
    }

    void guardsHoldForAsLongAsTheyPromise() {
        Random random(3);
        std::map<int, int> applied;
        int givenUp = 0;
        for (int round = 0; round < 24000; ++round) {
            const int moves = random.between(2, 6);
            const Trial trial(random, randomSize(random), random.between(2 * moves, moves <= 3 ? 40 : 17));
            const int column = random.pick(trial.position.legalMoves());
            const Bitboard move = trial.position.played(column).occupied() ^ trial.position.occupied();
            if ((move & safeMoves(trial.geometry, trial.node) & ~trial.node.myThreats) == 0) {
                continue;
            }
            const Node<Bitboard> node = played(trial.geometry, trial.node, move);
            const Guards guards = chooseGuards(trial.geometry, node,
                                               Reach(trial.geometry, trial.node, moves).after(trial.geometry, move));
            if (guards.leaks == 0 && guardsLast(trial.geometry, node, guards.cells, moves)) {
                const int lastWin = trial.geometry.winScore(node.discs + (2 * (moves - 1)));
                QVERIFY2(!plainlyScoresAtLeast(trial.position.played(column), lastWin),
                         picture(trial.position.played(column)).c_str());
                applied[moves] += guards.cells != 0 ? 1 : 0;
                givenUp += movesToSpare(trial.geometry, node.occupied(), guards.cells, moves) < 0 ? 1 : 0;
            }
        }
        for (int moves = 2; moves <= 6; ++moves) {
            QVERIFY(applied[moves] > 50);
        }
        QVERIFY(givenUp > 50);
    }

    void vectorsFindTheSameLinesInReach() {
        Random random(8);
        for (int round = 0; round < 500; ++round) {
            const Trial trial(random, {8, 7}, random.between(8, 50));
            const auto geometry = wordGeometry(trial.position.size());
            const auto node = nodeOf(geometry, trial.position);
            const std::uint64_t move = lowestBit(geometry.landingCells(node.occupied()));
            const int moves = random.between(2, 12);
            QVERIFY(Reach(geometry, node, moves).after(geometry, move).cells(geometry.stride) ==
                    Reach(trial.geometry, trial.node, moves).after(trial.geometry, move).cells(geometry.stride));
        }
    }

    void aGuardNeverLetsAnUprightLineThrough() {
        // Player 1 threatens the fifth cell of column 4, so player 2 dare not stop the line that is growing under it.
        Position position(Size{7, 6});
        const std::array<std::string_view, 4> columns{"21211", "12121", "22121", "11"};
        for (int column = 0; column < 4; ++column) {
            for (const char disc : columns.at(column)) {
                position = position.withDisc(column, disc == '1' ? Player::One : Player::Two);
            }
        }
        QVERIFY(plainlyScoresAtLeast(position, kStandardGeometry.winScore(position.discCount() + 4)));
        const auto node = nodeOf(kStandardGeometry, position);
        const std::uint64_t threatenedRow = std::uint64_t{1} << 4U;
        QVERIFY(chooseGuards(kStandardGeometry, node, {.level = threatenedRow}).leaks != 0);
    }

    void positionsWithOneKeyHaveOneScore() {
        Random random(4);
        int merged = 0;
        for (int round = 0; round < 600; ++round) {
            const Trial trial(random, randomSize(random), random.between(6, 11));
            const int score = plainScore(trial.position);
            for (const Cell cell : trial.position.cellsOf(trial.position.occupied())) {
                const Position other = withOtherColour(trial.position, cell);
                if (!other.isOver() &&
                    keyOf(trial.geometry, nodeOf(trial.geometry, other)) == keyOf(trial.geometry, trial.node)) {
                    QVERIFY2(plainScore(other) == score, picture(other).c_str());
                    ++merged;
                }
            }
        }
        QVERIFY(merged > 1000);
    }

    void mirrorImagesShareAKey() {
        Random random(5);
        for (int round = 0; round < 300; ++round) {
            const Size size = randomSize(random);
            const Position position = randomPosition(random, size, size.area() - random.between(1, 5));
            const auto keyOn = [](const auto& board, const Position& on) {
                return board.canonical(keyOf(board.geometry(), nodeOf(board.geometry(), on)), on.discCount());
            };
            QVERIFY(keyOn(LargeBoard(size), position) == keyOn(LargeBoard(size), mirrorImage(position)));
            if (size == Size{}) {
                QCOMPARE(keyOn(StandardBoard(size), position), keyOn(StandardBoard(size), mirrorImage(position)));
            }
        }
    }

    void tablesNeverMistakeOneKeyForAnother() {
        checkTable<NarrowTable>({7, 6});
        checkTable<NarrowTable>({8, 7});
        checkTable<WideTable>({9, 9});
    }

    void cachesNeverMistakeOneKeyForAnother() {
        checkCache<std::uint64_t>(64);
        checkCache<Bitboard>(90);
    }

    void aTableKeepsAllItKnowsAsItGrowsAndAges() {
        checkGrowth<NarrowTable>({4, 4});
        checkGrowth<NarrowTable>({7, 6});
        checkGrowth<NarrowTable>({8, 7});
        checkGrowth<WideTable>({9, 9});
    }

private:
    template <typename Table>
    static void checkGrowth(Size size) {
        using Key = typename Table::Key;
        constexpr std::size_t kMostBytes = std::size_t{37} << 20U;
        GrowingTable table(size, kMostBytes);
        QVERIFY(table.memory().size() <= kMostBytes / 4 && !table.isOutgrownBy(100000));
        Random random(7);
        std::map<Key, int> scores;
        while (scores.size() < 2000) {
            const auto key =
                static_cast<Key>(((Bitboard{random.next()} << 64U) | random.next()) >> (128 - bitsOf(size))) | 1U;
            if (const int score = random.between(-41, 41); scores.emplace(key, score).second) {
                Table(table.memory(), size).store(key, {.lowest = score, .work = 9});
            }
        }
        while (table.isOutgrownBy(10 * kMostBytes)) {
            table.grow();
        }
        QCOMPARE(table.memory().size(), kMostBytes);
        table.beginQuestion(10 * kMostBytes);
        for (const auto& [key, score] : scores) {
            QCOMPARE(Table(table.memory(), size).find(key).packed(), (Entry{.lowest = score, .work = 5}.packed()));
        }
    }

    template <typename Key>
    static void checkCache(int keyBits) {
        const auto mask = static_cast<Key>((Bitboard{1} << keyBits) - 1);
        const TableMemory memory(kCacheBytes);
        Cache<Key> cache(memory);
        Random random(9);
        for (int round = 0; round < 5000; ++round) {
            const auto key = static_cast<Key>((Bitboard{random.next()} << 64U) | random.next()) & mask;
            const Entry entry{.lowest = random.between(-41, 41)};
            cache.store(key, entry);
            QCOMPARE(cache.find(key).packed(), entry.packed());
            for (int bit = 0; bit < keyBits; ++bit) {
                QCOMPARE(cache.find(key ^ (Key{1} << bit)).packed(), 0U);
                QCOMPARE(cache.find((key + (Key{keyOfHashOne()} << bit)) & mask).packed(), 0U);
            }
        }
    }

    /// In the smallest table, among keys that differ in a single bit, and keys whose hashes do.
    template <typename Table>
    static void checkTable(Size size) {
        const int keyBits = bitsOf(size);
        using Key = typename Table::Key;
        const auto mask = static_cast<Key>((Bitboard{1} << keyBits) - 1);
        const TableMemory memory(NarrowTable::leastBytes(fitsOneWord(size) ? size : Size{}));
        Table table(memory, size);
        Random random(6);
        for (int round = 0; round < 5000; ++round) {
            const auto key = static_cast<Key>((Bitboard{random.next()} << 64U) | random.next()) & mask;
            const int score = random.between(-41, 40);
            table.store(key, {.lowest = score, .work = 3});
            table.store(key, {.highest = score + 1, .work = 1});
            QCOMPARE(table.find(key).packed(), (Entry{score, score + 1, 3}.packed()));
            for (int bit = 0; bit < keyBits; ++bit) {
                QCOMPARE(table.find(key ^ (Key{1} << bit)).work, 0);
                QCOMPARE(table.find((key + (Key{keyOfHashOne()} << bit)) & mask).work, 0);
            }
        }
    }
};

QTEST_APPLESS_MAIN(TestPruning)
#include "test_connect4_pruning.moc"
