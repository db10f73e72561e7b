#pragma once

#include "engine/common/result.h"
#include "formats/common/problem.h"

#include <QStringList>

namespace parlour {

template <class Value>
struct Parsed {
    Value value;
    /// A sentence for each thing that was assumed or skipped.
    QStringList notices = {};
    /// Saving over the source would change its form or drop something from it.
    bool imported = false;
};

template <class Value>
using ReadResult = Result<Parsed<Value>, Problem>;

} // namespace parlour
