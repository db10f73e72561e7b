#pragma once

#include "models/common/activity.h"
#include "models/hangman/ladder/answer.h"
#include "models/hangman/school/markbook.h"

namespace parlour::hangman {

class Model;

/// The pupils take turns at the computer, and type each word. An answer is kept at once, so a check that was broken off
/// goes on from there on the same day.
class SpellingCheck : public Activity {
    Q_OBJECT

public:
    /// `classroom` is the state of the one to return to.
    SpellingCheck(Model& model, Markbook markbook, QJsonObject classroom);

    const Markbook& markbook() const { return m_markbook; }
    /// Whether it leaves out the words that a pupil knows and that are not due.
    bool asksOnlyNeeded() const { return m_asksOnlyNeeded; }
    void setAsksOnlyNeeded(bool only);
    /// The teacher reads the words aloud. They then come in the list's order, by their numbers there.
    bool isDictated() const { return m_isDictated; }
    void setDictated(bool isDictated);
    /// Whether a word has neither clue nor voice, and so is shown until the pupil types.
    bool showsWords() const;
    bool isDone(int pupil) const { return wordsLeft(pupil).isEmpty(); }

    /// A pupil who is done may try their wrong words again.
    void beginTurn(int pupil);
    /// Nothing between turns.
    const std::optional<AskedWord>& asked() const { return m_asked; }
    const std::optional<CheckedAnswer>& answer() const { return m_answer; }
    void submit(const QString& typed);
    void next();

    QString kind() const override { return "check"; }
    Prompt prompt() const override;

private:
    QList<int> wordsLeft(int pupil) const;
    bool isShown(const AskedWord& word) const;
    void ask();
    void pass() { submit({}); }
    void endTurn();
    void finish();

    Model& m_model;
    Markbook m_markbook;
    QJsonObject m_classroom;
    bool m_asksOnlyNeeded = false;
    bool m_isDictated = false;
    QString m_farewell; ///< To the pupil before.

    // The turn.
    int m_pupil = 0;
    QList<int> m_words;
    int m_index = 0;
    int m_rightCount = 0;
    std::optional<AskedWord> m_asked;
    std::optional<CheckedAnswer> m_answer;
};

} // namespace parlour::hangman
