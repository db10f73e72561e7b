#include "engine/common/schedule.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace parlour {
namespace {

constexpr std::array kW{0.212,  1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001,  1.8722, 0.1666, 0.796,
                        1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542};
constexpr double kLeastStability = 0.001;
constexpr double kMostStability = 36500;
/// A leap of more days than this may be the clock's doing.
constexpr Day kLeap = 180;

int numberOf(Grade grade) {
    return static_cast<int>(grade);
}

double firstDifficulty(Grade grade) {
    return kW[4] - std::exp(kW[5] * (numberOf(grade) - 1)) + 1;
}

double nextDifficulty(double difficulty, Grade grade) {
    const double moved = difficulty - kW[6] * (numberOf(grade) - 3) * (10 - difficulty) / 9;
    return kW[7] * firstDifficulty(Grade::Easy) + (1 - kW[7]) * moved;
}

double stabilityOnSameDay(double stability, Grade grade) {
    const double growth = std::exp(kW[17] * (numberOf(grade) - 3 + kW[18])) * std::pow(stability, -kW[19]);
    return stability * (grade == Grade::Again ? growth : std::max(growth, 1.0));
}

double stabilityAfterLapse(const Schedule& item, double chance) {
    const double left = kW[11] * std::pow(item.difficulty, -kW[12]) * (std::pow(item.stability + 1, kW[13]) - 1) *
                        std::exp(kW[14] * (1 - chance));
    return std::min(left, item.stability / std::exp(kW[17] * kW[18]));
}

double stabilityAfterRecall(const Schedule& item, double chance, Grade grade) {
    const double effort = std::array{kW[15], 1.0, kW[16]}.at(numberOf(grade) - numberOf(Grade::Hard));
    return item.stability * (1 + std::exp(kW[8]) * (11 - item.difficulty) * std::pow(item.stability, -kW[9]) *
                                     std::expm1(kW[10] * (1 - chance)) * effort);
}

double nextStability(const Schedule& item, Grade grade, Day day) {
    if (item.isNew()) {
        return kW.at(numberOf(grade) - 1);
    }
    if (day <= item.lastDay) {
        return stabilityOnSameDay(item.stability, grade);
    }
    if (grade == Grade::Again) {
        return stabilityAfterLapse(item, item.chanceOfRecall(day));
    }
    // Recall after a very long absence looks just like a wrong clock, so it earns what it would have on time.
    const Day credited = day - item.dueDay > kLeap ? std::max(item.dueDay, item.lastDay + 1) : day;
    return stabilityAfterRecall(item, item.chanceOfRecall(credited), grade);
}

/// Days with no leap between them, and the first and last attempts that claim one of them.
struct Era {
    int dayCount = 0;
    std::size_t firstPlace = SIZE_MAX;
    std::size_t lastPlace = 0;
};

} // namespace

double Schedule::chanceOfRecall(Day day) const {
    const double decay = -kW[20];
    const auto elapsed = static_cast<double>(std::max<Day>(0, day - lastDay));
    return isNew() ? 0 : std::pow(1 + (std::pow(0.9, 1 / decay) - 1) * elapsed / stability, decay);
}

Schedule Schedule::after(Grade grade, Day day) const {
    Schedule next = *this;
    next.stability = std::clamp(nextStability(*this, grade, day), kLeastStability, kMostStability);
    next.difficulty = std::clamp(isNew() ? firstDifficulty(grade) : nextDifficulty(difficulty, grade), 1.0, 10.0);
    next.firstDay = isNew() ? day : firstDay;
    next.lastDay = isNew() ? day : std::max(day, lastDay);
    next.dueDay = next.lastDay + (grade == Grade::Again ? 0 : std::max<Day>(1, std::llround(next.stability)));
    ++next.reviews;
    return next;
}

std::vector<std::optional<Day>> believableDays(std::span<const Day> days, Day today) {
    std::map<Day, std::size_t> eraOf;
    for (const Day day : days) {
        if (day <= today) {
            eraOf.try_emplace(day);
        }
    }
    std::vector<Era> eras;
    std::size_t longest = 0;
    Day previous = 0;
    for (auto& [day, era] : eraOf) {
        if (eras.empty() || day - previous > kLeap) {
            eras.emplace_back();
        }
        era = eras.size() - 1;
        longest = ++eras[era].dayCount >= eras[longest].dayCount ? era : longest;
        previous = day;
    }
    for (std::size_t place = 0; place < days.size(); ++place) {
        if (days[place] <= today) {
            Era& era = eras[eraOf[days[place]]];
            era.firstPlace = std::min(era.firstPlace, place);
            era.lastPlace = place;
        }
    }
    const auto isInOrder = [&](std::size_t era) {
        return era == longest || eras[std::min(era, longest)].lastPlace < eras[std::max(era, longest)].firstPlace;
    };
    std::vector<std::optional<Day>> believed(days.size());
    for (std::size_t place = 0; place < days.size(); ++place) {
        if (days[place] <= today && isInOrder(eraOf[days[place]])) {
            believed[place] = days[place];
        }
    }
    return believed;
}

} // namespace parlour
