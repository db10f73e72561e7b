#include "widgets/connect4/commentary.h"

#include "models/connect4/wording.h"
#include "widgets/common/icons.h"
#include "widgets/connect4/pieces.h"

namespace parlour::connect4 {
namespace {

using Stage = Exercise::Stage;
using Tone = Status::Tone;

QString sentences(QStringList parts) {
    parts.removeAll({});
    return parts.join(u' ');
}

QIcon rightIcon() {
    return themedIcon("check", &Theme::good);
}

QIcon wrongIcon() {
    return themedIcon("close", &Theme::bad);
}

} // namespace

Status Commentary::status() const {
    if (m_model.mode() == Model::Mode::SetUp) {
        return ofSetUp();
    }
    const std::optional<Exercise>& exercise = m_model.trainer().exercise();
    if (m_model.analyst().isHintRequested()) {
        Status hint = ofHint();
        if (exercise && exercise->kind == Exercise::Kind::Retry) {
            hint.actions << m_actions.backToGame;
        }
        return hint;
    }
    if (exercise) {
        return exercise->kind == Exercise::Kind::Puzzle ? ofPuzzle(*exercise) : ofRetry(*exercise);
    }
    return ofGame();
}

Status Commentary::ofGame() const {
    const Game& game = m_model.game();
    if (game.position().isOver()) {
        return ofEnd();
    }
    const std::optional<MoveReview> review = m_model.reviewer().verdictOn(game.cursor() - 1);
    const bool looksBack = game.canRedo() && !game.awaitsComputer();
    Status status = review && (looksBack || m_model.canRetry()) ? ofReviewedMove(*review) : ofTurn();
    if (m_model.canRetry()) {
        status.actions << m_actions.tryAgain;
    } else if (looksBack && !game.awaitsPerson()) {
        status.actions << m_actions.playFromHere;
    }
    return status;
}

Status Commentary::ofEnd() const {
    const Game& game = m_model.game();
    QList<QAction*> actions{m_actions.playAgain};
    if (game.cursor() > 0 && !m_model.reviewer().isOn()) {
        actions << m_actions.review;
    }
    const std::optional<Player> winner = game.position().winner();
    if (!winner) {
        return {tr("It is a tie"), tr("The board is full."), themedIcon("equal", &Theme::accent), Tone::Tied, actions};
    }
    const std::optional<Player> person = game.solePerson();
    if (!person) {
        return {tr("%1 wins").arg(Wording::colour(*winner)), tr("Four in a line."), discIcon(*winner), Tone::Won,
                actions};
    }
    if (winner == person) {
        return {tr("You win!"), opponentsName(), themedIcon("trophy", &Theme::good), Tone::Won, actions};
    }
    return {tr("The computer wins"), opponentsName(), discIcon(*winner), Tone::Lost, actions};
}

QString Commentary::opponentsName() const {
    const Game& game = m_model.game();
    const std::optional<Player> person = game.solePerson();
    return person ? tr("Level: %1.").arg(Wording::level(*game.players().of(opponent(*person)))) : QString();
}

Status Commentary::ofTurn() const {
    const Game& game = m_model.game();
    const Player mover = game.position().toMove();
    const QString toMove = tr("%1 to move").arg(Wording::colour(mover));
    if (game.awaitsComputer()) {
        return {game.solePerson() ? tr("The computer’s move") : toMove,
                tr("Level: %1.").arg(Wording::level(*game.players().of(mover))), discIcon(mover)};
    }
    if (!game.awaitsPerson()) {
        return {toMove, tr("The computer waits while you look back."), discIcon(mover)};
    }
    const QString how = game.canRedo() ? tr("Redo goes on with the game; a new move starts another line.")
                                       : tr("Click a column, or press 1 to %1.").arg(game.position().width());
    return {game.solePerson() ? tr("Your move") : toMove, how, discIcon(mover)};
}

Status Commentary::ofHint() const {
    const QIcon icon = themedIcon("hint", &Theme::accent);
    const std::optional<Hint> hint = m_model.analyst().hint();
    if (!hint) {
        return {tr("Looking for the best move…"), {}, icon};
    }
    const Player mover = m_model.position().toMove();
    QString caveat;
    if (hint->searching) {
        caveat = tr("Still searching…");
    } else if (!hint->exact) {
        caveat = tr("Searched to depth %1.").arg(hint->depth);
    }
    const QString worth = hint->reason.kind == Reason::Kind::WinsNow ? QString() : worthText(hint->move, mover);
    const QString headline = hint->exact ? tr("Play column %1") : tr("Try column %1");
    return {headline.arg(hint->move.column + 1), sentences({reasonText(hint->reason, mover), worth, caveat}), icon};
}

QString Commentary::reasonText(const Reason& reason, Player mover) {
    const QString other = Wording::colour(opponent(mover));
    switch (reason.kind) {
    case Reason::Kind::WinsNow:
        return tr("It makes four in a line and wins now.");
    case Reason::Kind::BlocksFour:
        return tr("It stops %1 from making four.").arg(other);
    case Reason::Kind::TwoThreats:
        return tr("It makes two threats at once, and %1 can stop only one.").arg(other);
    case Reason::Kind::OnlyDefence:
        return tr("It is the only move that does not lose.");
    case Reason::Kind::OnlyWin:
        return tr("It is the only move that wins.");
    case Reason::Kind::AvoidsGift:
        return tr("A disc in column %1 would let %2 win on top of it.").arg(reason.cells.front().column + 1).arg(other);
    case Reason::Kind::None:
        break;
    }
    return {};
}

QString Commentary::worthText(const RatedMove& move, Player mover) {
    const Worth& worth = move.worth;
    if (!worth.isProved()) {
        return tr("Estimate: %1, where more is better for Red.").arg(Wording::rating(worth, mover));
    }
    if (worth.kind == Worth::Kind::Tie) {
        return tr("With best play it is a tie.");
    }
    const Player winner = worth.kind == Worth::Kind::Win ? mover : opponent(mover);
    return tr("With best play %1 wins in %2.").arg(Wording::colour(winner)).arg(worth.moves);
}

QString Commentary::comparisonText(const MoveReview& review, Player mover) {
    // The move is on the board by now, so a win has one move less to go.
    RatedMove played = review.played;
    const bool wins = played.worth.kind == Worth::Kind::Win;
    played.worth.moves -= wins ? 1 : 0;
    QString after = wins && played.worth.moves == 0 ? tr("Four in a line.") : worthText(played, mover);
    const Worth& best = review.best.worth;
    if (review.verdict == Verdict::Best) {
        return after;
    }
    if (review.verdict == Verdict::Good) {
        return sentences({after, tr("Column %1 was better.").arg(review.best.column + 1)});
    }
    // The better column stays unsaid, for Try Again.
    if (best.kind == Worth::Kind::Win) {
        return sentences({tr("%1 had a win in %2.").arg(Wording::colour(mover)).arg(best.moves), after});
    }
    return sentences({best.kind == Worth::Kind::Tie ? tr("%1 could have held a tie.").arg(Wording::colour(mover))
                                                    : tr("Another column looks much better."),
                      after});
}

Status Commentary::ofReviewedMove(const MoveReview& review) const {
    const int number = m_model.game().cursor();
    const Player mover = opponent(m_model.position().toMove());
    QString headline = QStringList{tr("Move %1 was best"), tr("Move %1 was good"), tr("Move %1 was a mistake")}.at(
        static_cast<int>(review.verdict));
    if (decidingMove(m_model.reviewer().review()) == number - 1) {
        headline = tr("Move %1 was the deciding mistake");
    } else if (review.verdict == Verdict::Good && review.played.worth.kind == Worth::Kind::Loss) {
        headline = tr("Move %1 shortened a game that was lost already");
    }
    headline = headline.arg(number);
    return {review.exact ? headline : tr("%1 (estimate)").arg(headline), comparisonText(review, mover),
            discIcon(mover)};
}

Status Commentary::ofPuzzle(const Exercise& puzzle) const {
    const Player attacker = puzzle.line.start.toMove();
    const QString task = tr("%1 to play and win in %2").arg(Wording::colour(attacker)).arg(puzzle.movesLeft());
    switch (puzzle.stage) {
    case Stage::Preparing:
        return {tr("Making a puzzle…"), {}, themedIcon("puzzle")};
    case Stage::Asking:
        return {task, puzzle.line.moves.empty() ? tr("Only one column wins.") : tr("Right. Keep going."),
                discIcon(attacker)};
    case Stage::Judging:
        return {tr("The computer’s move"), {}, discIcon(opponent(attacker))};
    case Stage::Right:
        return {tr("Solved!"), tr("Four in a line."), rightIcon(), Tone::Won, {m_actions.nextPuzzle}};
    case Stage::Wrong:
        break;
    }
    return {tr("Not that one"),
            tr("It does not win in %1.").arg(puzzle.movesLeft() + 1),
            wrongIcon(),
            Tone::Lost,
            {m_actions.tryAgain, m_actions.showAnswer, m_actions.nextPuzzle}};
}

Status Commentary::ofRetry(const Exercise& retry) const {
    const Player mover = retry.line.start.toMove();
    if (!retry.judgement) {
        return {tr("Find a better move for %1").arg(Wording::colour(mover)),
                retry.stage == Stage::Judging ? tr("Still searching…") : tr("The game stays as it was."),
                discIcon(mover),
                Tone::Playing,
                {m_actions.backToGame}};
    }
    const MoveReview& review = *retry.judgement;
    const QString detail = comparisonText(review, mover);
    if (retry.stage == Stage::Wrong) {
        return {tr("Not that one"),
                detail,
                wrongIcon(),
                Tone::Lost,
                {m_actions.tryAgain, m_actions.showAnswer, m_actions.backToGame}};
    }
    return {review.verdict == Verdict::Best ? tr("That is the best move") : tr("That is a good move"),
            detail,
            rightIcon(),
            Tone::Won,
            {m_actions.backToGame, m_actions.playFromHere}};
}

Status Commentary::ofSetUp() const {
    const Position position = m_model.position();
    QString detail = tr("Click to add a disc, or to take one out.");
    if (position.isOver()) {
        detail = tr("This game would be over already. Take a disc out.");
    } else if (!position.hasReachableCounts()) {
        detail = tr("No game reaches these disc counts, but you can play from here.");
    }
    return {tr("Set up a position"),
            detail,
            themedIcon("edit", &Theme::accent),
            Tone::Playing,
            {m_actions.finishSetUp, m_actions.backToGame}};
}

} // namespace parlour::connect4
