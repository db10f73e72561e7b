#pragma once

#include "engine/hangman/lexicon.h"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace parlour::hangman {

/// Guesses as a sensible person does who cannot think of the word: by which letters are common, and which go
/// next to those that show.
class LetterStatistics {
public:
    /// Learns from a sample of the lexicon. The alphabet must outlive this object.
    LetterStatistics(const Lexicon& lexicon, const Alphabet& alphabet);

    /// Nothing when every letter has been guessed.
    std::optional<char32_t> likeliestLetter(const Sight& sight) const;

    /// How many misses it takes this guesser to finish an upper-case riddle.
    int missesOn(std::u32string_view riddle) const;

private:
    /// Index into the tables: a common letter, then edge() for the end of a word, then unknown().
    std::size_t indexOf(char32_t character) const;
    std::size_t edge() const { return m_letters.size(); }
    std::size_t unknown() const { return m_letters.size() + 1; }
    std::size_t cell(std::size_t first, std::size_t second) const { return (first * (unknown() + 1)) + second; }
    std::vector<double> chancesAt(std::size_t place, const Sight& sight) const;

    const Alphabet* m_alphabet;
    std::u32string m_letters;
    /// How often one index follows another. The row and the column of unknown() hold the totals.
    std::vector<double> m_pairs;
};

} // namespace parlour::hangman
