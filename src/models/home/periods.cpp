#include "models/home/periods.h"

namespace parlour {
namespace {

QDate startOf(QDate day, Periods::Unit unit) {
    switch (unit) {
    case Periods::Unit::Weeks:
        return day.addDays(1 - day.dayOfWeek());
    case Periods::Unit::Months:
        return day.addDays(1 - day.day());
    case Periods::Unit::Days:
        break;
    }
    return day;
}

} // namespace

Periods Periods::of(const QMap<QDate, Score>& byDay, QDate today) {
    const QDate first = byDay.isEmpty() ? today : byDay.firstKey();
    const qint64 days = first.daysTo(today);
    Periods periods;
    if (days >= kMost) {
        periods.unit = days < 7 * (kMost - 1) ? Unit::Weeks : Unit::Months;
    }
    for (QDate start = startOf(today, periods.unit);
         periods.scores.size() < kFewest || (periods.scores.size() < kMost && periods.scores.firstKey() > first);
         start = startOf(start.addDays(-1), periods.unit)) {
        periods.scores[start] = {};
    }
    for (const auto& [day, score] : byDay.asKeyValueRange()) {
        if (const auto period = periods.scores.find(startOf(day, periods.unit)); period != periods.scores.end()) {
            period->won += score.won;
            period->tied += score.tied;
            period->lost += score.lost;
        }
    }
    return periods;
}

} // namespace parlour
