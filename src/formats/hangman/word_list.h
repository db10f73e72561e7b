#pragma once

#include "engine/hangman/dealer.h"
#include "engine/hangman/lexicon.h"
#include "formats/hangman/recipe.h"
#include "formats/hangman/spelling.h"
#include "language/hangman/alphabets.h"

namespace parlour::hangman {

/// A list that is ready for play: it has entries, and its alphabet can spell them all.
struct WordList {
    Q_DECLARE_TR_FUNCTIONS(WordList)

public:
    QString title;
    AlphabetSpec spec;
    std::shared_ptr<const Alphabet> alphabet;
    Entries entries;
    bool showsAsides = false;

    /// Leaves out the entries that cannot be played, and turns a word in its own clue into a gap, with notices.
    static ReadResult<WordList> from(ListFile file, const AlphabetSpec& spec, const Progress& progress = {},
                                     const SkipLog& log = {});

    /// Why a word cannot be played, as a sentence; empty if it can.
    static QString objectionTo(QStringView word, const Alphabet& alphabet);

    Spelling spelling(int index) const;
    /// The part to guess, in upper case.
    std::u32string riddle(int index) const;
    /// Valid for as long as this list is.
    RiddleSource riddles() const;
    Lexicon lexicon() const;
};

/// The alphabet of the list's language if that is built in, else the letters of its words. A list that names no
/// language is taken to be in `likelyLanguage` if that can spell it.
AlphabetSpec alphabetForList(const ListFile& file, const QString& likelyLanguage);

/// Adds the entries that the alphabet can spell.
void addSpellable(Lexicon& lexicon, const Entries& entries, const Alphabet& alphabet);

} // namespace parlour::hangman
