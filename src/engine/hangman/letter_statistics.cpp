#include "engine/hangman/letter_statistics.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace parlour::hangman {
namespace {

constexpr std::size_t kSampleSize = 3000;
/// Keeps the table of pairs small for scripts with thousands of letters.
constexpr std::size_t kMostLetters = 64;
/// A riddle that costs this many misses is as hard as they come.
constexpr int kMostMisses = 25;
/// How many sightings a pair is granted in proportion to its letters, so that an unseen pair stays possible.
constexpr double kSmoothing = 8;

std::u32string commonestLetters(const Words& words, const Alphabet& alphabet) {
    std::unordered_map<char32_t, int> counts;
    for (const auto word : words) {
        for (const char32_t character : alphabet.plain(word)) {
            ++counts[character];
        }
    }
    std::u32string letters = alphabet.letters();
    std::ranges::stable_sort(letters, std::greater(), [&](char32_t letter) { return counts[letter]; });
    return letters.substr(0, kMostLetters);
}

} // namespace

LetterStatistics::LetterStatistics(const Lexicon& lexicon, const Alphabet& alphabet) : m_alphabet(&alphabet) {
    const Words words = lexicon.sample(kSampleSize);
    m_letters = commonestLetters(words, alphabet);
    m_pairs.assign(cell(unknown(), unknown()) + 1, 0);
    const auto count = [this](std::size_t first, std::size_t second) {
        if (first != unknown() && second != unknown()) {
            ++m_pairs[cell(first, second)];
            ++m_pairs[cell(first, unknown())];
            ++m_pairs[cell(unknown(), second)];
            ++m_pairs[cell(unknown(), unknown())];
        }
    };
    for (const auto word : words) {
        std::size_t previous = edge();
        for (const char32_t character : word) {
            const std::size_t next = indexOf(character);
            count(previous, next);
            previous = next;
        }
        count(previous, edge());
    }
}

std::size_t LetterStatistics::indexOf(char32_t character) const {
    if (character == kHidden) {
        return unknown();
    }
    const auto letter = m_alphabet->letterOf(character);
    return letter ? std::min(m_letters.find(*letter), unknown()) : edge();
}

std::vector<double> LetterStatistics::chancesAt(std::size_t place, const Sight& sight) const {
    const std::size_t left = place == 0 ? edge() : indexOf(sight.pattern[place - 1]);
    const std::size_t right = place + 1 == sight.pattern.size() ? edge() : indexOf(sight.pattern[place + 1]);
    const double all = m_pairs[cell(unknown(), unknown())] + 1;
    std::vector<double> chances(m_letters.size());
    for (std::size_t letter = 0; letter < chances.size(); ++letter) {
        if (!sight.hasGuessed(m_letters[letter])) {
            // Bayes, taking the two neighbours as independent: P(letter | left) P(letter | right) / P(letter).
            const double share = (m_pairs[cell(letter, unknown())] + 0.5) / all;
            chances[letter] = (m_pairs[cell(left, letter)] + (kSmoothing * share)) *
                              (m_pairs[cell(letter, right)] + (kSmoothing * share)) / share;
        }
    }
    if (const double total = std::accumulate(chances.begin(), chances.end(), 0.0); total > 0) {
        std::ranges::transform(chances, chances.begin(), [total](double chance) { return chance / total; });
    }
    return chances;
}

std::optional<char32_t> LetterStatistics::likeliestLetter(const Sight& sight) const {
    std::vector<double> absent(m_letters.size(), 1);
    for (std::size_t place = 0; place < sight.pattern.size(); ++place) {
        if (sight.pattern[place] == kHidden) {
            std::ranges::transform(absent, chancesAt(place, sight), absent.begin(),
                                   [](double soFar, double here) { return soFar * (1 - here); });
        }
    }
    if (const auto best = std::ranges::min_element(absent); best != absent.end() && *best < 1) {
        return m_letters[static_cast<std::size_t>(best - absent.begin())];
    }
    const std::u32string& letters = m_alphabet->letters();
    const std::size_t rare = letters.find_first_not_of(sight.guessed);
    return rare == std::u32string::npos ? std::nullopt : std::optional(letters[rare]);
}

int LetterStatistics::missesOn(std::u32string_view riddle) const {
    Sight sight{.pattern = patternOf(riddle, {}, *m_alphabet), .guessed = {}, .missesLeft = 0};
    int misses = 0;
    while (misses < kMostMisses && sight.pattern != riddle) {
        sight.guessed += likeliestLetter(sight).value_or(kHidden);
        std::u32string pattern = patternOf(riddle, sight.guessed, *m_alphabet);
        misses += pattern == sight.pattern ? 1 : 0;
        sight.pattern = std::move(pattern);
    }
    return misses;
}

} // namespace parlour::hangman
