#pragma once

#include "cli/connect4/adviser.h"

namespace parlour::connect4 {

struct Batch {
    QString path;
    Size size;
    bool everyColumn = false;
};

/// Scores the move string at the start of each line of a file. A bad line is reported and skipped.
ExitStatus runBatch(const Batch& batch, Adviser& adviser, Console& console);

} // namespace parlour::connect4
