#pragma once

#include "engine/hangman/sight.h"

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace parlour::hangman {

/// Views into a Lexicon, valid until it changes.
using Words = std::vector<std::u32string_view>;

/// How likely each of some words is beside the others.
using Weights = std::vector<int>;

/// The upper-case words and phrases that a guesser knows. One that was added twice counts twice.
class Lexicon {
public:
    /// An entry of weight 10 is ten times as likely to be the riddle as one of weight 1.
    void add(std::u32string_view entry, std::uint8_t weight = 1);
    /// Keeps the greatest weight of each entry.
    void removeRepeats();

    std::size_t size() const { return m_size; }

    /// The entries that could be the riddle.
    Words fitting(const Sight& sight, const Alphabet& alphabet) const;

    /// Of views into this lexicon.
    Weights weightsOf(const Words& words) const;

    /// At most `count` entries, evenly spread over all of them.
    Words sample(std::size_t count) const;

private:
    /// The entries of one length, end to end: a search reads one block, and a word costs no allocation.
    struct Block {
        std::u32string text;
        std::vector<std::uint8_t> weights;
    };

    std::map<std::size_t, Block> m_byLength;
    std::size_t m_size = 0;
};

/// The words by how they look once `guessed` have been tried.
std::map<std::u32string, Words> groupByPattern(const Words& words, std::u32string_view guessed,
                                               const Alphabet& alphabet);

} // namespace parlour::hangman
