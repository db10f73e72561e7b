#pragma once

#include "records/common/game_header.h"

#include <QCoreApplication>

namespace parlour {

/// What the players of every game are called.
class SeatNames {
    Q_DECLARE_TR_FUNCTIONS(SeatNames)

public:
    using LevelName = std::function<QString(const QString& level)>;

    /// "Kim", "You" or "Computer (Easy)".
    static QString of(const Seats& seats, int seat, const LevelName& levelName);
    /// "Kim vs Computer (Easy)".
    static QString pairing(const Seats& seats, const LevelName& levelName);
};

} // namespace parlour
