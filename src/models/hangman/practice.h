#pragma once

#include "engine/hangman/leitner.h"
#include "library/attempts.h"
#include "models/hangman/lists/word_source.h"

namespace parlour::hangman {

/// What a person knows of a list, worked out from all their games with its words.
class Practice {
public:
    struct Standing {
        int entry = 0;
        LeitnerCard card;
    };

    /// Works it out, on `thread` if the list is long.
    static void find(const SharedList& list, ReadingLevel level, PersonId person, Worker& thread,
                     const std::function<void(const Practice&)>& receive);

    /// Counts a game that has just ended, if a known person guessed a word of a list in it.
    static void note(const Record& record);

    /// The entries that are due today, the least known first.
    const std::vector<int>& due() const { return m_due; }
    /// Those, or else the few that will be due first.
    std::vector<int> lesson() const;
    /// The words that have been played, by the day on which they are due.
    const std::vector<Standing>& played() const { return m_played; }
    int learntCount() const;
    /// The steps that all words have taken towards being learnt, LeitnerCard::kLearntBox at most for each.
    int stepsTaken() const;
    int newCount() const { return m_newCount; }
    std::int64_t today() const { return m_today; }

private:
    Practice(const WordList& words, ReadingLevel level, const QList<Attempt>& attempts, std::int64_t today);

    std::int64_t m_today;
    std::vector<int> m_due;
    std::vector<Standing> m_played;
    int m_newCount = 0;
};

} // namespace parlour::hangman
