#include "models/mlstone/activity.h"

#include "language/mlstone/turn_summary.h"
#include "language/mlstone/wording.h"
#include "models/mlstone/guide.h"
#include "models/mlstone/model.h"

namespace parlour::mlstone {

Guidance Activity::guidance() const {
    const Viewpoint view = m_model.viewpoint();
    const State& state = m_model.shown();
    const Participant& mover = m_model.match().header().seats.at(seatOf(state.toMove));
    switch (m_model.phase()) {
    case Model::Phase::PlayersTurn:
        if (m_model.hint()) {
            return {tr("Hint"), hintSummary(), Guidance::Mood::Hint, {Offer::PlayHint}};
        }
        return m_model.isSeekingHint() ? Guidance{onTurn().headline, tr("Thinking…")} : onTurn();
    case Model::Phase::Waiting:
        return {Wording::whoseTurn(state.toMove, view),
                mover.isHuman() ? tr("Waiting for their move…") : tr("Thinking…")};
    case Model::Phase::CatchingUp: {
        const auto action = m_model.playback().upcoming();
        return {mover.isPerson() ? tr("Playing the hint") : Wording::whoseTurn(state.toMove, view),
                action ? Wording::report(state, *action, view) : tr("Click to skip."),
                Guidance::Mood::Playing,
                {Offer::Skip}};
    }
    case Model::Phase::LookingBack:
        return {tr("Looking back at turn %1").arg(state.turn),
                m_model.story(m_model.playback().shownStep()),
                Guidance::Mood::Looking,
                {Offer::Back}};
    case Model::Phase::Held:
    case Model::Phase::Over:
        break;
    }
    return atEnd();
}

Guidance Activity::onTurn() const {
    Guidance turn{Wording::whoseTurn(m_model.shown().toMove, m_model.viewpoint()),
                  tr("Choose a lit card or creature, or end your turn.")};
    if (Guide::isOfferedIn(m_model.match().record())) {
        turn.detail = tr("Choose a lit card. New to MLStone? A guided game shows it in two minutes.");
        turn.offers << Offer::StartGuide;
    }
    if (!m_model.hasUsefulAction()) {
        turn.detail = tr("Nothing more can be done: end your turn.");
    }
    if (m_model.match().header().winner && m_model.canReview()) {
        turn.offers << Offer::Review;
    }
    return turn;
}

Guidance Activity::atEnd() const {
    const DuelMatch& match = m_model.match();
    const Viewpoint view = m_model.viewpoint();
    const Side winner = match.winner() == Winner::First ? Side::Player : Side::Ai;
    Guidance end{{},
                 tr("The game ended in turn %1.").arg(match.state().turn),
                 Guidance::Mood::Tied,
                 {Offer::NewGame, Offer::SameDeal},
                 true};
    if (match.isGivenUp()) {
        end.headline = Wording::victory(winner, view);
        end.detail = Wording::surrender(other(winner), view);
    } else {
        end.headline = Wording::result(match.state(), view);
    }
    if (match.winner() != Winner::Nobody) {
        end.mood = view.isYou(other(winner)) ? Guidance::Mood::Lost : Guidance::Mood::Won;
    }
    if (match.header().isBetweenPeople()) {
        end.offers = {sharesScreen(match.header()) ? Offer::Rematch : Offer::NewGame};
    }
    end.offers.insert(1, Offer::Review);
    return end;
}

QString Activity::hintSummary() const {
    const Advice& hint = *m_model.hint();
    if (hint.turnsToWin == 1) {
        return tr("You win in this turn.");
    }
    QStringList sentences{TurnSummary::of(m_model.shown(), hint.turn)};
    if (hint.turnsToWin > 0) {
        sentences << tr("You win in %n turn(s).", nullptr, hint.turnsToWin);
    } else if (hint.verdict == Verdict::Tie) {
        sentences << tr("With best play this is a tie.");
    } else if (hint.verdict != Verdict::Unknown) {
        sentences << (hint.verdict == Verdict::Win ? tr("With best play you win.") : tr("With best play you lose."));
    }
    return sentences.join(u' ');
}

} // namespace parlour::mlstone
