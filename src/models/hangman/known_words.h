#pragma once

#include "engine/hangman/lexicon.h"
#include "formats/hangman/entries.h"

#include <stop_token>

namespace parlour::hangman {

/// The words that a person may think of, weighed by how likely that is: common words, the built-in ones, the list in
/// play and the system's dictionary.
struct KnownWords {
    QString language;
    const Entries* list = nullptr;
    /// A person who marks where E is does not say which of them are É.
    bool dropsAccents = false;

    /// It reads large files. When stopped, it gives only a part.
    Lexicon lexicon(const Alphabet& alphabet, const std::stop_token& stop = {}) const;
};

} // namespace parlour::hangman
