#pragma once

#include <QString>

namespace parlour::hangman {

/// The separators that are recognised unasked, as RowReader names them.
constexpr QStringView kListSeparators = u"\t;:,|-=";

/// What the lines of `text` are to be cut at; empty for nothing.
QString guessSeparator(QStringView text);

} // namespace parlour::hangman
