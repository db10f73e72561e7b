#include "engine/connect4/depth_search.h"
#include "engine/connect4/games.h"
#include "engine/connect4/rating.h"

#include <QTest>

#include <algorithm>
#include <limits>

using namespace parlour;
using namespace parlour::connect4;

namespace {

/// Four in a line, found cell by cell.
bool hasFourByWalking(const Position& position, Player player) {
    const auto holds = [&](Cell cell) {
        return cell.column < position.width() && cell.row >= 0 && cell.row < position.height() &&
               position.at(cell) == player;
    };
    for (const Cell cell : position.cellsOf(position.allCells())) {
        for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{1, 1}, Cell{1, -1}}) {
            int run = 0;
            while (holds({cell.column + run * step.column, cell.row + run * step.row})) {
                ++run;
            }
            if (run >= 4) {
                return true;
            }
        }
    }
    return false;
}

/// Plain minimax: what this column is worth to the player to move.
Worth minimax(const Position& position, int column, int depth) {
    const Position next = position.played(column);
    if (next.winner()) {
        return Worth::win(1);
    }
    if (next.isFull()) {
        return Worth::tie();
    }
    if (depth == 1) {
        return Worth::rated(-rate(next));
    }
    std::vector<Worth> replies;
    for (const int reply : next.legalMoves()) {
        replies.push_back(minimax(next, reply, depth - 1));
    }
    const Worth best = std::ranges::max(replies, {}, &Worth::rank);
    if (best.kind == Worth::Kind::Win) {
        return Worth::loss(best.moves);
    }
    if (best.kind == Worth::Kind::Loss) {
        return Worth::win(best.moves + 1);
    }
    return best.kind == Worth::Kind::Tie ? best : Worth::rated(-best.rating);
}

} // namespace

class TestConnect4Engine : public QObject {
    Q_OBJECT

private slots:
    void countsThePublishedNumberOfPositions() {
        std::vector<Position> level{Position()};
        // OEIS A212693.
        for (const std::size_t expected : {7, 49, 238, 1120, 4263, 16422, 54859, 184275}) {
            std::vector<std::pair<Bitboard, Position>> next;
            for (const Position& position : level) {
                for (const int column : position.legalMoves()) {
                    next.emplace_back(position.played(column).key(), position.played(column));
                }
            }
            std::sort(next.begin(), next.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
            level.clear();
            for (const auto& [key, position] : next) {
                if (level.empty() || level.back().key() != key) {
                    level.push_back(position);
                }
            }
            QCOMPARE(level.size(), expected);
        }
    }

    void findsFoursAndThreatsOnEverySize() {
        Random random(1);
        for (int game = 0; game < 60; ++game) {
            for (const Position& position : randomGame(Position(randomSize(random)), random).positions()) {
                const Player last = opponent(position.toMove());
                QCOMPARE(position.hasFour(last), hasFourByWalking(position, last));
                for (const int column : position.legalMoves()) {
                    QCOMPARE(position.winsWith(column), position.played(column).hasFour(position.toMove()));
                }
            }
        }
    }

    void marksTheWholeWinningLine() {
        const Position position = after("112244553");
        const std::vector<Cell> five{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}};
        QVERIFY(position.cellsOf(position.fours(Player::One)) == five);
    }

    void refusesIllegalMoves() {
        QCOMPARE(tryMove(Position(), 7).error(), MoveError::NoSuchColumn);
        QCOMPARE(tryMove(Position(), -1).error(), MoveError::NoSuchColumn);
        QCOMPARE(tryMove(after("444444"), 3).error(), MoveError::ColumnFull);
        QCOMPARE(tryMove(after("1212121"), 3).error(), MoveError::GameOver);
    }

    void discsFallWhenOneIsTakenOut() {
        const Position expected = Position().withDisc(3, Player::One).withDisc(3, Player::One).withDisc(4, Player::Two);
        QVERIFY(after("4445").withoutDisc({3, 1}) == expected);
    }

    void putsScoresIntoMoves() {
        QVERIFY(Worth::ofScore(Position(), 1) == Worth::win(21));
        QVERIFY(Worth::ofScore(after("4455"), 18) == Worth::win(2));
        QVERIFY(Worth::ofScore(after("44553"), -18) == Worth::loss(1));
        QVERIFY(Worth::ofScore(Position({6, 4}), -1) == Worth::loss(12));
        QVERIFY(Worth::ofScore(Position({5, 5}), 1) == Worth::win(13));
    }

    void alphaBetaAgreesWithMinimax() {
        Random random(2);
        DepthSearch search; // Shared, so that entries of other depths and sizes are in the table.
        for (int round = 0; round < 150; ++round) {
            const Size size = round % 3 == 0 ? Size{4, 4} : randomSize(random);
            const Position position = randomPosition(size, random.below(std::min(size.area(), 24)), random);
            const int depth = random.between(1, size.width == 4 ? 7 : 4);
            std::vector<RatedMove> expected;
            int bestRank = std::numeric_limits<int>::min();
            for (const int column : position.legalMoves()) {
                expected.push_back({column, minimax(position, column, depth)});
                bestRank = std::max(bestRank, expected.back().worth.rank());
            }
            const RatedMove best = search.bestMove(position, depth).value();
            QCOMPARE(best.worth.rank(), bestRank);
            QVERIFY(std::ranges::find(expected, best) != expected.end());
            QVERIFY(search.rateMoves(position, depth) == expected);
        }
    }

    void depthCountsSingleMoves() {
        QVERIFY(DepthSearch().bestMove(after("112233"), 1) == (RatedMove{3, Worth::win(1)}));
        QVERIFY(DepthSearch().bestMove(after("14141"), 1)->column != 0);
        QCOMPARE(DepthSearch().bestMove(after("14141"), 2)->column, 0);
    }

    void biasNeverOutweighsAProof() {
        const DepthSearch::Bias towardsTheEdge{0, 0, 0, 0, 0, 0, 1000};
        QCOMPARE(DepthSearch().bestMove(Position(), 4, towardsTheEdge)->column, 6);
        QCOMPARE(DepthSearch().bestMove(after("14141"), 4, towardsTheEdge)->column, 0);
    }

    void givesNothingWhenStoppedOrOutOfNodes() {
        std::stop_source source;
        source.request_stop();
        QVERIFY(!DepthSearch(source.get_token()).bestMove(Position(), 42));
        QVERIFY(!DepthSearch({}, 5000).rateMoves(Position(), 42));
    }
};

QTEST_APPLESS_MAIN(TestConnect4Engine)
#include "test_connect4_engine.moc"
