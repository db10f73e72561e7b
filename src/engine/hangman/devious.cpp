#include "engine/hangman/devious.h"

#include <algorithm>
#include <utility>

namespace parlour::hangman {

std::u32string dodge(const Game& game, char32_t letter, const Lexicon& lexicon, Random& random) {
    const Sight sight = game.sight();
    const Words words = lexicon.fitting(sight, game.alphabet());
    if (words.empty()) {
        return game.riddle();
    }
    const auto groups = groupByPattern(words, sight.guessed + letter, game.alphabet());
    const auto worth = [&](const auto& group) {
        // A miss is worth giving up some words for, and the last miss is worth any number.
        const bool isMiss = group.first == sight.pattern;
        return std::pair(isMiss && sight.missesLeft == 0, group.second.size() * (isMiss ? 3 : 1));
    };
    return std::u32string(random.pick(std::ranges::max_element(groups, {}, worth)->second));
}

std::u32string deviousOpening(const Lexicon& lexicon, const Alphabet& alphabet, Random& random) {
    constexpr std::size_t kSampleSize = 2000;
    const Words words = lexicon.sample(kSampleSize);
    const auto groups = groupByPattern(words, {}, alphabet);
    const auto company = [&](std::u32string_view word) { return groups.at(patternOf(word, {}, alphabet)).size(); };
    return std::u32string(std::ranges::max({random.pick(words), random.pick(words), random.pick(words)}, {}, company));
}

} // namespace parlour::hangman
