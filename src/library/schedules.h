#pragma once

#include "engine/common/schedule.h"
#include "library/profile.h"

#include <QHash>

namespace parlour {

/// The day by this computer's calendar.
Day dayOf(const QDateTime& time);

/// Is shown each attempt as it is replayed, with the day that it counts for.
using ReplayLog = std::function<void(const Attempt& attempt, Day day)>;

/// Replays attempts, given in the order in which they were recorded, into a schedule for each item. One whose day
/// cannot be right counts for the day of the attempt before it. For any thread.
QHash<QString, Schedule> schedulesOf(const QList<Attempt>& attempts, Day today, const ReplayLog& log = {});
/// The same for a person's attempts of a kind. An item that is missing is new.
QHash<QString, Schedule> schedulesOf(const Profile& profile, const QString& kind);

} // namespace parlour
