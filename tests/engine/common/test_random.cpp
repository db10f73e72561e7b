#include "engine/common/random.h"

#include <QTest>

#include <map>

using parlour::Random;

class TestRandom : public QObject {
    Q_OBJECT

private slots:
    void matchesThePublishedSplitMix64Sequence() {
        Random random(1234567);
        QCOMPARE(random.next(), 6457827717110365317ULL);
        QCOMPARE(random.next(), 3203168211198807973ULL);
    }

    void betweenReachesBothEndsAndNoFurther() {
        Random random(1);
        std::map<int, int> counts;
        for (int draw = 0; draw < 1000; ++draw) {
            ++counts[random.between(-2, 2)];
        }
        QCOMPARE(counts.size(), 5U);
        QCOMPARE(counts.begin()->first, -2);
    }

    void shuffleIsEven() {
        Random random(2);
        std::map<std::vector<int>, int> counts;
        for (int draw = 0; draw < 6000; ++draw) {
            std::vector items{1, 2, 3};
            random.shuffle(items);
            ++counts[items];
        }
        QCOMPARE(counts.size(), 6U);
        for (const auto& [order, count] : counts) {
            QVERIFY(count > 900 && count < 1100);
        }
    }
};

QTEST_APPLESS_MAIN(TestRandom)
#include "test_random.moc"
