#pragma once

#include "engine/common/schedule.h"
#include "models/hangman/lists/list_library.h"
#include "records/hangman/record.h"

namespace parlour::hangman {

/// A word that is to be typed whole, with what its list says about typing it.
struct AskedWord {
    static AskedWord of(const LoadedList& list, int entry);

    /// With its article, and without what stands in brackets.
    QString spoken() const;
    /// The same, and then letter by letter, for a screen reader.
    QString spelt() const;

    Word word = {};
    QString language = {};
    /// The letters of its language that are not among A to Z, in lower case. They give nothing away.
    QStringList keys = {};
    /// False where a list writes all its words with a capital.
    bool mindsCapitals = true;
};

/// A typed word beside the right one.
struct CheckedAnswer {
    /// The three in the middle mean that nothing else is wrong.
    enum class Verdict { Right, Capital, Accent, Article, Wrong };

    /// A text, and for each of its characters whether the other text lacks it.
    struct Marked {
        std::u32string text = {};
        std::vector<bool> differs = {};
    };

    bool isRight() const { return verdict == Verdict::Right; }
    Grade grade(bool isHelped) const;
    /// "Only the article is wrong".
    QString headline() const;
    /// Where it differs, for someone who cannot see the marks.
    QString differenceInWords() const;

    Verdict verdict = Verdict::Wrong;
    Marked typed = {};
    Marked right = {};
};

/// What stands in brackets may be left out, and so may English's "to" and "the" where the list sets them aside. Of
/// "sofa / couch" or "le/la prof" either will do. Spare capitals, blanks and the marks that end a sentence are ignored.
CheckedAnswer checkAnswer(const QString& typed, const AskedWord& asked);

} // namespace parlour::hangman
