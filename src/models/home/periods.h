#pragma once

#include "library/results.h"

namespace parlour {

/// Results over time, in as many days, weeks or months up to today as a chart can show.
struct Periods {
    enum class Unit { Days, Weeks, Months };
    static constexpr int kFewest = 7;
    static constexpr int kMost = 24;

    Unit unit = Unit::Days;
    /// By the day on which each starts, oldest first and without gaps.
    QMap<QDate, Score> scores;

    static Periods of(const QMap<QDate, Score>& byDay, QDate today);
};

} // namespace parlour
