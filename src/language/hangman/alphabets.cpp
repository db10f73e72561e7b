#include "language/hangman/alphabets.h"

#include "language/common/literals.h"
#include "language/hangman/exemplars.h"

#include <QCollator>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <set>
#include <vector>

namespace parlour::hangman {
namespace {

constexpr std::u32string_view kLatin = U"ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// A script with more characters than this, such as Chinese, has no alphabet that fits on a screen.
constexpr std::size_t kLargestAlphabet = 120;

std::u32string builtInLetters(const QString& language) {
    if (language == u"es") {
        return U"ABCDEFGHIJKLMNÑOPQRSTUVWXYZ";
    }
    return std::u32string(kLatin) + (language == u"de" ? U"ÄÖÜß" : U"");
}

/// One character for one, so ß stays ß.
char32_t upper(char32_t character) {
    if (character > QChar::LastValidCodePoint || QChar::script(character) == QChar::Script_Georgian) {
        return character; // Georgian has capitals only in headlines.
    }
    return character == U'ẞ' ? U'ß' : QChar::toUpper(character);
}

char32_t turkishUpper(char32_t character) {
    return character == U'i' ? U'İ' : upper(character);
}

bool isGiven(char32_t character) {
    // Beyond Unicode's punctuation: the rest of ASCII's, stand-ins for the apostrophe, and the two joiners.
    constexpr std::u32string_view kAlsoGiven = U"$+<=>^`|~´ʼ\u200C\u200D";
    return character != U'_' && (QChar::isPunct(character) || QChar::isNumber(character) ||
                                 kAlsoGiven.find(character) != std::u32string_view::npos);
}

/// Marks that help a learner to say a word and are no part of its spelling: stress, and Hebrew and Arabic vowels.
bool isReadingAid(char32_t character) {
    constexpr char32_t kTatweel = U'\u0640';
    const bool isSemitic = character >= U'\u0591' && character <= U'\u06ED';
    return character == U'\u0300' || character == U'\u0301' || character == kTatweel ||
           (isSemitic && QChar::isMark(character));
}

bool isLetter(char32_t character) {
    return (QChar::isLetter(character) || QChar::isMark(character)) && !isGiven(character) && !isReadingAid(character);
}

Alphabet::Script scriptOf(const QString& language) {
    const QString base = baseLanguage(language);
    return {.upper = base == u"tr" || base == u"az" ? turkishUpper : upper, .isGiven = isGiven};
}

/// Characters, each with the letter that finds it. The first pair whose letter an alphabet has is the one that holds.
using Variants = std::vector<std::pair<char32_t, char32_t>>;

/// The `pairs`, and then every character in the `ranges` that Unicode takes apart into a letter and its marks.
Variants variantsOf(std::u32string_view pairs, std::u32string_view ranges) {
    Variants variants;
    for (std::size_t index = 0; index < pairs.size(); index += 2) {
        variants.emplace_back(pairs[index], pairs[index + 1]);
    }
    for (std::size_t index = 0; index < ranges.size(); index += 2) {
        for (char32_t character = ranges[index]; character <= ranges[index + 1]; ++character) {
            const char32_t base = toText(character).normalized(QString::NormalizationForm_D).front().unicode();
            if (base != character && QChar::isLetter(character)) {
                variants.emplace_back(character, base);
            }
        }
    }
    return variants;
}

/// Whether these are letters of their own depends on the language.
const Variants& latinAccents() {
    // Romanian is often typed with a cedilla for its comma. Strokes and ligatures do not come apart.
    static const Variants kAccents = variantsOf(U"ŞȘŢȚØOŁLĿLĐDĦHŦTÆAŒO", U"ÀɏḀỿ");
    return kAccents;
}

/// Letters in no language: Hebrew's final forms, Arabic's hamza forms, and stressed Greek and Cyrillic vowels.
const Variants& letterForms() {
    static const Variants kForms =
        variantsOf(U"\u05DA\u05DB\u05DD\u05DE\u05DF\u05E0\u05E3\u05E4\u05E5\u05E6\u0671\u0627\u0626\u06CCЀЕЍИ",
                   U"\u0622\u0626\u0386\u03CE\u1F00\u1FFC");
    return kForms;
}

bool isLetterForm(char32_t character) {
    return std::ranges::find(letterForms(), character, &Variants::value_type::first) != letterForms().end();
}

/// A letter of the script that most of the distinct letters are in; 0 if there is no letter.
char32_t typicalLetter(const std::set<char32_t>& characters) {
    std::map<QChar::Script, int> counts;
    char32_t typical = 0;
    int most = 0;
    for (const char32_t character : characters) {
        if (QChar::isLetter(character) && ++counts[QChar::script(character)] > most) {
            typical = character;
            ++most;
        }
    }
    return typical;
}

std::u32string distinctLetters(std::u32string_view characters, const QString& language) {
    const Alphabet::Script script = scriptOf(language);
    std::set<QString> distinct;
    for (const char32_t character : characters) {
        if (isLetter(character) && !isLetterForm(character)) {
            distinct.insert(toText(script.upper(character)));
        }
    }
    QStringList letters(distinct.begin(), distinct.end());
    const QLocale locale(isKnownLanguage(language) ? baseLanguage(language) : u"en"_s);
    std::ranges::stable_sort(letters, QCollator(locale));
    return letters.join(QString()).toStdU32String();
}

} // namespace

QStringList builtInLanguages() {
    return {"en", "de", "es", "fr"};
}

QString baseLanguage(const QString& code) {
    static const QRegularExpression kRest("[-_@.].*");
    return code.toLower().remove(kRest);
}

bool isBuiltInLanguage(const QString& code) {
    return builtInLanguages().contains(baseLanguage(code));
}

bool isKnownLanguage(const QString& code) {
    return QLocale::codeToLanguage(baseLanguage(code)) > QLocale::C;
}

QString languageName(const QString& code) {
    const QString base = baseLanguage(code);
    const QLocale locale(base);
    QString name = locale.language() == QLocale::C ? code : locale.nativeLanguageName();
    // Qt names these two after a country.
    if (base == u"en" || base == u"es") {
        name = base == u"en" ? u"English"_s : u"Español"_s;
    }
    name = name.left(1).toUpper() + name.mid(1);
    const QString variety = code.mid(base.size() + 1);
    return variety.isEmpty() ? name : u"%1 (%2)"_s.arg(name, variety);
}

std::shared_ptr<const Alphabet> buildAlphabet(const AlphabetSpec& spec) {
    const std::u32string letters =
        spec.letters.isEmpty() ? builtInLetters(baseLanguage(spec.language)) : spec.letters.toStdU32String();
    auto alphabet = std::make_shared<Alphabet>(letters, scriptOf(spec.language));
    const auto add = [&](const Variants& variants) {
        for (const auto& [variant, letter] : variants) {
            alphabet->addVariant(variant, letter);
        }
    };
    if (!spec.language.isEmpty()) {
        add(latinAccents());
    }
    add(letterForms());
    return alphabet;
}

std::shared_ptr<const Alphabet> exactAlphabet(const QString& letters) {
    return std::make_shared<Alphabet>(toRiddle(letters),
                                      Alphabet::Script{.upper = upper, .isGiven = [](char32_t) { return false; }});
}

AlphabetSpec alphabetFromText(const QString& language, std::u32string_view characters) {
    const bool looksTurkish = language.isEmpty() && characters.find_first_of(U"ıİ") != std::u32string_view::npos;
    const QString code = looksTurkish ? u"tr"_s : language;
    std::set<char32_t> used(characters.begin(), characters.end());
    const char32_t typical = typicalLetter(used);
    std::u32string letters = exemplarCharacters(baseLanguage(code), typical);
    const bool isLanguageKnown = !code.isEmpty() && !letters.empty();
    if (letters.empty()) {
        letters = exemplarCharacters({}, typical);
    }
    if (letters.size() > kLargestAlphabet) {
        letters.clear();
    }
    if (QChar::script(typical) == QChar::Script_Latin) {
        letters += kLatin; // Every language borrows words with the Q or W that it lacks.
    }
    if (!letters.empty()) {
        // A key for an accent that only one word has would give that word away.
        const auto whole = buildAlphabet({isLanguageKnown ? code : QString(), toText(letters)});
        std::erase_if(used, [&](char32_t character) { return whole->isValidLetter(character); });
    }
    for (const auto& [form, letter] : letterForms()) {
        if (used.contains(form)) {
            used.insert(letter);
        }
    }
    letters.append(used.begin(), used.end());
    return {code, toText(distinctLetters(letters, code))};
}

AlphabetSpec wholeAlphabet(const AlphabetSpec& spec) {
    if (!spec.language.isEmpty() || spec.letters.isEmpty()) {
        return spec;
    }
    const std::u32string letters = spec.letters.toStdU32String();
    const char32_t typical = typicalLetter(std::set<char32_t>(letters.begin(), letters.end()));
    const std::u32string common = exemplarCharacters({}, typical);
    if (common.empty() || common.size() > kLargestAlphabet) {
        return spec;
    }
    for (const char* language : {"",   "de", "fr", "es", "pt", "it", "sv", "da", "pl", "cs", "sk", "hu", "ro",
                                 "hr", "lt", "lv", "et", "is", "uk", "be", "sr", "mk", "kk", "fa", "ur"}) {
        const std::u32string whole = distinctLetters(common + exemplarCharacters(language, typical), {});
        if (letters.find_first_not_of(whole) == std::u32string::npos) {
            return {{}, toText(whole)};
        }
    }
    return spec;
}

AlphabetSpec alphabetForRiddle(const QString& language, const QString& riddle) {
    const std::u32string characters = toRiddle(riddle);
    const bool isBuiltIn = isBuiltInLanguage(language);
    if (isBuiltIn && !buildAlphabet({language, {}})->firstStranger(characters)) {
        return {language, {}};
    }
    return alphabetFromText(isBuiltIn ? QString() : language, characters);
}

std::u32string toRiddle(QStringView text) {
    std::u32string riddle = text.toString().normalized(QString::NormalizationForm_C).toStdU32String();
    // A stray mark among A to Z stays, so that the classic alphabet can name it as an error.
    const auto marked = std::ranges::find_if(riddle, [](char32_t c) { return c > U'z' && isLetter(c); });
    riddle.erase(std::remove_if(marked, riddle.end(), isReadingAid), riddle.end());
    return riddle;
}

QString toText(std::u32string_view characters) {
    return QString::fromStdU32String(std::u32string(characters));
}

QString toText(char32_t character) {
    return QStringView(QChar::fromUcs4(character)).toString();
}

char32_t lowerCase(char32_t letter, const Alphabet& alphabet) {
    if (letter == U'İ') {
        return U'i';
    }
    return letter == U'I' && alphabet.upper(U'i') != U'I' ? U'ı' : QChar::toLower(letter);
}

QString letterLabel(char32_t character) {
    return QChar::isMark(character) ? u'◌' + toText(character) : toText(character);
}

} // namespace parlour::hangman
