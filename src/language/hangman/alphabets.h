#pragma once

#include "engine/hangman/alphabet.h"

#include <QStringList>

#include <memory>

namespace parlour::hangman {

/// All that it takes to build an alphabet again.
struct AlphabetSpec {
    QString language; ///< A code such as "fr" or "pt_BR"; empty when unknown.
    QString letters;  ///< Empty for the letters of a built-in language.

    bool operator==(const AlphabetSpec&) const = default;
};

/// "en", "de", "es" and "fr": the languages with an alphabet and word lists of their own.
QStringList builtInLanguages();
/// "de" for "de_AT", "de-CH" or "DE@euro".
QString baseLanguage(const QString& code);
bool isBuiltInLanguage(const QString& code);
bool isKnownLanguage(const QString& code);
/// The language's name in that language.
QString languageName(const QString& code);

/// A language's alphabet, with given characters and variants.
std::shared_ptr<const Alphabet> buildAlphabet(const AlphabetSpec& spec);
/// Exactly these characters, in either case.
std::shared_ptr<const Alphabet> exactAlphabet(const QString& letters);

/// The whole alphabet of the language, or else of the script that `characters` are in, and any of them that it lacks.
AlphabetSpec alphabetFromText(const QString& language, std::u32string_view characters);
/// For an unknown language, the letters of the first language that has all of `spec`'s: keys for only the accents
/// that the words use would give those away.
AlphabetSpec wholeAlphabet(const AlphabetSpec& spec);
/// The built-in language's alphabet if that can spell the riddle, else alphabetFromText().
AlphabetSpec alphabetForRiddle(const QString& language, const QString& riddle);

/// Text as the engine takes it, with accents composed, and without stress marks and vowel points.
std::u32string toRiddle(QStringView text);
QString toText(std::u32string_view characters);
QString toText(char32_t character);
/// The small form of a letter of this alphabet.
char32_t lowerCase(char32_t letter, const Alphabet& alphabet);
/// A character on its own, for people to read: a combining mark gets a dotted circle to sit on.
QString letterLabel(char32_t character);

} // namespace parlour::hangman
