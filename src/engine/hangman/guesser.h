#pragma once

#include "engine/hangman/lexicon.h"

#include <optional>
#include <stop_token>

namespace parlour::hangman {

/// A letter to guess, and why.
struct Suggestion {
    enum class Basis {
        Riddle,     ///< Entries that fit the whole riddle.
        Word,       ///< Entries that fit one word of a phrase.
        Statistics, ///< Nothing fits, so the letter is only a likely one.
    };

    char32_t letter = 0;
    Basis basis = Basis::Statistics;
    int fitting = 0; ///< How many entries fit.
    int hits = 0;    ///< How many of those hold the letter.
};

/// The letter that wins most often if the riddle is one of the lexicon's, by their weights; among equals, the likeliest
/// hit. Nothing when no letter is hidden, or none is left to guess.
std::optional<Suggestion> suggest(const Lexicon& lexicon, const Sight& sight, const Alphabet& alphabet,
                                  const std::stop_token& stop = {});

/// How many of the lexicon's entries are won by following suggest().
std::size_t selfPlay(const Lexicon& lexicon, int missesAllowed, const Alphabet& alphabet);
/// The same for riddles that the guesser need not know.
std::size_t playAgainst(const Lexicon& known, const Lexicon& riddles, int missesAllowed, const Alphabet& alphabet);

} // namespace parlour::hangman
