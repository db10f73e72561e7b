#pragma once

#include "engine/hangman/lexicon.h"

#include <cstddef>
#include <stop_token>
#include <string_view>

namespace parlour::hangman {

/// The search weighs this many letters at most.
inline constexpr std::size_t kSearchedLetters = 32;

/// The one of `letters` that loses the least weight of `words`, were each of them the riddle in turn; the earliest
/// among equals. The words share one pattern, and `letters` is not empty.
///
/// The search is exact on small sets and stops after a fixed amount of work on large ones. It counts work rather
/// than time, so its answer is the same on every machine.
char32_t searchLetter(const Words& words, const Weights& weights, std::u32string_view letters, int missesLeft,
                      const Alphabet& alphabet, const std::stop_token& stop);

} // namespace parlour::hangman
