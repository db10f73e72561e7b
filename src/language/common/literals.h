#pragma once

#include <QString>

namespace parlour {

using Qt::StringLiterals::operator""_s; // NOLINT(misc-unused-using-decls): for the files that include this

} // namespace parlour
