#include "formats/hangman/alphabets.h"

#include <QCollator>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace parlour::hangman {
namespace {

constexpr std::u32string_view kLatin = U"ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::u32string_view kGreek = U"ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ";
constexpr std::u32string_view kCyrillic = U"АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЬЮЯ";
constexpr std::u32string_view kArmenian = U"ԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊՋՌՍՎՏՐՑՒՓՔՕՖ";
constexpr std::u32string_view kGeorgian = U"აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ";
constexpr std::u32string_view kHebrew = U"אבגדהוזחטיכךלמםנןסעפףצץקרשת";
constexpr std::u32string_view kArabic = U"ءابةتثجحخدذرزسشصضطظعغفقكلمنهوىي";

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

bool isLetter(char32_t character) {
    return (QChar::isLetter(character) || QChar::isMark(character)) && !isGiven(character);
}

Alphabet::Script scriptOf(const QString& language) {
    const QString base = baseLanguage(language);
    return {.upper = base == u"tr" || base == u"az" ? turkishUpper : upper, .isGiven = isGiven};
}

char32_t withoutAccents(char32_t character) {
    return toText(character).normalized(QString::NormalizationForm_D).toStdU32String().front();
}

void addAccented(Alphabet& alphabet, char32_t first, char32_t last) {
    for (char32_t character = first; character <= last; ++character) {
        alphabet.addVariant(character, withoutAccents(character));
    }
}

std::u32string_view basicLetters(char32_t letter) {
    switch (QChar::script(letter)) {
    case QChar::Script_Latin:
        return kLatin;
    case QChar::Script_Greek:
        return kGreek;
    case QChar::Script_Cyrillic:
        return kCyrillic;
    case QChar::Script_Armenian:
        return kArmenian;
    case QChar::Script_Georgian:
        return kGeorgian;
    case QChar::Script_Hebrew:
        return kHebrew;
    case QChar::Script_Arabic:
        return kArabic;
    default:
        return {};
    }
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
        name = base == u"en" ? u"English"_qs : u"Español"_qs;
    }
    name = name.left(1).toUpper() + name.mid(1);
    const QString variety = code.mid(base.size() + 1);
    return variety.isEmpty() ? name : u"%1 (%2)"_qs.arg(name, variety);
}

std::shared_ptr<const Alphabet> buildAlphabet(const AlphabetSpec& spec) {
    const std::u32string letters =
        spec.letters.isEmpty() ? builtInLetters(baseLanguage(spec.language)) : spec.letters.toStdU32String();
    auto alphabet = std::make_shared<Alphabet>(letters, scriptOf(spec.language));
    if (isBuiltInLanguage(spec.language)) {
        addAccented(*alphabet, U'À', U'ž');
        alphabet->addVariant(U'Æ', U'A');
        alphabet->addVariant(U'Œ', U'O');
    }
    addAccented(*alphabet, U'Ά', U'ώ');
    return alphabet;
}

std::shared_ptr<const Alphabet> exactAlphabet(const QString& letters) {
    return std::make_shared<Alphabet>(toRiddle(letters),
                                      Alphabet::Script{.upper = upper, .isGiven = [](char32_t) { return false; }});
}

AlphabetSpec alphabetFromText(const QString& language, std::u32string_view characters) {
    const bool looksTurkish = language.isEmpty() && characters.find_first_of(U"ıİ") != std::u32string_view::npos;
    const QString code = looksTurkish ? u"tr"_qs : language;
    const Alphabet::Script script = scriptOf(code);
    std::set<QString> distinct;
    for (const char32_t character : characters) {
        if (isLetter(character)) {
            // A Greek accent marks stress and makes no other letter.
            const bool isStressed = character >= U'Ά' && character <= U'ώ';
            distinct.insert(toText(script.upper(isStressed ? withoutAccents(character) : character)));
        }
    }
    QStringList letters(distinct.begin(), distinct.end());
    std::ranges::stable_sort(letters, QCollator(QLocale(isKnownLanguage(code) ? baseLanguage(code) : u"en"_qs)));
    return {code, letters.join(QString())};
}

AlphabetSpec alphabetForRiddle(const QString& language, const QString& riddle) {
    const std::u32string characters = toRiddle(riddle);
    const bool isBuiltIn = isBuiltInLanguage(language);
    if (isBuiltIn && !buildAlphabet({language, {}})->firstStranger(characters)) {
        return {language, {}};
    }
    std::u32string letters = characters;
    for (const char32_t character : std::set(characters.begin(), characters.end())) {
        letters += basicLetters(character);
    }
    if (baseLanguage(language) == u"tr") {
        letters += U"ÇĞIİÖŞÜ";
    }
    return alphabetFromText(isBuiltIn ? QString() : language, letters);
}

std::u32string toRiddle(QStringView text) {
    return text.toString().normalized(QString::NormalizationForm_C).toStdU32String();
}

QString toText(std::u32string_view characters) {
    return QString::fromStdU32String(std::u32string(characters));
}

QString toText(char32_t character) {
    return QStringView(QChar::fromUcs4(character)).toString();
}

QString letterLabel(char32_t character) {
    return QChar::isMark(character) ? u'◌' + toText(character) : toText(character);
}

} // namespace parlour::hangman
