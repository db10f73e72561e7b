#include "library/schedules.h"

#include <algorithm>

namespace parlour {

Day dayOf(const QDateTime& time) {
    return time.toLocalTime().date().toJulianDay();
}

QHash<QString, Schedule> schedulesOf(const QList<Attempt>& attempts, Day today, const ReplayLog& log) {
    struct Dated {
        const Attempt* attempt;
        Day day;
        bool isGuess;
    };
    std::vector<Day> claimed(attempts.size());
    std::ranges::transform(attempts, claimed.begin(), dayOf, &Attempt::at);
    const std::vector<std::optional<Day>> believed = believableDays(claimed, today);

    const auto first = std::ranges::find_if(believed, [](const auto& day) { return day.has_value(); });
    const Day firstDay = first == believed.end() ? today : first->value_or(today);
    std::optional<Day> before;
    std::vector<Dated> replay;
    for (std::size_t place = 0; place < believed.size(); ++place) {
        before = believed[place] ? believed[place] : before;
        replay.push_back({&attempts[static_cast<qsizetype>(place)], before.value_or(firstDay), !before});
    }
    // Another computer's attempts were recorded here after later ones.
    std::ranges::stable_sort(replay, {}, &Dated::day);

    QHash<QString, Schedule> schedules;
    for (const auto& [attempt, day, isGuess] : replay) {
        Schedule& schedule = schedules[attempt->item];
        schedule = schedule.after(attempt->grade, day);
        if (isGuess) {
            // Nothing says how long ago it was.
            schedule.dueDay = day;
        }
        if (log) {
            log(*attempt, day);
        }
    }
    return schedules;
}

QHash<QString, Schedule> schedulesOf(const Profile& profile, const QString& kind) {
    return schedulesOf(profile.attempts(kind), dayOf(profile.now()));
}

} // namespace parlour
