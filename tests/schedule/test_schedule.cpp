#include "library/schedules.h"

#include <QTest>

using namespace parlour;

namespace {

const QDate kStart(2026, 3, 1);
constexpr int kTenYears = 3653;

/// "3:a 5:b!" has item a known on day 3, and b missed on day 5.
QHash<QString, Schedule> replayed(const QString& history, int today) {
    QList<Attempt> attempts;
    for (const QString& step : history.split(u' ')) {
        attempts.append({.item = step.section(u':', 1).left(1),
                         .solved = !step.endsWith(u'!'),
                         .at = QDateTime(kStart.addDays(step.section(u':', 0, 0).toInt()), QTime(12, 0))});
    }
    return schedulesOf(attempts, kStart.toJulianDay() + today);
}

Day dueOn(const Schedule& schedule) {
    return schedule.dueDay - kStart.toJulianDay();
}

} // namespace

class TestSchedule : public QObject {
    Q_OBJECT

private slots:
    /// The values are those of next_state(), next_interval() and forgetting_curve() in the npm package ts-fsrs 5.4.2.
    void agreesWithAnotherImplementation() {
        struct Case {
            QString daysAndGrades;
            double stability;
            double difficulty;
            int interval;
            double chanceTenDaysOn;
        };
        const QList<Case> cases{
            {"0:1", 0.21200, 6.41330, 1, 0.55185},
            {"0:2", 1.29310, 5.11217, 1, 0.71787},
            {"0:3", 2.30650, 2.11810, 2, 0.77437},
            {"0:4", 8.29560, 1.00000, 8, 0.88666},
            {"0:3 2:3 13:3 59:3", 162.86220, 2.09746, 163, 0.99103},
            {"0:1 0:3 1:3 3:2 7:4", 15.79738, 6.76907, 16, 0.92826},
            {"0:4 8:1 8:1 8:3 9:3", 1.50101, 8.98047, 2, 0.73247},
            {"0:2 0:2 0:4 5:2", 8.05320, 7.08853, 8, 0.88445},
            {"0:3 120:3", 53.05903, 2.11121, 53, 0.97420},
            {"0:3 1:3 2:3 3:3 4:1", 1.61015, 7.38772, 2, 0.73934},
            {"0:1 1:1 2:1 3:1 4:2", 0.13508, 9.88659, 1, 0.51541},
            {"0:4 8:4 74:4 500:1 501:3", 8.85233, 7.01519, 9, 0.89141},
        };
        for (const Case& expected : cases) {
            Schedule item;
            for (const QString& step : expected.daysAndGrades.split(u' ')) {
                item = item.after(static_cast<Grade>(step.right(1).toInt()), step.chopped(2).toInt());
            }
            const QByteArray name = expected.daysAndGrades.toLatin1();
            QVERIFY2(std::abs(item.stability - expected.stability) < 1e-4, name);
            QVERIFY2(std::abs(item.difficulty - expected.difficulty) < 1e-4, name);
            QVERIFY2(std::abs(item.chanceOfRecall(item.lastDay + 10) - expected.chanceTenDaysOn) < 1e-4, name);
            QCOMPARE(item.dueDay - item.lastDay, name.endsWith('1') ? 0 : expected.interval);
        }
    }

    void aDayWithTheClockAheadCountsAsARepetition() {
        const auto wrong = replayed("0:a 2:a 3655:a 3655:b", 4);
        QCOMPARE(wrong, replayed("0:a 2:a 2:a 2:b", 4));
        QCOMPARE(dueOn(wrong["a"]), 13);
        // Also once the wrong day has really come.
        for (const int today : {60, kTenYears + 60}) {
            QCOMPARE(replayed("0:a 2:a 3655:a 13:a 59:a", today), replayed("0:a 2:a 2:a 13:a 59:a", today));
        }
        QCOMPARE(replayed("0:a 2:a 367:a 13:a", 400), replayed("0:a 2:a 2:a 13:a", 400));
    }

    void aVeryLateRecallEarnsWhatOneOnTimeWould() {
        QCOMPARE(replayed("0:a 3653:a", kTenYears)["a"].stability, replayed("0:a 2:a", 2)["a"].stability);
    }

    void anItemMetOnlyOnAWrongDayIsDue() {
        QCOMPARE(dueOn(replayed("3653:a", 5)["a"]), 5);
        QCOMPARE(dueOn(replayed("3653:a 5:a", 5)["a"]), 7);
    }

    void aClockThatWentBackLosesNothing() {
        const auto wrong = replayed("0:a 2:a -9000:a! -9000:b 3:a 4:b", 5);
        QCOMPARE(wrong, replayed("0:a 2:a 2:a! 2:b 3:a 4:b", 5));
        // While it is wrong, nothing is put away until it has caught up.
        QCOMPARE(dueOn(replayed("0:a 2:a", -9000)["a"]), -9000);
    }

    void twoComputersAttemptsFallIntoOrder() {
        QCOMPARE(replayed("300:a 310:a 0:a 2:a 13:a 150:a 311:a", 320),
                 replayed("0:a 2:a 13:a 150:a 300:a 310:a 311:a", 320));
    }

    void aRealAbsenceKeepsItsDates() { QCOMPARE(dueOn(replayed("0:a 2:a 400:b 402:b 413:b", 413)["a"]), 13); }
};

QTEST_APPLESS_MAIN(TestSchedule)
#include "test_schedule.moc"
