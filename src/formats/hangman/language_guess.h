#pragma once

#include "formats/hangman/entries.h"

namespace parlour::hangman {

/// The language that a list's articles, letters and everyday words clearly point to; else empty.
QString guessLanguage(const Entries& entries);

} // namespace parlour::hangman
