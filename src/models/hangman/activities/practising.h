#pragma once

#include "models/hangman/activities/series.h"
#include "models/hangman/ladder/sitting.h"

namespace parlour::hangman {

/// One sitting on the ladder. Only finding a word is a game on the table; the other steps cover it.
///
/// Every answer is in the library at once, so a sitting that is resumed is made afresh from those.
class Practising : public Series {
    Q_OBJECT

public:
    static constexpr auto kKind = "practice";

    /// In `state`, "list" goes before the person's other lists, and with a "level" it is added to them. "choice" is a
    /// Sitting::Choice.
    Practising(Model& model, const QJsonObject& state);

    /// Over also until its words have been read.
    const Sitting& sitting() const { return m_sitting; }
    bool isAt(Task task) const { return !m_sitting.isOver() && m_sitting.task() == task; }
    /// Whether the step has had its answer, and waits for next().
    bool isAnswered() const { return m_grade.has_value(); }

    void answer(const QString& typed);
    const CheckedAnswer& checked() const { return m_checked; }
    /// How the word begins, once that was asked for.
    const QString& start() const { return m_start; }
    /// Hearing a word that has a clue is help.
    void noteListening();

    void chooseMeaning(int index);
    /// -1 for none.
    int chosenMeaning() const { return m_chosenMeaning; }

    QString kind() const override { return kKind; }
    Prompt prompt() const override;
    QJsonObject state() const override;
    QString objectionTo(Command command) const override;
    /// A step that has had no answer gives it away first.
    void next() override;
    QString nextText() const override;
    bool hasHint() const override;
    void hint() override;
    bool showsClue() const override { return true; }
    bool coversTable() const override { return !isAt(Task::Find); }
    QString coverInWords() const override { return prompt().words(); }

protected:
    void begin() override;

private:
    void take(Sitting sitting);
    void beginStep();
    void finishStep(Grade grade);
    void skipFinding() { finishStep(Grade::Easy); }
    void note(Grade grade);
    void say() const;
    const AskedWord& asked() const { return m_sitting.climber().asked; }
    bool isLookedAt() const;
    Prompt whileRecalling() const;
    Prompt afterAnswer() const;

    PersonId m_person;
    QString m_firstList;
    Sitting::Choice m_choice;
    int m_missesAllowed;
    /// It was left while the game on the table was being played.
    bool m_resumesGame;
    Sitting m_sitting;

    // Of the step.
    std::optional<Grade> m_grade;
    CheckedAnswer m_checked;
    QString m_start;
    QString m_twin; ///< Was typed in the word's place.
    bool m_isHelped = false;
    int m_chosenMeaning = -1;
};

} // namespace parlour::hangman
