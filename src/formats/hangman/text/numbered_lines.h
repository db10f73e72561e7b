#pragma once

#include <QString>

#include <optional>

namespace parlour::hangman {

/// Breaks "1. ox 2. cow" into lines. Nothing unless the text is numbered in that way.
std::optional<QString> withOneItemALine(QStringView text);

/// Rewrites "6 - hen" among lines such as "5. cow", so that its dash is not taken for a separator.
QString withEvenNumbering(QStringView text);

} // namespace parlour::hangman
