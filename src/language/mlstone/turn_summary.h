#pragma once

#include "engine/mlstone/rules.h"

#include <QCoreApplication>

namespace parlour::mlstone {

/// Says what a turn achieves, for hints and reviews.
class TurnSummary {
    Q_DECLARE_TR_FUNCTIONS(parlour::mlstone::TurnSummary)

public:
    /// The few things that matter most, a short sentence each.
    static QString of(const State& state, const Turn& turn);
};

} // namespace parlour::mlstone
