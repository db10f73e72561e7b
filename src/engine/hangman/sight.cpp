#include "engine/hangman/sight.h"

#include <algorithm>

namespace parlour::hangman {
namespace {

char32_t shownAs(char32_t character, std::u32string_view guessed, const Alphabet& alphabet) {
    if (character == kHidden) {
        return kHidden;
    }
    const auto letter = alphabet.letterOf(character);
    return letter && guessed.find(*letter) == std::u32string_view::npos ? kHidden : character;
}

} // namespace

std::u32string patternOf(std::u32string_view riddle, std::u32string_view guessed, const Alphabet& alphabet) {
    std::u32string pattern(riddle);
    std::ranges::transform(pattern, pattern.begin(), [&](char32_t c) { return shownAs(c, guessed, alphabet); });
    return pattern;
}

std::optional<std::size_t> firstConflict(std::u32string_view word, const Sight& sight, const Alphabet& alphabet) {
    for (std::size_t place = 0; place < word.size(); ++place) {
        const char32_t shown = sight.pattern[place];
        if (shown != (shown == kHidden ? shownAs(word[place], sight.guessed, alphabet) : word[place])) {
            return place;
        }
    }
    return std::nullopt;
}

} // namespace parlour::hangman
