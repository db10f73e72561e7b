#pragma once

#include "engine/hangman/ladder.h"
#include "library/profile.h"
#include "models/hangman/lists/word_source.h"

namespace parlour::hangman {

/// What a person knows of a list, worked out from all that they did with its words.
class Practice {
public:
    struct SeenWord {
        int entry = 0;
        Schedule schedule = {};
        Foothold foothold = {};

        bool isLearnt() const { return foothold.isRecalled && schedule.isLearnt(); }
    };

    /// For any thread.
    static Stored<Practice> of(Library& library, PersonId person, const LoadedList& list, ReadingLevel level);
    /// The same, on `thread` if the list is long.
    static void find(const Profile& profile, const SharedList& list, ReadingLevel level, Worker& thread,
                     const std::function<void(const Stored<Practice>&)>& receive);

    /// Counts a game that has just ended, if a known person guessed a word of a list in it.
    static void note(const Profile& profile, const Record& record, Task task = Task::Play);
    static void note(const Profile& profile, const QString& list, const QString& wordId, Task task, Grade grade);

    /// The entries that are due today, the least known first, and then the new ones that the day has room for.
    std::vector<int> due() const;
    /// Only those that were ever missed.
    std::vector<int> dueAfterMiss() const;
    /// All that are due, or else the few that will be due first.
    std::vector<int> lesson() const;
    /// By the day on which they are due.
    const std::vector<SeenWord>& seen() const { return m_seen; }
    int learntCount() const;
    int total() const { return m_total; }
    Day today() const { return m_today; }

private:
    Practice() = default;

    Day m_today = 0;
    std::vector<SeenWord> m_seen;
    std::vector<int> m_fresh;
    int m_total = 0;
};

/// What a person has chosen about their practice.
class PracticeChoices {
public:
    struct List {
        QString id;
        ReadingLevel level = ReadingLevel::Any;
        /// False for one of Parlour's lists that was only played. Then only the words that were missed come back.
        bool isChosen = true;
    };

    static constexpr int kMostNewWords = 200;

    PracticeChoices(Library& library, PersonId person) : m_library(library), m_person(person) {}
    explicit PracticeChoices(const Profile& profile) : PracticeChoices(profile.library(), profile.id()) {}

    /// Those that were practised or played, and neither stopped nor removed.
    Stored<QList<List>> lists() const;
    void practise(const QString& list, ReadingLevel level) const;
    /// What is known of its words is kept.
    void stop(const QString& list) const;

    /// For each list.
    int newWordsADay() const;
    void setNewWordsADay(int count) const;
    bool asksMeanings() const;
    void setAsksMeanings(bool asks) const;

private:
    Memos listMemos() const { return m_library.memos("hangman/practised", m_person); }
    Memos options() const { return m_library.memos("hangman/practice", m_person); }

    Library& m_library;
    PersonId m_person;
};

} // namespace parlour::hangman
