#pragma once

#include "engine/connect4/coach/review.h"
#include "models/connect4/board_activity.h"

#include <QCoreApplication>

namespace parlour::connect4 {

/// Puts reviews and threats into words and marks.
class Commentary {
    Q_DECLARE_TR_FUNCTIONS(Commentary)

public:
    /// Of the move with this number, counted from 1.
    static Prompt ofReviewedMove(const GameReview& game, int number, Player mover);
    /// What a move that is on the board is worth, beside the best.
    static QString comparison(const MoveReview& review, Player mover);
    /// Points at what is drawn after a move of this worth.
    static QString ofRefutation(const std::vector<int>& refutation, const Worth& worth, Player replier);
    /// What is drawn and said of the refutation of a reviewed move.
    static std::vector<int> shownReply(const MoveReview& review);
    static QString worth(const Worth& worth, Player mover);
    /// Of each side that has a judged move; empty if neither has.
    static QString accuracy(const GameReview& game, Player starter);

    /// Adds every cell that would complete a four.
    static void markThreats(Marks& marks, const Position& position);
    /// Whose rows are whose.
    static QString ofThreats(const Position& position);

private:
    static QString headlineOf(const MoveReview& review, bool decided);
};

} // namespace parlour::connect4
