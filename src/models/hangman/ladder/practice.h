#pragma once

#include "engine/hangman/ladder.h"
#include "library/profile.h"
#include "models/hangman/lists/word_source.h"

#include <QSet>

namespace parlour::hangman {

/// What a person knows of a list, worked out from all that they did with its words.
class Practice {
public:
    enum class Stage { New, Begun, Recalled, Learnt };

    struct SeenWord {
        int entry = 0;
        Schedule schedule = {};
        Foothold foothold = {};

        Stage stage() const;
    };

    /// The level is that of new words: one that was seen stays. For any thread.
    static Stored<Practice> of(Library& library, PersonId person, const LoadedList& list, ReadingLevel level);

    /// Counts a game that has just ended, if a known person guessed a word of a list in it.
    static void note(const Profile& profile, const Record& record, Task task = Task::Play);
    static void note(const Profile& profile, const QString& list, const QString& wordId, Task task, Grade grade);

    /// By the day on which they are due.
    const std::vector<SeenWord>& seen() const { return m_seen; }
    /// The first entries that were never seen, and those of them that today has room for.
    const std::vector<int>& unseen() const { return m_unseen; }
    std::vector<int> fresh() const { return {m_unseen.begin(), m_unseen.begin() + m_room}; }
    int countOn(Stage stage) const;
    /// Those on which any of its words was practised.
    const QSet<Day>& days() const { return m_days; }
    int total() const { return m_total; }
    Day today() const { return m_today; }

private:
    Practice() = default;

    Day m_today = 0;
    std::vector<SeenWord> m_seen;
    std::vector<int> m_unseen;
    int m_room = 0;
    QSet<Day> m_days;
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
