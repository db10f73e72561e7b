#pragma once

#include "models/connect4/model.h"
#include "widgets/common/status_banner.h"

namespace parlour::connect4 {

/// The commands that the banner can offer.
struct BannerActions {
    QAction* playAgain;
    QAction* review;
    QAction* playFromHere;
    QAction* tryAgain;
    QAction* showAnswer;
    QAction* nextPuzzle;
    QAction* backToGame;
    QAction* finishSetUp;
};

/// Puts the model's state into the banner's words.
class Commentary {
    Q_DECLARE_TR_FUNCTIONS(Commentary)

public:
    Commentary(const Model& model, const BannerActions& actions) : m_model(model), m_actions(actions) {}

    Status status() const;

private:
    Status ofGame() const;
    Status ofEnd() const;
    Status ofTurn() const;
    Status ofHint() const;
    Status ofReviewedMove(const MoveReview& review) const;
    Status ofPuzzle(const Exercise& puzzle) const;
    Status ofRetry(const Exercise& retry) const;
    Status ofSetUp() const;
    QString opponentsName() const;

    static QString reasonText(const Reason& reason, Player mover);
    static QString worthText(const RatedMove& move, Player mover);
    static QString comparisonText(const MoveReview& review, Player mover);

    const Model& m_model;
    BannerActions m_actions;
};

} // namespace parlour::connect4
