#include "engine/common/history.h"

#include <QTest>

using Sums = parlour::History<int, int>;

namespace {

Sums sumsOf(std::initializer_list<int> moves) {
    Sums history(0);
    for (const int move : moves) {
        history.push(move, history.current() + move);
    }
    return history;
}

bool isEven(int state) {
    return state % 2 == 0;
}

} // namespace

class TestHistory : public QObject {
    Q_OBJECT

private slots:
    void aMoveReplacesWhatWasUndone() {
        Sums history = sumsOf({1, 2, 3});
        history.undo();
        history.undo();
        QCOMPARE(history.played().size(), 1U);
        history.push(10, 11);
        QCOMPARE(history.moves(), (std::vector{1, 10}));
        QVERIFY(!history.canRedo());
    }

    void undoingBranchesBringsBackEachOldLine() {
        Sums history = sumsOf({1, 2, 3});
        history.jumpTo(1);
        history.branch(10, 11);
        history.push(20, 31);
        history.jumpTo(2);
        history.branch(30, 41);
        history.undo();
        QCOMPARE(history.moves(), (std::vector{1, 10, 20}));
        history.undo();
        QCOMPARE(history.moves(), (std::vector{1, 2, 3}));
        QCOMPARE(history.current(), 1);
    }

    void aMoveBeforeAForkForgetsItsOldLine() {
        Sums history = sumsOf({1, 2, 3});
        history.jumpTo(1);
        history.branch(10, 11);
        history.jumpTo(0);
        history.push(5, 5);
        history.push(6, 11);
        history.undo();
        QCOMPARE(history.moves(), (std::vector{5, 6}));
    }

    void undoAndRedoStopAtDecisions() {
        Sums history = sumsOf({1, 2, 1, 1, 2});
        history.undoTo(isEven);
        QCOMPARE(history.current(), 4);
        history.undoTo(isEven);
        QCOMPARE(history.cursor(), 0);
        QVERIFY(!history.canUndoTo(isEven));
        history.redoTo(isEven);
        QCOMPARE(history.current(), 4);
        history.redoTo(isEven);
        QCOMPARE(history.current(), 7);
    }
};

QTEST_APPLESS_MAIN(TestHistory)
#include "test_history.moc"
