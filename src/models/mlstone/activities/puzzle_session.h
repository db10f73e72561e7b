#pragma once

#include "engine/mlstone/puzzles.h"
#include "models/common/worker.h"
#include "models/mlstone/activities/table_activity.h"

namespace parlour::mlstone {

/// "Win this turn" puzzles of one difficulty, in a numbered series that goes on where the person left it.
class PuzzleSession : public TableActivity {
    Q_OBJECT

public:
    static constexpr auto kKind = "puzzle";

    PuzzleSession(Model& model, Difficulty difficulty);

    static Way way(Model& model);
    static QString title(Difficulty difficulty);
    /// Under which a person's attempts are kept.
    static QString attemptKind(Difficulty difficulty);
    static QJsonObject stateFor(Difficulty difficulty) { return {{"difficulty", static_cast<int>(difficulty)}}; }

    QString kind() const override { return kKind; }
    Prompt prompt() const override;
    QJsonObject state() const override { return stateFor(m_difficulty); }
    void follow() override;
    DuelMatch* practice() override { return &m_match; }
    bool holdsPlay() const override { return m_isMaking; }
    Adviser adviser() const override;

protected:
    Prompt onTurn() const override;
    Prompt atEnd() const override;

private:
    bool isSolved() const { return m_match.winner() == Winner::First; }
    bool hasFailed() const;
    Prompt taskPrompt(const QString& detail) const;
    Offer change(const QString& name, const QString& text, int steps) const;
    void takeUpSeries();
    void makeNext();
    void retry();
    void showSolution();

    Difficulty m_difficulty;
    int m_number = 0;
    bool m_isMaking = false;
    bool m_isCounted = false; ///< only the first try counts
    bool m_wasDecided = false;
    bool m_showsSolution = false;
    DuelMatch m_match;
    Worker m_search;
};

} // namespace parlour::mlstone
