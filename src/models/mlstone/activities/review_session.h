#pragma once

#include "engine/mlstone/review.h"
#include "models/common/worker.h"
#include "models/mlstone/activities/table_activity.h"

namespace parlour::mlstone {

/// Judges the turns of the line shown, and leads through those that cost the people here most.
class ReviewSession : public TableActivity {
    Q_OBJECT

public:
    static constexpr auto kKind = "review";

    explicit ReviewSession(Model& model);

    static Way way(Model& model);

    /// Those judged so far.
    const std::vector<TurnReview>& turns() const { return m_turns; }
    /// The ones to look at, in the order of the game.
    const std::vector<TurnReview>& moments() const { return m_moments; }
    /// The turn at whose start the table stands, unless it is an opponent's.
    const TurnReview* shownTurn() const;

    QString kind() const override { return kKind; }
    Prompt prompt() const override;
    void follow() override;
    bool holdsPlay() const override { return true; }
    Turn pointedTurn() const override;

private:
    void finish();
    void showNextMoment();
    void tryAgain();
    Prompt summary() const;
    Prompt about(const TurnReview& turn) const;

    NodeId m_end;
    std::vector<TurnReview> m_turns;
    std::vector<TurnReview> m_moments;
    bool m_isDone = false;
    Worker m_search;
};

} // namespace parlour::mlstone
