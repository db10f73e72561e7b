#pragma once

#include "models/hangman/ladder/agenda.h"
#include "models/hangman/ladder/answer.h"

namespace parlour::hangman {

/// A few minutes of practice. Each word climbs from its rung until it has been recalled, with the others in between.
class Sitting {
public:
    struct Climber {
        QString list;
        QString listTitle;
        ReadingLevel level;
        AlphabetSpec spec;
        QString id;
        AskedWord asked;
        Foothold foothold = {};
        /// The list's other words with this clue.
        QList<Word> twins = {};
        /// Its clue among others. Empty unless its meaning is asked for.
        QStringList meanings = {};
        int slips = 0;
        bool wasLearnt = false;
    };

    enum class Choice {
        Due,
        MoreNew, ///< Beyond the day's share.
        Early,   ///< Those that will be due first.
    };

    static constexpr int kMostWords = 12;
    static constexpr int kMostNewWords = 5;
    /// So many more are taken along, if they are the last.
    static constexpr int kMostLeftOver = 2;
    /// After so many, a word is left for another sitting.
    static constexpr int kMostSlips = 4;

    Sitting() = default;
    /// The words of `firstList` go before the others. For any thread.
    Sitting(const Agenda& agenda, Choice choice, const QString& firstList, std::uint64_t seed);

    /// Begins with a word that is being found already.
    void beginWith(Climber climber);

    bool isOver() const { return m_steps.isEmpty(); }
    const Climber& climber() const { return m_climbers[m_steps.first().climber]; }
    Task task() const { return m_steps.first().task; }
    const QList<Climber>& climbers() const { return m_climbers; }
    int stepsTaken() const { return m_taken; }
    /// If nothing goes wrong.
    int stepsLeft() const;

    /// For Task::Meet, Easy means that the word is known and need not be found.
    void finishStep(Grade grade);

private:
    struct Step {
        qsizetype climber = 0;
        Task task = Task::Meet;
    };

    QList<Climber> m_climbers;
    QList<Step> m_steps;
    int m_taken = 0;
};

} // namespace parlour::hangman
