#pragma once

#include "models/hangman/lists/word_source.h"
#include "models/hangman/setup.h"

namespace parlour::hangman {

/// The words of a list that were played since it last started again, in this run or an earlier one.
Dealt storedDealt(Library& library, const QString& list, ReadingLevel level);
/// The next words of a list, all different: none of `dealt`, and not `last` if there is another. For any thread.
QList<Word> dealWords(const LoadedList& list, const Setup& setup, const Dealt& dealt, std::u32string_view last,
                      std::uint64_t seed);
/// Words of a round as a changed list has them now. One that it has lost is left out, or if `substitutes` gives way to
/// a word that is not in the `round`. For any thread.
QList<Word> revisedWords(const LoadedList& list, const QList<Word>& words, const QList<Word>& round, bool substitutes,
                         std::uint64_t seed);

/// Notes that a game's word has been dealt, and tells whether its list has started again with it.
bool noteDealt(Library& library, const Record& record);

/// The answers of the latest Devious games, for the host of this list to keep away from.
Dealt recentDeviousWords(Library& library, const LoadedList& list, ReadingLevel level);
void noteDeviousWord(Library& library, std::u32string_view riddle);

} // namespace parlour::hangman
