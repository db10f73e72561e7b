#pragma once

#include "formats/mlstone/bindings.h"

namespace parlour::mlstone {

bool looksLikeLisp(const QString& text);

/// The top-level `setq` forms of a Lisp text. Other forms are skipped, and nothing is run.
Bindings parseLisp(QStringView text);

} // namespace parlour::mlstone
