#include "engine/hangman/guesser.h"

#include "engine/hangman/letter_search.h"
#include "engine/hangman/letter_statistics.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>
#include <utility>

namespace parlour::hangman {
namespace {

/// The words that hold a letter.
struct Hits {
    int count = 0;
    int weight = 0;
};

/// For each letter that is still hidden in one of the words.
std::unordered_map<char32_t, Hits> countHits(const Words& words, const Weights& weights, const Sight& sight,
                                             const Alphabet& alphabet) {
    std::unordered_map<char32_t, Hits> hits;
    std::u32string seen;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const auto word = words[index];
        seen.clear();
        for (std::size_t place = 0; place < word.size(); ++place) {
            const auto letter = sight.pattern[place] == kHidden ? alphabet.letterOf(word[place]) : std::nullopt;
            if (letter && seen.find(*letter) == std::u32string::npos) {
                seen += *letter;
                Hits& own = hits[*letter];
                ++own.count;
                own.weight += weights[index];
            }
        }
    }
    return hits;
}

Suggestion fromWholeEntries(const Lexicon& lexicon, const Words& words, const Sight& sight, const Alphabet& alphabet,
                            const std::stop_token& stop) {
    const Weights weights = lexicon.weightsOf(words);
    const auto hits = countHits(words, weights, sight, alphabet);
    std::u32string letters = alphabet.letters();
    std::erase_if(letters, [&](char32_t letter) { return !hits.contains(letter); });
    std::ranges::stable_sort(letters, std::greater(), [&](char32_t letter) { return hits.at(letter).weight; });

    // A sure hit can only help. And since each miss rules out a word, few enough words are all won anyway.
    const auto fitting = static_cast<int>(words.size());
    const bool isPlain = hits.at(letters.front()).count == fitting || fitting <= sight.missesLeft + 1;
    const char32_t letter =
        isPlain ? letters.front() : searchLetter(words, weights, letters, sight.missesLeft, alphabet, stop);
    return {.letter = letter, .basis = Suggestion::Basis::Riddle, .fitting = fitting, .hits = hits.at(letter).count};
}

/// The unfinished words of a phrase.
std::vector<Sight> openWords(const Sight& sight) {
    std::vector<Sight> words;
    for (std::size_t start = 0; start < sight.pattern.size();) {
        const std::size_t end = std::min(sight.pattern.find_first_of(U" -,.;:!?", start), sight.pattern.size());
        std::u32string pattern = sight.pattern.substr(start, end - start);
        if (pattern.find(kHidden) != std::u32string::npos) {
            words.push_back({.pattern = std::move(pattern), .guessed = sight.guessed, .missesLeft = sight.missesLeft});
        }
        start = end + 1;
    }
    return words;
}

/// The letter likeliest to be in any word of a phrase, with the figures of the word that speaks most for it.
std::optional<Suggestion> fromSingleWords(const Lexicon& lexicon, const Sight& sight, const Alphabet& alphabet) {
    struct Evidence {
        double absent = 1;
        double bestShare = 0;
        Suggestion reason;
    };
    std::map<char32_t, Evidence> evidence;
    for (const Sight& word : openWords(sight)) {
        const Words words = lexicon.fitting(word, alphabet);
        const auto fitting = static_cast<int>(words.size());
        const Weights weights = lexicon.weightsOf(words);
        const double all = std::accumulate(weights.begin(), weights.end(), 0.0);
        for (const auto& [letter, hits] : countHits(words, weights, word, alphabet)) {
            const double share = hits.weight / all;
            Evidence& entry = evidence[letter];
            entry.absent *= 1 - share;
            if (share > entry.bestShare) {
                entry.bestShare = share;
                entry.reason = {
                    .letter = letter, .basis = Suggestion::Basis::Word, .fitting = fitting, .hits = hits.count};
            }
        }
    }
    const auto best = std::ranges::min_element(evidence, {}, [](const auto& entry) { return entry.second.absent; });
    return best == evidence.end() ? std::nullopt : std::optional(best->second.reason);
}

/// Words that look alike get the same letter from `choose(words, sight)`, so they are played together until a letter
/// tells them apart.
template <class Choose>
std::size_t winsAmong(const Words& words, const Sight& sight, const Alphabet& alphabet, const Choose& choose) {
    if (sight.missesLeft < 0) {
        return 0;
    }
    if (sight.pattern.find(kHidden) == std::u32string::npos) {
        return words.size();
    }
    const std::u32string guessed = sight.guessed + choose(words, sight);
    std::size_t wins = 0;
    for (const auto& [pattern, group] : groupByPattern(words, guessed, alphabet)) {
        const int missesLeft = sight.missesLeft - (pattern == sight.pattern ? 1 : 0);
        wins += winsAmong(group, {.pattern = pattern, .guessed = guessed, .missesLeft = missesLeft}, alphabet, choose);
    }
    return wins;
}

template <class Choose>
std::size_t winsOver(const Lexicon& riddles, int missesAllowed, const Alphabet& alphabet, const Choose& choose) {
    std::size_t wins = 0;
    for (const auto& [pattern, words] : groupByPattern(riddles.sample(riddles.size()), {}, alphabet)) {
        wins += winsAmong(words, {.pattern = pattern, .guessed = {}, .missesLeft = missesAllowed}, alphabet, choose);
    }
    return wins;
}

} // namespace

std::optional<Suggestion> suggest(const Lexicon& lexicon, const Sight& sight, const Alphabet& alphabet,
                                  const std::stop_token& stop) {
    if (sight.pattern.find(kHidden) == std::u32string::npos) {
        return std::nullopt;
    }
    if (const Words words = lexicon.fitting(sight, alphabet); !words.empty()) {
        return fromWholeEntries(lexicon, words, sight, alphabet, stop);
    }
    if (const auto suggestion = fromSingleWords(lexicon, sight, alphabet)) {
        return suggestion;
    }
    const auto letter = LetterStatistics(lexicon, alphabet).likeliestLetter(sight);
    return letter ? std::optional(Suggestion{.letter = *letter}) : std::nullopt;
}

std::size_t selfPlay(const Lexicon& lexicon, int missesAllowed, const Alphabet& alphabet) {
    return winsOver(lexicon, missesAllowed, alphabet, [&](const Words& words, const Sight& sight) {
        return fromWholeEntries(lexicon, words, sight, alphabet, {}).letter;
    });
}

std::size_t playAgainst(const Lexicon& known, const Lexicon& riddles, int missesAllowed, const Alphabet& alphabet) {
    return winsOver(riddles, missesAllowed, alphabet, [&](const Words& /*words*/, const Sight& sight) {
        return suggest(known, sight, alphabet).value_or(Suggestion()).letter;
    });
}

} // namespace parlour::hangman
