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

void Lexicon::add(std::u32string_view entry, std::uint8_t weight) {
    if (!entry.empty()) {
        Block& block = m_byLength[entry.size()];
        block.text += entry;
        block.weights.push_back(weight);
        ++m_size;
    }
}

void Lexicon::removeRepeats() {
    Lexicon distinct;
    for (const auto& [length, block] : m_byLength) {
        std::vector<std::pair<std::u32string_view, std::uint8_t>> entries;
        entries.reserve(block.weights.size());
        for (const std::uint8_t weight : block.weights) {
            entries.emplace_back(std::u32string_view(block.text).substr(entries.size() * length, length), weight);
        }
        std::ranges::stable_sort(entries);
        for (std::size_t index = 0; index < entries.size(); ++index) {
            if (index + 1 == entries.size() || entries[index + 1].first != entries[index].first) {
                distinct.add(entries[index].first, entries[index].second);
            }
        }
    }
    *this = std::move(distinct);
}

Weights Lexicon::weightsOf(const Words& words) const {
    Weights weights;
    weights.reserve(words.size());
    for (const auto word : words) {
        const Block& block = m_byLength.at(word.size());
        weights.push_back(block.weights.at(static_cast<std::size_t>(word.data() - block.text.data()) / word.size()));
    }
    return weights;
}

Words Lexicon::fitting(const Sight& sight, const Alphabet& alphabet) const {
    Words words;
    if (const auto found = m_byLength.find(sight.pattern.size()); found != m_byLength.end()) {
        forEachEntry(found->second.text, found->first, [&](std::u32string_view word) {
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
        const std::size_t entries = block.weights.size();
        for (; skip < entries; skip += stride) {
            words.push_back(std::u32string_view(block.text).substr(skip * length, length));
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
