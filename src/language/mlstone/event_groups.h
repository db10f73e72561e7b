#pragma once

#include "engine/mlstone/events.h"

#include <QCoreApplication>

namespace parlour::mlstone {

/// Events of one action that one sentence tells: the same thing that the same effect does to several creatures.
struct EventGroup {
    Q_DECLARE_TR_FUNCTIONS(parlour::mlstone::EventGroup)

public:
    Event event;               ///< the first of them, with all that one piece gets as its amount
    std::vector<Actor> pieces; ///< at least one
    int attack = 0;            ///< that comes with a change of health

    /// In the order of their first events. What the ordinary rules do stays apart.
    static std::vector<EventGroup> of(const std::vector<Event>& events);
    /// "7 Bees get +1/+1." Empty if the event's own sentence says it all.
    QString sentence() const;

private:
    QString names() const;
};

} // namespace parlour::mlstone
