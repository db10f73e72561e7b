#include "engine/connect4/exact/opening_book.h"
#include "engine/connect4/exact/plain_search.h"
#include "engine/connect4/exact/solver.h"
#include "formats/connect4/book_resource.h"
#include "support/samples.h"

#include <QDir>
#include <QTest>

using namespace parlour;
using namespace parlour::connect4;
using namespace parlour::connect4::test;

namespace {

std::vector<std::uint8_t> sampleBytes(int version) {
    const QByteArray bytes =
        parlour::test::readBytes(parlour::test::samplePath(QString("connect4/version-%1.book").arg(version)));
    return {bytes.begin(), bytes.end()};
}

/// Empty unless the book has all the children.
std::optional<int> bestChildScore(const OpeningBook& book, const Position& position) {
    int best = -position.size().area();
    for (const int column : position.legalMoves()) {
        if (position.winsWith(column)) {
            return (position.size().area() + 1 - position.discCount()) / 2;
        }
    }
    for (const int column : position.legalMoves()) {
        const auto score = book.find(position.played(column));
        if (!score) {
            return std::nullopt;
        }
        best = std::max(best, -*score);
    }
    return best;
}

} // namespace

class TestBook : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCOMPARE(builtInBook()->books().size(), QDir(":/connect4/books").count()); }

    // The counts, without mirror images and finished games, follow from the published numbers of positions.
    void hasEveryPositionOfUpToEightDiscs() {
        const BoardBook& book = *builtInBook()->of(Size{});
        std::array<int, 9> counts{};
        for (std::size_t i = 0; i < book.size(); ++i) {
            QVERIFY(i == 0 || book.keyAt(i - 1) < book.keyAt(i));
            if (const int discs = BoardBook::positionOf(Size{}, book.keyAt(i)).discCount(); discs <= 8) {
                ++counts.at(discs);
            }
        }
        QCOMPARE(counts, (std::array{1, 4, 25, 121, 568, 2144, 8231, 27109, 91295}));
    }

    void knowsTheFirstMoveWithoutSearch() {
        Solver solver({.book = builtInBook()});
        const std::array expected{-2, -1, 0, 1, 0, -1, -2};
        for (const Player starter : {Player::One, Player::Two}) {
            const Position empty(Size{}, starter);
            QCOMPARE(solver.bestMove(empty).value().column, 3);
            for (int column = 0; column < 7; ++column) {
                QCOMPARE(-solver.score(empty.played(column)).value(), expected.at(column));
            }
        }
        QCOMPARE(solver.nodes(), 0U);
    }

    // The published results: 1 is a win with the first player's last disc, and -1 with the second's.
    void knowsTheEmptyBoardsWithoutSearch() {
        Solver solver({.book = builtInBook()});
        const auto scoreOf = [&](Size size) { return solver.score(Position(size)).value(); };
        QCOMPARE(scoreOf({8, 5}), 1);
        QCOMPARE(scoreOf({6, 7}), 1);
        QCOMPARE(scoreOf({8, 4}), -1);
        QCOMPARE(scoreOf({9, 4}), -1);
        QCOMPARE(scoreOf({6, 6}), -1);
        QCOMPARE(scoreOf({5, 8}), 0);
        QCOMPARE(scoreOf({7, 5}), 0);
        QCOMPARE(scoreOf({5, 9}), 0);
        QCOMPARE(scoreOf({7, 7}), 0);
        QCOMPARE(scoreOf({6, 8}), -1);
        QCOMPARE(scoreOf({8, 6}), -1);
        QCOMPARE(scoreOf({9, 5}), 3); // On move 41 of 45.
        QCOMPARE(solver.nodes(), 0U);
    }

    void parentsAgreeWithTheirChildren() {
        for (const BoardBook& book : builtInBook()->books()) {
            int parents = 0;
            for (std::size_t i = 0; i < book.size(); ++i) {
                const Position position = BoardBook::positionOf(book.board(), book.keyAt(i));
                if (const auto expected = bestChildScore(*builtInBook(), position)) {
                    QVERIFY2(*expected == book.scoreAt(i), picture(position).c_str());
                    ++parents;
                }
            }
            QVERIFY(parents > 0);
        }
    }

    void aSampleOfEntriesIsRightWithoutTheBook() {
        Random random(1);
        Solver solver({.threads = 1, .memoryMegabytes = 8});
        int closeGames = 0;
        for (const BoardBook& book : builtInBook()->books()) {
            for (int round = 0; round < (book.board() == Size{} ? 120 : 20); ++round) {
                const auto index = static_cast<std::size_t>(random.below(static_cast<int>(book.size())));
                const Position position = BoardBook::positionOf(book.board(), book.keyAt(index));
                if (const auto score = solver.score(position, {.nodeLimit = 50000}); score.ok()) {
                    QVERIFY2(score.value() == book.scoreAt(index), picture(position).c_str());
                    closeGames += std::abs(score.value()) <= 5 ? 1 : 0;
                }
            }
        }
        QVERIFY(closeGames >= 10);
    }

    void isNotUsedForOtherBoardsOrDiscCounts() {
        QVERIFY(!builtInBook()->find(Position(Size{9, 9})));
        QVERIFY(!builtInBook()->find(Position().withDisc(3, Player::One)));
        QCOMPARE(Solver({.memoryMegabytes = 1, .book = builtInBook()}).score(Position(Size{5, 4})).value(), 0);
    }

    void theSearchUsesEntriesBelowItsRoot() {
        for (const Position& position : {afterMoves("4453623"), afterMoves("4", {8, 5})}) {
            BoardBook::Scores children;
            for (const int column : position.legalMoves()) {
                children[BoardBook::keyOf(position.played(column))] =
                    builtInBook()->find(position.played(column)).value();
            }
            const auto bytes = BoardBook::encode(position.size(), children);
            const OpeningBook book({BoardBook::open(bytes).value()});
            Solver solver({.threads = 1, .memoryMegabytes = 1, .book = &book});
            QCOMPARE(solver.score(position).value(), builtInBook()->find(position).value());
            QVERIFY(solver.nodes() < 100);
        }
    }

    void readsAndWritesVersionTwo() {
        const auto bytes = sampleBytes(2);
        const Position empty(Size{6, 7});
        QCOMPARE(OpeningBook({BoardBook::open(bytes).value()}).find(empty), std::optional(1));
        QCOMPARE(BoardBook::encode(empty.size(), {{BoardBook::keyOf(empty), 1}}), bytes);
    }

    void holdsTheLongestKeys() {
        const Position position = afterMoves("777777", {7, 7}).played(6).played(0).played(0).played(0).played(0);
        const auto bytes = BoardBook::encode(position.size(), {{BoardBook::keyOf(position), -20}});
        QCOMPARE(OpeningBook({BoardBook::open(bytes).value()}).find(position), std::optional(-20));
        QVERIFY(BoardBook::keyOf(position) >= BoardBook::Key{1} << 52U);
        QVERIFY(!BoardBook::canHold({8, 7}));
    }

    void refusesWhatItCannotRead() {
        auto bytes = sampleBytes(2);
        QCOMPARE(BoardBook::open({}).error(), BookError::NotABook);
        QCOMPARE(BoardBook::open(std::span(bytes).subspan(1)).error(), BookError::NotABook);
        QCOMPARE(BoardBook::open(std::span(bytes).first(bytes.size() - 1)).error(), BookError::Damaged);
        bytes.at(12) = 9;
        QCOMPARE(BoardBook::open(bytes).error(), BookError::Damaged);
        QCOMPARE(BoardBook::open(sampleBytes(1)).error(), BookError::OtherVersion);
        ++bytes.at(6);
        QCOMPARE(BoardBook::open(bytes).error(), BookError::OtherVersion);
    }
};

QTEST_APPLESS_MAIN(TestBook)
#include "test_connect4_book.moc"
