#pragma once

#include "engine/hangman/alphabet.h"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace parlour::hangman {

/// Stands for a letter that does not show. It is no character of Unicode, so any alphabet may hold `_`.
inline constexpr char32_t kHidden = 0x110000;

/// What the guessing side can see, and all that a hint may use.
struct Sight {
    std::u32string pattern; ///< The riddle, with kHidden for each letter still to find.
    std::u32string guessed; ///< Right and wrong letters alike.
    int missesLeft = 0;     ///< The miss after these loses the game.

    bool hasGuessed(char32_t letter) const { return guessed.find(letter) != std::u32string::npos; }
    bool operator==(const Sight&) const = default;
};

/// How an upper-case riddle looks once `guessed` have been tried.
std::u32string patternOf(std::u32string_view riddle, std::u32string_view guessed, const Alphabet& alphabet);

/// The first place at which an upper-case word of the pattern's length could not be the riddle.
std::optional<std::size_t> firstConflict(std::u32string_view word, const Sight& sight, const Alphabet& alphabet);

} // namespace parlour::hangman
