#pragma once

#include <QDateTime>
#include <QList>

namespace parlour {

/// How one figure of a person's has moved.
struct Trend {
    QString title;
    QList<std::pair<QDateTime, int>> points = {}; ///< Oldest first.
    QString pattern = "%1";                       ///< Puts a value into words.
};

} // namespace parlour
