#pragma once

#include <QString>

#include <string>

namespace parlour::hangman {

/// The characters with which a language is written in the script of `letter`, from ICU. Empty if ICU does not know
/// the language, or not in that script. Without a language, those of the script's most widely used one.
std::u32string exemplarCharacters(const QString& language, char32_t letter);

} // namespace parlour::hangman
