#pragma once

#include "formats/mlstone/bindings.h"

namespace parlour::mlstone {

/// The top-level `val` bindings of a Standard ML text. Other declarations are skipped, and nothing is run.
Bindings parseSml(QStringView text);

} // namespace parlour::mlstone
