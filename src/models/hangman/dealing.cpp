#include "models/hangman/dealing.h"

#include "models/hangman/settings.h"

#include <algorithm>

namespace parlour::hangman {
namespace {

constexpr auto kDeviousKey = "devious";
constexpr int kRecentDeviousWords = 20;

QString dealtKey(const QString& list, ReadingLevel level) {
    return readingLevelNames().at(static_cast<int>(level)) + u' ' + list;
}

Dealt fingerprintsIn(const QStringList& numbers) {
    Dealt dealt;
    for (const QString& number : numbers) {
        dealt.insert(number.toUInt(nullptr, 16));
    }
    return dealt;
}

QStringList deviousNumbers(Library& library) {
    return library.memos(kDealtScope).get(kDeviousKey).value_or(QString()).split(u' ', Qt::SkipEmptyParts);
}

/// What was dealt is kept by the words' ids, and the dealer goes by their riddles.
Dealt byRiddles(const Dealt& dealt, const LoadedList& list) {
    Dealt riddles = dealt;
    for (const QString& id : list.wordIds()) {
        riddles.erase(fingerprint(id.toStdU32String()));
    }
    for (const auto& [word, id] : list.wordIds().asKeyValueRange()) {
        if (dealt.contains(fingerprint(id.toStdU32String()))) {
            riddles.insert(
                fingerprint(riddleOf(word, *list.words().alphabet, list.words().showsAsides).toStdU32String()));
        }
    }
    return riddles;
}

} // namespace

Dealt storedDealt(Library& library, const QString& list, ReadingLevel level) {
    // Version 1 kept one record for all lists. It goes on as that of the list which a window starts with.
    const bool inherits = list == ListLibrary::allWordsId(ListLibrary::defaultLanguage()) && level == kFirstLevel;
    const QString text =
        library.memos(kDealtScope).get(dealtKey(list, level)).value_or(inherits ? Preferences::get(kDealtSetting) : "");
    return fingerprintsIn(text.split(u' ', Qt::SkipEmptyParts));
}

QList<Word> dealWords(const LoadedList& list, const Setup& setup, const Dealt& dealt, std::u32string_view last,
                      std::uint64_t seed) {
    const WordList& words = list.words();
    const std::vector<int> entries = entriesAt(words, setup.level);
    const RiddleSource source{static_cast<int>(entries.size()),
                              [&](int place) { return words.riddle(entries[place]); }};
    const Order order{setup.difficulty, std::max(1, setup.roundLength), {fingerprint(last)}};
    Random random(seed);
    QList<Word> next;
    for (const int place : deal(source, *words.alphabet, order, byRiddles(dealt, list), random)) {
        next << wordOf(list, entries[place]);
    }
    return next;
}

QList<Word> revisedWords(const LoadedList& list, const QList<Word>& words, const QList<Word>& round, bool substitutes,
                         std::uint64_t seed) {
    constexpr int kGone = -1;
    const Alphabet& alphabet = *list.words().alphabet;
    QHash<QString, int> entryOf;
    for (const Word& word : round) {
        entryOf[idOf(word, alphabet)] = kGone;
    }
    std::vector<int> others;
    for (int entry = 0; entry < list.words().entries.size(); ++entry) {
        if (const auto found = entryOf.find(list.wordId(entry)); found != entryOf.end()) {
            *found = entry;
        } else if (substitutes) {
            others.push_back(entry);
        }
    }
    Random(seed).shuffle(others);
    QList<Word> revised;
    for (const Word& word : words) {
        if (const int entry = entryOf.value(idOf(word, alphabet)); entry != kGone) {
            revised << wordOf(list, entry);
        } else if (!others.empty()) {
            revised << wordOf(list, others.back());
            others.pop_back();
        }
    }
    return revised;
}

bool noteDealt(Library& library, const Record& record) {
    const Details& details = record.details;
    const QString list = ListLibrary(library).resolve(details.list);
    Dealt dealt = storedDealt(library, list, details.level);
    const QString& id = details.word.id;
    const bool startsAgain = markDealt(dealt, id.isEmpty() ? record.start().game.riddle() : id.toStdU32String());
    QStringList numbers;
    for (const std::uint32_t number : dealt) {
        numbers << QString::number(number, 16);
    }
    library.memos(kDealtScope).set(dealtKey(list, details.level), numbers.join(u' '));
    return startsAgain;
}

Dealt recentDeviousWords(Library& library, const LoadedList& list, ReadingLevel level) {
    // The host needs most of its words to dodge with.
    return fingerprintsIn(deviousNumbers(library).mid(0, std::ssize(entriesAt(list.words(), level)) / 3));
}

void noteDeviousWord(Library& library, std::u32string_view riddle) {
    const QStringList numbers = QStringList(QString::number(fingerprint(riddle), 16)) + deviousNumbers(library);
    library.memos(kDealtScope).set(kDeviousKey, numbers.mid(0, kRecentDeviousWords).join(u' '));
}

} // namespace parlour::hangman
