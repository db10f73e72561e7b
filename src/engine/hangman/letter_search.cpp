#include "engine/hangman/letter_search.h"

#include "engine/common/random.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <numeric>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

namespace parlour::hangman {
namespace {

/// The work of one search, counted in words looked at. Twenty times as much wins only a few more words in 60,000.
constexpr std::int64_t kWork = 5'000'000;
/// What a visit to a set of words costs besides its words.
constexpr std::int64_t kWorkPerSet = 24;
/// One unit of effort buys this many more letters.
constexpr int kLettersPerEffort = 3;
/// The effort recorded for a result that more effort cannot change.
constexpr int kExact = std::numeric_limits<int>::max();
constexpr int kUnknownLoss = 1 << 30;

using WordSet = std::span<const std::uint32_t>;
using LetterSet = std::uint32_t;
using HitCounts = std::array<int, kSearchedLetters>;

/// What each letter would reveal of each word, as small numbers.
class Outcomes {
public:
    static constexpr std::uint32_t kMiss = 0;

    Outcomes(const Words& words, const Weights& weights, std::u32string_view letters, const Alphabet& alphabet)
        : m_words(words.size()), m_outcomes(words.size() * letters.size(), kMiss), m_holds(words.size()),
          m_weights(weights), m_areEven(std::ranges::count(weights, 1) == std::ssize(weights)) {
        std::unordered_map<std::uint64_t, std::uint32_t> numbers;
        for (std::size_t word = 0; word < words.size(); ++word) {
            std::array<std::uint64_t, kSearchedLetters> revealed{};
            std::uint64_t place = 0;
            for (const char32_t character : words[word]) {
                ++place;
                const std::size_t letter = letters.find(alphabet.letterOf(character).value_or(kHidden));
                if (letter != std::u32string_view::npos) {
                    revealed[letter] += mixBits((place << 32) | character);
                    m_holds[word][letter] = 1;
                }
            }
            for (std::size_t letter = 0; letter < letters.size(); ++letter) {
                if (m_holds[word][letter] != 0) {
                    m_outcomes[(letter * m_words) + word] =
                        numbers.try_emplace(revealed[letter], numbers.size() + 1).first->second;
                }
            }
        }
        m_count = numbers.size() + 1;
    }

    std::size_t count() const { return m_count; }
    /// The outcome of one letter for every word.
    WordSet of(int letter) const { return WordSet(m_outcomes).subspan(letter * m_words, m_words); }

    int weightOf(WordSet words) const {
        return m_areEven ? static_cast<int>(words.size())
                         : std::accumulate(words.begin(), words.end(), 0,
                                           [this](int sum, std::uint32_t word) { return sum + m_weights[word]; });
    }

    /// The weight of the words that hold each letter.
    HitCounts hits(WordSet words) const { return m_areEven ? addUp<std::uint8_t>(words) : addUp<std::uint16_t>(words); }

private:
    using Bytes = std::array<std::uint8_t, kSearchedLetters>;

    /// Adds in small numbers, which the compiler does many at a time, in batches too short for them to overflow.
    template <class Sum>
    HitCounts addUp(WordSet words) const {
        constexpr std::size_t kBatch = 255;
        HitCounts counts{};
        for (std::size_t start = 0; start < words.size(); start += kBatch) {
            std::array<Sum, kSearchedLetters> sums{};
            for (const std::uint32_t word : words.subspan(start, std::min(kBatch, words.size() - start))) {
                const auto weight = static_cast<Sum>(sizeof(Sum) == 1 ? 1 : m_weights[word]);
                for (std::size_t letter = 0; letter < kSearchedLetters; ++letter) {
                    sums[letter] += m_holds[word][letter] * weight;
                }
            }
            for (std::size_t letter = 0; letter < kSearchedLetters; ++letter) {
                counts[letter] += sums[letter];
            }
        }
        return counts;
    }

