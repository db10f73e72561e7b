#pragma once

#include "engine/mlstone/state.h"
#include "formats/mlstone/bindings.h"

namespace parlour::mlstone {

/// The state in the bindings whose names start with `prefix`. Those that only Parlour writes count only `withExtras`,
/// since another program's file may use the same names for something else.
State readState(Bindings& bindings, const QString& prefix, bool withExtras);

} // namespace parlour::mlstone
