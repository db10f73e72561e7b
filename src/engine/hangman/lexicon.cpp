#include "engine/hangman/lexicon.h"

#include <algorithm>
#include <utility>

namespace parlour::hangman {
namespace {

template <typename Visit>
void forEachEntry(std::u32string_view block, std::size_t length, Visit visit) {
    for (std::size_t start = 0; start < block.size(); start += length) {
        visit(block.substr(start, length));
    }
}

} // namespace

void Lexicon::add(std::u32string_view entry) {
    if (!entry.empty()) {
        m_byLength[entry.size()] += entry;
        ++m_size;
    }
}

void Lexicon::removeRepeats() {
    Lexicon distinct;
    for (const auto& [length, block] : m_byLength) {
        Words words;
        forEachEntry(block, length, [&](std::u32string_view word) { words.push_back(word); });
        std::ranges::sort(words);
        words.erase(std::ranges::unique(words).begin(), words.end());
        for (const auto word : words) {
            distinct.add(word);
        }
    }
    *this = std::move(distinct);
}

Words Lexicon::fitting(const Sight& sight, const Alphabet& alphabet) const {
    Words words;
    if (const auto found = m_byLength.find(sight.pattern.size()); found != m_byLength.end()) {
        forEachEntry(found->second, found->first, [&](std::u32string_view word) {
            if (!firstConflict(word, sight, alphabet)) {
                words.push_back(word);
            }
        });
    }
    return words;
}

Words Lexicon::sample(std::size_t count) const {
    const std::size_t stride = m_size <= count ? 1 : ((m_size - 1) / count) + 1;
    Words words;
    std::size_t skip = 0;
    for (const auto& [length, block] : m_byLength) {
        const std::size_t entries = block.size() / length;
        for (; skip < entries; skip += stride) {
            words.push_back(std::u32string_view(block).substr(skip * length, length));
        }
        skip -= entries;
    }
    return words;
}

std::map<std::u32string, Words> groupByPattern(const Words& words, std::u32string_view guessed,
                                               const Alphabet& alphabet) {
    std::map<std::u32string, Words> groups;
    for (const auto word : words) {
        groups[patternOf(word, guessed, alphabet)].push_back(word);
    }
    return groups;
}

} // namespace parlour::hangman