    std::size_t m_words;
    std::size_t m_count = 0;
    std::vector<std::uint32_t> m_outcomes;
    std::vector<Bytes> m_holds;
    const Weights& m_weights;
    bool m_areEven;
};

/// A set of words sorted into groups by outcome. The first group, which may be empty, is the miss.
struct Split {
    struct Group {
        std::uint32_t outcome = Outcomes::kMiss;
        std::uint32_t start = 0;
        std::uint32_t size = 0;
    };
    std::vector<Group> groups;
    std::vector<std::uint32_t> words;

    /// A counting sort. `counters` has a zero for each outcome, before and after.
    void assign(WordSet set, WordSet outcomes, std::vector<std::uint32_t>& counters) {
        groups.assign(1, {});
        for (const std::uint32_t word : set) {
            if (counters[outcomes[word]]++ == 0 && outcomes[word] != Outcomes::kMiss) {
                groups.push_back({.outcome = outcomes[word]});
            }
        }
        std::uint32_t start = 0;
        for (Group& group : groups) {
            group.start = start;
            group.size = std::exchange(counters[group.outcome], start);
            start += group.size;
        }
        words.resize(std::max(words.size(), set.size()));
        for (const std::uint32_t word : set) {
            words[counters[outcomes[word]]++] = word;
        }
        for (const Group& group : groups) {
            counters[group.outcome] = 0;
        }
    }
};

LetterSet lettersWithHits(const HitCounts& hits) {
    LetterSet letters = 0;
    for (std::size_t letter = 0; letter < hits.size(); ++letter) {
        letters |= static_cast<LetterSet>(hits[letter] != 0) << letter;
    }
    return letters;
}

int takeCommonest(LetterSet& letters, const HitCounts& hits) {
    int commonest = std::countr_zero(letters);
    for (LetterSet rest = letters; rest != 0; rest &= rest - 1) {
        const int letter = std::countr_zero(rest);
        commonest = hits[letter] > hits[commonest] ? letter : commonest;
    }
    letters &= ~(LetterSet{1} << commonest);
    return commonest;
}

/// A limited-discrepancy search of the decision tree, which weighs the words lost. With no effort it follows the
/// commonest letter throughout; effort buys departures from that letter, dearer the rarer the letter is.
class Search {
public:
    Search(const Words& words, const Weights& weights, std::u32string_view letters, const Alphabet& alphabet,
           std::stop_token stop)
        : m_outcomes(words, weights, letters, alphabet), m_words(words.size()), m_stop(std::move(stop)),
          m_counters(m_outcomes.count()), m_splits(letters.size()) {
        std::iota(m_words.begin(), m_words.end(), 0);
    }

    /// Tries the letters with ever more effort, and ever fewer of them as the work runs out.
    int bestLetter(int misses) {
        const Node root{m_words, static_cast<LetterSet>((std::uint64_t{1} << m_splits.size()) - 1), misses};
        std::vector<Candidate> candidates(m_splits.size());
        for (int letter = 0; letter < std::ssize(m_splits); ++letter) {
            candidates[letter] = {kUnknownLoss, letter};
        }
        for (int effort = 0;; ++effort) {
            m_cuts = 0;
            Candidate best{kUnknownLoss, candidates.front().letter};
            for (Candidate& candidate : candidates) {
                // Close runners-up are counted in full, to rank them for the next round.
                candidate.loss = lossAfter(candidate.letter, root, effort, best.loss + (best.loss / 7) + 1);
                if (isSpent()) {
                    return best.letter;
                }
                best = std::min(best, candidate);
                if (best == Candidate{0, 0}) {
                    return best.letter;
                }
            }
            if (m_cuts == 0) {
                return best.letter;
            }
            std::ranges::sort(candidates);
            candidates.resize(std::min<std::size_t>(candidates.size(), std::max<std::int64_t>(2, kWork / 2 / m_work)));
        }
    }

private:
    struct Node {
        WordSet words;
        LetterSet open; ///< The letters not yet guessed.
        int misses;     ///< Still allowed.
    };
    struct Candidate {
        int loss = 0;
        int letter = 0;
        auto operator<=>(const Candidate&) const = default;
    };
    struct Known {
        int achieved = kUnknownLoss; ///< By the best strategy found so far.
        int atLeast = 0;             ///< No strategy within `effort` loses fewer.
        int effort = -1;
    };

