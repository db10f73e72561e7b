#pragma once

#include <QString>

namespace parlour::connect4 {

/// Turns lists as Python, NumPy and JSON print them into plain rows, one for each innermost list. A list stays on the
/// line on which it starts wherever that line holds no other. Any other text stays as it is.
QString withoutBrackets(const QString& text);

/// Of a JSON object, only the first list that may be a board, on the line where it stood. Any other text stays as it
/// is.
QString listInObject(const QString& text);

} // namespace parlour::connect4
