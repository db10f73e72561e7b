#include "models/connect4/coach/commentary.h"

#include "engine/connect4/threats.h"
#include "models/connect4/wording.h"

namespace parlour::connect4 {

QString Commentary::worth(const Worth& worth, Player mover) {
    if (!worth.isProved()) {
        return tr("Estimate: %1, where more is better for Red.").arg(Wording::rating(worth, mover));
    }
    if (worth.kind == Worth::Kind::Tie) {
        return tr("With best play it is a tie.");
    }
    const Player winner = worth.kind == Worth::Kind::Win ? mover : opponent(mover);
    return tr("With best play %1 wins in %n move(s).", nullptr, worth.moves).arg(Wording::colour(winner));
}

QString Commentary::comparison(const MoveReview& review, Player mover) {
    // The move is on the board by now, so a win has one move less to go.
    RatedMove played = review.played;
    const bool wins = played.worth.kind == Worth::Kind::Win;
    played.worth.moves -= wins ? 1 : 0;
    QString after = wins && played.worth.moves == 0 ? tr("Four in a line.") : worth(played.worth, mover);
    const Worth& best = review.best.worth;
    if (review.verdict == Verdict::Best && !review.isError()) {
        return after;
    }
    if (!review.isError()) {
        return Wording::sentences({after, tr("Column %1 was better.").arg(review.best.column + 1)});
    }
    // The better column stays unsaid, for Try Again.
    if (review.oversight == Oversight::MissedBlock) {
        return tr("%1 had three discs of a four, and can now drop the last.").arg(Wording::colour(opponent(mover)));
    }
    if (best.kind == Worth::Kind::Loss) {
        return Wording::sentences({tr("The game was lost already, but this made it easy."), after});
    }
    if (best.kind == Worth::Kind::Win) {
        return Wording::sentences(
            {tr("%1 had a win in %n move(s).", nullptr, best.moves).arg(Wording::colour(mover)), after});
    }
    return Wording::sentences({best.kind == Worth::Kind::Tie
                                   ? tr("%1 could have held a tie.").arg(Wording::colour(mover))
                                   : tr("Another column looks much better."),
                               after});
}

QString Commentary::headlineOf(const MoveReview& review, bool decided) {
    switch (review.oversight) {
    case Oversight::MissedWin:
        return tr("Move %1 missed a win");
    case Oversight::MissedBlock:
        return tr("Move %1 missed a block");
    case Oversight::Gift:
        return tr("Move %1 allowed a four on top of it");
    case Oversight::QuickLoss:
        return tr("Move %1 allowed a quick win");
    case Oversight::None:
        break;
    }
    if (review.verdict == Verdict::Mistake) {
        return decided ? tr("Move %1 was the deciding mistake") : tr("Move %1 was a mistake");
    }
    if (review.verdict == Verdict::Best) {
        return tr("Move %1 was best");
    }
    return review.played.worth.kind == Worth::Kind::Loss ? tr("Move %1 shortened a game that was lost already")
                                                         : tr("Move %1 was good");
}

QString Commentary::ofRefutation(const std::vector<int>& refutation, const Worth& worth, Player replier) {
    if (refutation.size() > 1) {
        return tr("The numbered discs show how.");
    }
    return refutation.empty() || worth == Worth::loss(1)
               ? QString()
               : tr("%1’s best reply is now column %2.").arg(Wording::colour(replier)).arg(refutation.front() + 1);
}

std::vector<int> Commentary::shownReply(const MoveReview& review) {
    // After a missed win the reply is a block: it would give the answer away, and in the wrong colour.
    const bool onlyBlocks = review.oversight == Oversight::MissedWin && review.refutation.size() == 1 &&
                            review.played.worth != Worth::loss(1);
    return onlyBlocks ? std::vector<int>() : review.refutation;
}

Prompt Commentary::ofReviewedMove(const GameReview& game, int number, Player mover) {
    const MoveReview& review = *game[number - 1];
    const bool decided = decidingMove(game) == number - 1;
    const QString headline = headlineOf(review, decided).arg(number);
    const QString shown = ofRefutation(shownReply(review), review.played.worth, opponent(mover));
    return {review.exact ? headline : tr("%1 (estimate)").arg(headline),
            Wording::sentences({comparison(review, mover), shown}), discSign(mover)};
}

QString Commentary::accuracy(const GameReview& game, Player starter) {
    QStringList sides;
    bool isExact = true;
    for (const Player player : {Player::One, Player::Two}) {
        const Accuracy own = accuracyOf(game, starter, player);
        if (const std::optional<int> percent = own.percent()) {
            //: A colour and its accuracy.
            sides << tr("%1 %2%").arg(Wording::colour(player)).arg(*percent);
            isExact = isExact && own.isExact;
        }
    }
    if (sides.isEmpty()) {
        return {};
    }
    return (isExact ? tr("Accuracy: %1") : tr("Accuracy, partly estimated: %1")).arg(sides.join(QStringLiteral(", ")));
}

void Commentary::markThreats(Marks& marks, const Position& position) {
    //: Very short: these stand in a cell that would complete a four.
    const QStringList words{tr("now"), tr("odd"), tr("even"), tr("useless")};
    marks.names = true;
    for (const Threat& threat : threatsOf(position)) {
        marks.threats.push_back(
            {threat.cell, threat.owner, words[static_cast<int>(threat.kind)], threat.kind != Threat::Kind::Useless});
    }
}

QString Commentary::ofThreats(const Position& position) {
    const Player odd = (ownRows(position, Player::One) & position.bottomRow()) != 0 ? Player::One : Player::Two;
    return Wording::sentences({threatsOf(position).empty() ? tr("No cell would complete a four yet.")
                                                           : tr("Each marked cell would complete a four."),
                               tr("When the last column fills up, the odd rows fall to %1 and the even rows to %2.")
                                   .arg(Wording::colour(odd), Wording::colour(opponent(odd)))});
}

} // namespace parlour::connect4
