#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace parlour {

/// How an attempt went. The numbers are FSRS's, and are stored.
enum class Grade { Again = 1, Hard, Good, Easy };

/// Days are numbered, as Julian days are.
using Day = std::int64_t;

/// How well one item is remembered, and when it is next due. This is the Free Spaced Repetition Scheduler, version 6,
/// by Jarrett Ye and the Open Spaced Repetition project, with its default weights.
struct Schedule {
    /// The stability from which an item counts as learnt.
    static constexpr double kLearntDays = 21;

    double stability = 0;  ///< The days after which the chance of recall has fallen to 90%.
    double difficulty = 0; ///< From 1 to 10.
    Day firstDay = 0;
    Day lastDay = 0;
    Day dueDay = 0;
    int reviews = 0;

    /// A failed item is due again at once, any other when its chance of recall has fallen to 90%.
    Schedule after(Grade grade, Day day) const;

    bool isNew() const { return reviews == 0; }
    bool isDue(Day today) const { return dueDay <= today; }
    bool isLearnt() const { return stability >= kLearntDays && dueDay > lastDay; }
    double chanceOfRecall(Day day) const;

    bool operator==(const Schedule&) const = default;
};

/// Takes the days that a clock gave to attempts, in the order in which these were recorded, and leaves out those that
/// cannot be right: days to come, and days that lie months away from the rest and are out of order with them.
std::vector<std::optional<Day>> believableDays(std::span<const Day> days, Day today);

} // namespace parlour
