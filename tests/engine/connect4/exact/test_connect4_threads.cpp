#include "engine/connect4/exact/plain_search.h"
#include "engine/connect4/exact/solver.h"

#include <QTest>

#include <thread>

using namespace parlour;
using namespace parlour::connect4;
using namespace parlour::connect4::test;

// Also run under the thread sanitizer, which cannot see Qt's locks: start threads with the standard library.
class TestThreads : public QObject {
    Q_OBJECT

private slots:
    void threadsFindTheScoreThatOneThreadFinds() {
        Random random(1);
        // One board for each layout of the discs and kind of table.
        for (const Size size : {Size{7, 6}, Size{6, 6}, Size{8, 7}, Size{9, 9}}) {
            Solver alone({.threads = 1, .memoryMegabytes = 1});
            Solver team({.threads = 4, .memoryMegabytes = 1});
            for (int hardOnes = 0; hardOnes < 3;) {
                const Position position = randomPosition(random, size, 30);
                const std::uint64_t before = alone.nodes();
                const auto expected = alone.score(position, {.nodeLimit = 60000});
                if (expected.ok() && alone.nodes() - before > 15000) {
                    QVERIFY2(team.score(position).value() == expected.value(), picture(position).c_str());
                    ++hardOnes;
                }
            }
        }
    }

    void anotherThreadCanCancel() {
        Solver solver({.threads = 3, .memoryMegabytes = 4});
        std::stop_source source;
        std::jthread canceller;
        SolveProgress seen;
        const auto score = solver.score(Position(Size{9, 9}),
                                        {.stop = source.get_token(), .progress = [&](const SolveProgress& progress) {
                                             seen = progress;
                                             canceller = std::jthread([&] { source.request_stop(); });
                                         }});
        QCOMPARE(score.error(), SolveError::Cancelled);
        QVERIFY(seen.nodes > 0 && seen.lowest < seen.highest);
        QCOMPARE(solver.score(Position(Size{5, 4})).value(), 0);
    }

    void theNodeLimitStopsEveryThread() {
        Solver solver({.threads = 3, .memoryMegabytes = 4});
        QCOMPARE(solver.score(Position(), {.nodeLimit = 50000}).error(), SolveError::NodeLimit);
        QVERIFY(solver.nodes() >= 50000);
    }
};

QTEST_APPLESS_MAIN(TestThreads)
#include "test_connect4_threads.moc"
