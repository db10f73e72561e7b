#pragma once

#include "engine/hangman/sight.h"

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace parlour::hangman {

/// Views into a Lexicon, valid until it changes.
using Words = std::vector<std::u32string_view>;

/// The upper-case words and phrases that a guesser knows. One that was added twice counts twice.
class Lexicon {
public:
    void add(std::u32string_view entry);
    void removeRepeats();

    std::size_t size() const { return m_size; }

    /// The entries that could be the riddle.
    Words fitting(const Sight& sight, const Alphabet& alphabet) const;

    /// At most `count` entries, evenly spread over all of them.
    Words sample(std::size_t count) const;

private:
    /// The entries of each length, end to end: a search reads one block, and a word costs no allocation.
    std::map<std::size_t, std::u32string> m_byLength;
    std::size_t m_size = 0;
};

/// The words by how they look once `guessed` have been tried.
std::map<std::u32string, Words> groupByPattern(const Words& words, std::u32string_view guessed,
                                               const Alphabet& alphabet);

} // namespace parlour::hangman
