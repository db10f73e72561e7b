#include "models/hangman/known_words.h"

#include "formats/hangman/built_in_lists.h"
#include "language/hangman/alphabets.h"
#include "library/folders.h"

#include <QHash>

namespace parlour::hangman {
namespace {

/// For each rank of the common words.
constexpr std::array<std::uint8_t, 4> kCommonWeights{255, 120, 40, 10};
constexpr std::uint8_t kListedWeight = 12;
constexpr std::uint8_t kDictionaryWeight = 2;
constexpr std::uint8_t kUnlikelyWeight = 1;
/// A longer list is a dictionary, and says nothing of what is on a person's mind.
constexpr int kLongestChosenList = 5000;

/// Larger dictionaries list every inflection, and would cost hundreds of megabytes.
constexpr qint64 kLargestDictionary = 16 * kMebibyte;

QString dictionaryPath(const QString& language) {
    static const QHash<QString, QStringList> kNames{{"en", {"american-english", "british-english", "words"}},
                                                    {"de", {"ngerman", "ogerman", "swiss"}},
                                                    {"es", {"spanish"}},
                                                    {"fr", {"french"}},
                                                    {"ca", {"catalan"}},
                                                    {"da", {"danish"}},
                                                    {"ga", {"irish"}},
                                                    {"gl", {"galician"}},
                                                    {"it", {"italian"}},
                                                    {"nb", {"bokmaal"}},
                                                    {"nl", {"dutch"}},
                                                    {"nn", {"nynorsk"}},
                                                    {"pt", {"portuguese", "brazilian"}},
                                                    {"sv", {"swedish"}}};
    for (const QString& name : kNames.value(baseLanguage(language))) {
        if (const QStringList paths = findSharedData("dict/" + name); !paths.isEmpty()) {
            return paths.first();
        }
    }
    return {};
}

QString textOrNothing(const QString& path) {
    auto text = readTextFile(path, kLargestDictionary);
    return text ? std::move(text->value) : QString();
}

/// People seldom choose a name, a plural or a past tense.
bool looksUnlikely(QStringView word, bool isEnglish) {
    return isEnglish && !word.isEmpty() &&
           (word.front().isUpper() || word.endsWith(u"ed") || (word.endsWith(u's') && !word.endsWith(u"ss")));
}

} // namespace

Lexicon KnownWords::lexicon(const Alphabet& alphabet, const std::stop_token& stop) const {
    Lexicon known;
    const auto add = [&](QStringView text, std::uint8_t weight) {
        if (stop.stop_requested()) {
            return;
        }
        if (const std::u32string word = alphabet.upper(toRiddle(text)); !alphabet.firstStranger(word)) {
            known.add(dropsAccents ? alphabet.plain(word) : word, weight);
        }
    };
    std::size_t rank = 0;
    for (const QString& line : textOrNothing(":/hangman/common/" + baseLanguage(language) + ".txt").split(u'\n')) {
        rank += line.isEmpty() ? 1 : 0;
        for (const QString& word : line.section(u'#', 0, 0).split(u' ', Qt::SkipEmptyParts)) {
            add(word, kCommonWeights.at(rank));
        }
    }
    const Entries builtIn = allBuiltInWords(language).entries;
    for (const Entries* entries : {&builtIn, list}) {
        for (int index = 0; entries != nullptr && index < entries->size(); ++index) {
            add(entries->word(index), entries->size() <= kLongestChosenList ? kListedWeight : kDictionaryWeight);
        }
    }
    const bool isEnglish = baseLanguage(language) == u"en";
    const QString dictionary = textOrNothing(dictionaryPath(language));
    for (const QStringView word : QStringView(dictionary).tokenize(u'\n')) {
        if (!word.endsWith(u"'s")) {
            add(word, looksUnlikely(word, isEnglish) ? kUnlikelyWeight : kDictionaryWeight);
        }
    }
    known.removeRepeats();
    return known;
}

} // namespace parlour::hangman
