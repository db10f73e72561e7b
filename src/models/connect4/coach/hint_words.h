#pragma once

#include "models/connect4/board_activity.h"
#include "models/connect4/coach/analyst.h"

#include <QCoreApplication>

namespace parlour::connect4 {

/// A hint in words and marks: first its idea, which names no column, and then the column with its reason.
class HintWords {
    Q_DECLARE_TR_FUNCTIONS(HintWords)

public:
    HintWords(const Hint& hint, const Position& position)
        : m_hint(hint), m_why(hint.explanation), m_position(position), m_mover(position.toMove()) {}

    Prompt prompt() const;
    void mark(Marks& marks) const;
    /// What an open plan says to play.
    static Prompt ofPlan(const PlanStep& step, Player mover);
    static Prompt waiting() { return Prompt{tr("Looking for the best move…")}.silent(); }

private:
    static Prompt addressed(Prompt prompt, Player mover);
    Prompt idea() const;
    Prompt ideaOfAim() const;
    Prompt ideaOfAlternative() const;
    Prompt answer() const;
    QString reason() const;
    QString reasonOfAim() const;
    QString lastCellSentence() const;
    QString planSentence() const;
    QString rowsSentence() const;
    QString alternativeSentence() const;
    /// Whether the line after the alternative goes as far as the opponent's four. A mere beginning shows nothing.
    bool showsRefutation() const;
    QString other() const;

    const Hint& m_hint;
    const Explanation& m_why;
    const Position& m_position;
    Player m_mover;
};

} // namespace parlour::connect4
