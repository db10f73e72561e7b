#pragma once

#include "engine/hangman/guesser.h"
#include "models/hangman/lists/word_source.h"

namespace parlour::hangman {

/// Finds a likely letter among the words that may be meant. It reads large files, so it belongs on the search thread.
class Suggester {
public:
    /// All that a suggestion may depend on. The riddle is not among it.
    struct Question {
        Game seen; ///< With hidden places for the letters not yet found.
        Mode mode = Mode::Solo;
        AlphabetSpec spec;
        ReadingLevel level = ReadingLevel::Any;
        QString topic;
        SharedList list = {}; ///< May be null.
    };

    /// A riddle dealt from a list is sought in that list, at the level and in the topic shown. One that a person chose
    /// is sought among all KnownWords.
    std::optional<Suggestion> suggestFor(const Question& question, const std::stop_token& stop);

private:
    const Lexicon& everyWord(const Question& question, const Alphabet& alphabet, const std::stop_token& stop);

    std::optional<Question> m_builtFor;
    Lexicon m_everyWord;
};

} // namespace parlour::hangman
