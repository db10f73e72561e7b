#pragma once

#include <QString>

#include <string>
#include <vector>

namespace parlour::hangman {

/// The letters in the rows of the language's usual keyboard, or of their script's. Those that have no key there get
/// a row of their own. Empty if no keyboard is known that has most of them.
std::vector<std::u32string> keyRows(const QString& language, std::u32string_view letters);

} // namespace parlour::hangman
