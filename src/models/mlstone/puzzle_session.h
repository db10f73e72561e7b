#pragma once

#include "engine/mlstone/puzzles.h"
#include "models/common/worker.h"
#include "models/mlstone/activity.h"

namespace parlour::mlstone {

/// "Win this turn" puzzles of one grade, in a numbered series that goes on where the person left it.
class PuzzleSession : public Activity {
    Q_OBJECT

public:
    PuzzleSession(Model& model, Grade grade);

    static QString title(Grade grade);

    Guidance guidance() const override;
    void take(Offer offer) override;
    void follow() override;
    DuelMatch* practice() override { return &m_match; }
    bool holdsPlay() const override { return m_isMaking; }
    Adviser adviser() const override;

protected:
    Guidance onTurn() const override;
    Guidance atEnd() const override;

private:
    QString kind() const;
    bool isSolved() const { return m_match.winner() == Winner::First; }
    bool hasFailed() const;
    void makeNext();

    Grade m_grade;
    int m_number = 0;
    bool m_isMaking = false;
    bool m_isCounted = false; ///< only the first try counts
    DuelMatch m_match;
    Worker m_search;
};

} // namespace parlour::mlstone