    bool isSpent() const { return m_work > kWork || m_stop.stop_requested(); }

    /// Guessed letters tell no two words of a set apart, so the set and the misses are the whole position.
    Known& knownOf(const Node& node) {
        std::uint64_t key = node.misses;
        for (const std::uint32_t word : node.words) {
            key += mixBits(word + 1);
        }
        return m_known[key];
    }

    /// The fewest words lost, if that is below `limit`; otherwise any number from `limit` up.
    int loss(const Node& node, int effort, int limit) {
        m_work += std::ssize(node.words) + kWorkPerSet;
        Known& known = knownOf(node);
        if (known.effort >= effort && known.atLeast >= std::min(limit, known.achieved)) {
            m_cuts += known.effort == kExact ? 0 : 1;
            return known.achieved;
        }
        if (isSpent()) {
            return limit;
        }
        const std::int64_t cutsBefore = m_cuts;
        const int best = improve(node, effort, limit, known.achieved);
        if (best == 0) {
            m_cuts = cutsBefore;
        }
        known = {.achieved = best, .atLeast = std::min(best, limit), .effort = m_cuts == cutsBefore ? kExact : effort};
        return best;
    }

    /// Looks for a letter that loses fewer words than both `best` and `limit`, commonest first.
    int improve(Node node, int effort, int limit, int best) {
        const int all = m_outcomes.weightOf(node.words);
        const HitCounts hits = m_outcomes.hits(node.words);
        node.open &= lettersWithHits(hits);
        if (node.open == 0) {
            return 0; // Copies of one word.
        }
        LetterSet untried = node.open;
        for (int rank = 0; untried != 0 && best > 0; ++rank) {
            const int letter = takeCommonest(untried, hits);
            const int bound = std::min(best, limit);
            if (node.misses == 0 && all - hits[letter] >= bound) {
                break; // This guess alone loses too many, and rarer letters lose more.
            }
            const int cost = (rank + kLettersPerEffort - 1) / kLettersPerEffort;
            if (cost > effort) {
                ++m_cuts;
                break;
            }
            const int lost = lossAfter(letter, node, effort - cost, bound);
            best = lost < bound ? lost : best;
            if (hits[letter] == all) {
                break; // A sure hit costs nothing, so no other letter can be better.
            }
        }
        return best;
    }

    /// The words lost after guessing `letter`, or `limit` if that is less.
    int lossAfter(int letter, const Node& node, int effort, int limit) {
        m_work += std::ssize(node.words) + kWorkPerSet;
        const LetterSet open = node.open & ~(LetterSet{1} << letter);
        Split& split = m_splits[std::popcount(open)];
        split.assign(node.words, m_outcomes.of(letter), m_counters);
        int total = 0;
        for (const Split::Group& group : split.groups) {
            const int misses = node.misses - (group.outcome == Outcomes::kMiss ? 1 : 0);
            const WordSet words = WordSet(split.words).subspan(group.start, group.size);
            if (misses < 0) {
                total += m_outcomes.weightOf(words);
            } else if (std::ssize(words) > misses + 1) { // Each miss rules out a word, so smaller groups are won.
                total += std::min(loss({words, open, misses}, effort, limit - total), limit - total);
            }
            if (total >= limit) {
                return limit;
            }
        }
        return total;
    }

    Outcomes m_outcomes;
    std::vector<std::uint32_t> m_words;
    std::stop_token m_stop;
    std::vector<std::uint32_t> m_counters;
    std::vector<Split> m_splits; ///< By the number of open letters, which falls at every level.
    std::unordered_map<std::uint64_t, Known> m_known;
    std::int64_t m_work = 0;
    std::int64_t m_cuts = 0; ///< How often a lack of effort left a letter untried.
};

} // namespace

char32_t searchLetter(const Words& words, const Weights& weights, std::u32string_view letters, int missesLeft,
                      const Alphabet& alphabet, const std::stop_token& stop) {
    letters = letters.substr(0, kSearchedLetters);
    return letters[Search(words, weights, letters, alphabet, stop).bestLetter(missesLeft)];
}

} // namespace parlour::hangman
