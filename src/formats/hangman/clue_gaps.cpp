#include "formats/hangman/clue_gaps.h"

#include "formats/hangman/guess/headings.h"
#include "formats/hangman/spelling.h"

#include <QStringList>

#include <algorithm>

namespace parlour::hangman {
namespace {

/// A word that ends in `end` has forms with these endings in its place.
struct Inflection {
    int shortestWord;
    QString end;
    QStringList endings;
};

/// English, German, Spanish and French. A short word has few, or "car" would be found in "card" and "care".
const QList<Inflection>& inflections() {
    static const QList<Inflection> kInflections{
        {2, "x", {"xes", "xen"}},
        {2, "o", {"oes", "oing"}},
        {3, "", {"s", "ing", "ings"}},
        {3, "s", {"ses"}},
        {3, "x", {"xed"}},
        {3, "e", {"ed"}},
        {3, "y", {"ies", "ied", "yed"}},
        {3, "f", {"ves"}},
        {3, "z", {"ces"}},
        {3, "u", {"ux"}},
        {3, "man", {"men"}},
        {4, "", {"es", "ed", "e", "en", "em", "er", "ers", "ern", "est", "ly", "nen", "ren"}},
        {4, "e", {"ing", "en", "er", "ers", "est"}},
        {4, "y", {"ier", "iest", "ily"}},
        {4, "fe", {"ves"}},
        {4, "al", {"aux"}},
        {4, "o", {"a", "as"}},
        {5, "le", {"ly"}},
        {5, "el", {"eln"}},
        {5, "us", {"i"}},
        {5, "um", {"a", "en"}},
        {5, "is", {"es"}},
        {5, "en", {"e", "t", "st", "et", "te", "ten"}},
        {5, "er", {"ern", "e", "es", "ee", "ent", "ez", "ons"}},
        {5, "ar", {"a", "as", "an", "o", "amos", "ado", "ando"}},
        {5, "ir", {"e", "es", "en", "o", "it", "ido"}},
    };
    return kInflections;
}

/// Lower case without accents, and a space for a hyphen. Every character keeps its place.
QString foldedForSearch(QStringView text) {
    QString folded = text.toString();
    for (QChar& character : folded) {
        while (character >= u'À' && character < u'\u2000' && character.decompositionTag() == QChar::Canonical) {
            character = character.decomposition().front();
        }
        character = character == u'’' ? u'\'' : character.toCaseFolded();
        character = character.category() == QChar::Punctuation_Dash ? u' ' : character;
    }
    return folded;
}

/// Scripts in which no space, or a particle, follows a word.
bool runsTogether(QChar character) {
    const QChar::Script script = character.script();
    return character.isSurrogate() || script == QChar::Script_Han || script == QChar::Script_Hiragana ||
           script == QChar::Script_Katakana || script == QChar::Script_Hangul || script == QChar::Script_Thai ||
           script == QChar::Script_Lao || script == QChar::Script_Khmer || character == u'ー';
}

bool continuesWord(QStringView text, qsizetype place) {
    return place >= 0 && place < text.size() && (text[place].isLetter() || text[place].isMark()) &&
           !runsTogether(text[place]);
}

bool isFormOf(QStringView form, QStringView word) {
    if (form == word) {
        return true;
    }
    if (word.back().script() != QChar::Script_Latin) {
        // Other languages' endings are not known, but they are short.
        return word.size() >= 4 && form.size() <= word.size() + 2 &&
               form.startsWith(word.chopped(word.size() > 4 ? 1 : 0));
    }
    const auto endsIn = [&form](QStringView stem, const QStringList& endings) {
        return form.startsWith(stem) && endings.contains(form.sliced(stem.size()));
    };
    static const QStringList kAfterDoubling{"ed", "ing", "er", "ers", "est", "es"};
    return (word.size() >= 3 && endsIn(word.toString() + word.back(), kAfterDoubling)) ||
           std::ranges::any_of(inflections(), [&](const Inflection& rule) {
               return word.size() >= rule.shortestWord && word.endsWith(rule.end) &&
                      endsIn(word.chopped(rule.end.size()), rule.endings);
           });
}

/// Overwrites each form of the word in the folded clue with nulls.
bool blankOut(QString& folded, QStringView word) {
    const bool hasBounds = !runsTogether(word.front());
    // No ending changes more than the last two letters.
    const QStringView stem = hasBounds ? word.left(std::max<qsizetype>(1, word.size() - 2)) : word;
    bool isFound = false;
    for (qsizetype start = folded.indexOf(stem); start >= 0; start = folded.indexOf(stem, start + 1)) {
        if (hasBounds && continuesWord(folded, start - 1)) {
            continue;
        }
        const bool isWhole = QStringView(folded).sliced(start).startsWith(word);
        qsizetype end = start + (isWhole ? word.size() : stem.size());
        while (hasBounds && continuesWord(folded, end)) {
            ++end;
        }
        if (isFormOf(QStringView(folded).sliced(start, end - start), word)) {
            std::fill(folded.begin() + start, folded.begin() + end, QChar::Null);
            isFound = true;
        }
    }
    return isFound;
}

/// What there is to guess in "to run", "sofa / couch", "Hund, der" or "Stop!", longest first.
QStringList waysToWrite(QStringView word) {
    QStringList ways{foldedForSearch(word)};
    if (std::ranges::all_of(word, [](QChar c) { return c.isLetter(); })) {
        return ways;
    }
    const QString guessed = withAsides(word).guessed;
    const qsizetype comma = guessed.indexOf(u", ");
    const bool hasTail = comma > 0 && guessed.size() - comma <= 5;
    for (QString part : (hasTail ? guessed.first(comma) : guessed).split(u'/')) {
        part = withAsides(part.trimmed()).guessed;
        while (!part.isEmpty() && (part.back().isPunct() || part.back().isSpace())) {
            part.chop(1);
        }
        while (!part.isEmpty() && (part.front().isPunct() || part.front().isSpace())) {
            part.remove(0, 1);
        }
        // The "a" of "alto/a" is only an ending.
        if (part.size() > 2 || (!part.isEmpty() && ways.size() == 1)) {
            ways << foldedForSearch(part);
        }
    }
    return ways;
}

} // namespace

std::optional<QString> clueWithGaps(QStringView clue, QStringView word) {
    constexpr qsizetype kLongestWord = 1000;
    if (clue.isEmpty() || word.size() > kLongestWord || !hasLetter(word)) {
        return std::nullopt;
    }
    QString folded = foldedForSearch(clue);
    bool isShown = false;
    for (const QString& way : waysToWrite(word)) {
        isShown = blankOut(folded, way) || isShown;
    }
    if (!isShown) {
        return std::nullopt;
    }
    QString result;
    for (qsizetype place = 0; place < clue.size(); ++place) {
        if (!folded[place].isNull()) {
            result += clue[place];
        } else if (place == 0 || !folded[place - 1].isNull()) {
            result += u'…';
        }
    }
    return std::ranges::any_of(result, [](QChar c) { return c.isLetterOrNumber() || c.isSurrogate(); }) ? result
                                                                                                        : QString();
}

} // namespace parlour::hangman
