#include "formats/hangman/word_list.h"

#include "engine/hangman/game.h"
#include "formats/hangman/clue_gaps.h"
#include "language/common/printable.h"

#include <algorithm>

namespace parlour::hangman {
namespace {

constexpr int kQuotedLength = 30;

/// The distinct characters of the words that are short enough to play.
std::u32string charactersOf(const Entries& entries) {
    std::vector<bool> seen(QChar::LastValidCodePoint + 1);
    std::u32string characters;
    for (int index = 0; index < entries.size(); ++index) {
        if (entries.word(index).size() > 2 * kLongestRiddle) {
            continue;
        }
        for (const char32_t character : entries.word(index).toUcs4()) {
            if (!seen[character]) {
                seen[character] = true;
                characters += character;
            }
        }
    }
    return characters;
}

/// Whether most words are in the alphabet. Translated lists often keep the original's language mark.
bool spellsMost(const Alphabet& alphabet, const Entries& entries) {
    constexpr int kSampleSize = 200;
    int balance = 0;
    for (int index = 0; index < entries.size(); index += 1 + (entries.size() / kSampleSize)) {
        const std::u32string word = toRiddle(entries.word(index).left(kLongestRiddle));
        if (std::ranges::any_of(word, [](char32_t c) { return QChar::isLetter(c); })) {
            balance += std::ranges::any_of(word, [&](char32_t c) { return alphabet.isValidLetter(c); }) ? 1 : -1;
        }
    }
    return balance >= 0;
}

/// Whether more than one word in twenty has a letter beyond A to Z.
bool hasManyAccents(const Entries& entries) {
    const auto isAccented = [](QChar c) { return c > u'z' && c.isLetter(); };
    const auto isRareInEnglish = [&](QChar c) { return isAccented(c) && c.toLower() != u'é'; };
    // One word in twenty may have any accent, or one in five an é.
    int weight = 0;
    for (int index = 0; index < entries.size(); ++index) {
        if (const QStringView word = entries.word(index); std::ranges::any_of(word, isAccented)) {
            weight += std::ranges::any_of(word, isRareInEnglish) ? 20 : 5;
        }
    }
    return weight > entries.size();
}

/// Gives the number of clues that showed their word.
int hideWordsInClues(Entries& entries, const Progress& progress) {
    Entries hidden;
    int count = 0;
    for (int index = 0; index < entries.size() && progress.goOn(index, entries.size()); ++index) {
        const std::optional<QString> clue = clueWithGaps(entries.clue(index), entries.word(index));
        count += clue ? 1 : 0;
        // Most lists are never copied.
        while (count > 0 && hidden.size() <= index) {
            const int next = hidden.size();
            hidden.add(entries.word(next), next == index && clue ? *clue : entries.clue(next), entries.topic(next),
                       entries.level(next));
        }
    }
    if (count > 0) {
        entries = std::move(hidden);
    }
    return count;
}

} // namespace

QString WordList::objectionTo(QStringView word, const Alphabet& alphabet) {
    const std::u32string riddle = toRiddle(word.left((2 * kLongestRiddle) + 1));
    if (riddle.size() > kLongestRiddle) {
        return tr("It is longer than %1 characters.").arg(kLongestRiddle);
    }
    if (const auto stranger = alphabet.firstStranger(riddle)) {
        return tr("“%1” is not in the alphabet.").arg(printable(letterLabel(*stranger)));
    }
    if (std::ranges::none_of(riddle, [&](char32_t character) { return alphabet.isValidLetter(character); })) {
        return tr("It has no letter to guess.");
    }
    return {};
}

ReadResult<WordList> WordList::from(ListFile file, const AlphabetSpec& spec, const Progress& progress,
                                    const SkipLog& log) {
    WordList list{file.title, spec, buildAlphabet(spec), std::move(file.entries), file.showsAsides};
    const int total = list.entries.size();
    int done = 0;
    int skipped = 0;
    QString example;
    list.entries.keepIf([&](QStringView word) {
        if (!progress.goOn(done++, 2 * qint64{total})) {
            return false;
        }
        const QString objection = list.showsAsides ? objectionTo(withAsides(word).guessed, *list.alphabet)
                                                   : objectionTo(word, *list.alphabet);
        if (!objection.isEmpty() && log) {
            log(word, objection);
        }
        if (!objection.isEmpty() && skipped++ == 0) {
            example = word.isEmpty()
                          ? tr("The first has no word.")
                          : tr("The first is “%1”: %2").arg(printable(word.left(kQuotedLength).toString()), objection);
        }
        return objection.isEmpty();
    });
    if (list.entries.isEmpty()) {
        return Problem{skipped == 0 ? tr("The list has no words.") : tr("No entry can be played. %1").arg(example)};
    }
    const int gapped = hideWordsInClues(list.entries, progress.part(50, 100));
    Parsed<WordList> result{std::move(list)};
    if (skipped > 0) {
        result.notices << tr("Skipped %n word(s) that cannot be played. %1", nullptr, skipped).arg(example);
    }
    if (gapped > 0) {
        result.notices << tr("In %n clue(s), the word itself became a gap.", nullptr, gapped);
    }
    return result;
}

Spelling WordList::spelling(int index) const {
    return showsAsides ? withAsides(entries.word(index)) : Spelling{{}, entries.word(index).toString(), {}};
}

std::u32string WordList::riddle(int index) const {
    return alphabet->upper(toRiddle(spelling(index).guessed));
}

RiddleSource WordList::riddles() const {
    return {entries.size(), [this](int index) { return riddle(index); }};
}

Lexicon WordList::lexicon() const {
    Lexicon result;
    for (int index = 0; index < entries.size(); ++index) {
        result.add(riddle(index));
    }
    return result;
}

AlphabetSpec alphabetForList(const ListFile& file, const QString& likelyLanguage) {
    const bool isBuiltIn = isBuiltInLanguage(file.language);
    if (isBuiltIn && spellsMost(*buildAlphabet({file.language, {}}), file.entries)) {
        return {file.language, {}};
    }
    const std::u32string characters = charactersOf(file.entries);
    if (file.language.isEmpty() && isBuiltInLanguage(likelyLanguage)) {
        const auto likely = buildAlphabet({likelyLanguage, {}});
        const auto isSpelt = [&](char32_t c) { return !QChar::isLetter(c) || likely->isValidLetter(c); };
        // English borrows the odd café, but a list with many accents is in another language.
        const bool isForeign = baseLanguage(likelyLanguage) == u"en" && hasManyAccents(file.entries);
        if (std::ranges::all_of(characters, isSpelt) && !isForeign) {
            return {likelyLanguage, {}};
        }
    }
    return alphabetFromText(isBuiltIn ? QString() : file.language, characters);
}

void addSpellable(Lexicon& lexicon, const Entries& entries, const Alphabet& alphabet) {
    for (int index = 0; index < entries.size(); ++index) {
        const std::u32string word = alphabet.upper(toRiddle(entries.word(index)));
        if (!alphabet.firstStranger(word)) {
            lexicon.add(word);
        }
    }
}

} // namespace parlour::hangman
