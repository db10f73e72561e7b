#include "models/mlstone/activities/table_activity.h"

#include "engine/mlstone/shortcuts.h"
#include "language/mlstone/turn_summary.h"
#include "language/mlstone/wording.h"
#include "models/mlstone/model.h"

#include <algorithm>

namespace parlour::mlstone {

Prompt TableActivity::prompt() const {
    const Viewpoint view = m_model.viewpoint();
    const State& state = m_model.shown();
    const Participant& mover = m_model.match().header().seats.at(seatOf(state.toMove));
    Prompt prompt{Wording::whoseTurn(state.toMove, view), tr("Thinking…"), moversSign()};
    switch (m_model.phase()) {
    case Model::Phase::PlayersTurn:
        if (!m_model.isSeekingHint()) {
            return m_model.hint() ? onHint() : onTurn();
        }
        break;
    case Model::Phase::Waiting:
        prompt.detail = mover.isHuman() ? tr("Waiting for their move…") : prompt.detail;
        break;
    case Model::Phase::CatchingUp: {
        const auto action = m_model.playback().upcoming();
        prompt.detail = action ? Wording::report(state, *action, view) : tr("Click to skip.");
        prompt.offers = {present("actionSkip", tr("Skip"))};
        break;
    }
    case Model::Phase::LookingBack:
        prompt = {tr("Looking back at turn %1").arg(state.turn), m_model.story(m_model.playback().shownStep()),
                  Prompt::Sign::Look};
        prompt.offers = {present("actionShowPresent", tr("Back to Game"))};
        break;
    case Model::Phase::Held:
    case Model::Phase::Over:
        return atEnd();
    }
    return prompt.silent();
}

Offer TableActivity::present(const QString& name, const QString& text) const {
    return {name, text, std::bind_front(&Model::showPresent, &m_model)};
}

QString TableActivity::objectionTo(Command command) const {
    if (command == Command::Save && m_model.isPractising()) {
        return tr("Puzzles and the guided game are not saved. Go back to your game to save it.");
    }
    return m_model.isPractising() ? Activity::objectionTo(command) : QString();
}

Prompt::Sign TableActivity::moversSign() const {
    return Prompt::signOf(seatOf(m_model.shown().toMove));
}

Prompt TableActivity::onTurn() const {
    Prompt turn{Wording::whoseTurn(m_model.shown().toMove, m_model.viewpoint()),
                m_model.hasUsefulAction() ? tr("Choose a lit card or creature, or end your turn.")
                                          : tr("Nothing more can be done: end your turn."),
                moversSign()};
    if (m_model.autoplay().canFinish()) {
        const Side loser = other(certainWinner(m_model.shown()).value_or(Side::Player));
        turn.detail = m_model.viewpoint().isYou(loser) ? tr("The game is decided: you have nothing left to fight with.")
                                                       : tr("The game is decided: %1 has nothing left to fight with.")
                                                             .arg(Wording::heroName(loser, m_model.viewpoint()));
        turn.offers = {{"actionFinish", tr("Finish the Game"), [&model = m_model] { model.autoplay().finish(); }}};
        const int step = m_model.playback().shownStep();
        const bool beginsTurn = step == 0 || m_model.playback().actionAt(step - 1) == Action::end();
        turn.spoken = beginsTurn ? turn.detail : QString();
        return turn;
    }
    if (m_model.match().header().winner && m_model.canReview()) {
        turn.offers = {review()};
    }
    return turn.silent();
}

Prompt TableActivity::atEnd() const {
    const DuelMatch& match = m_model.match();
    const Viewpoint view = m_model.viewpoint();
    const Side winner = match.winner() == Winner::First ? Side::Player : Side::Ai;
    Prompt end{{}, tr("The game ended in turn %1.").arg(match.state().turn), Prompt::Sign::Tie, Prompt::Tone::Tied};
    if (match.isGivenUp()) {
        end.headline = Wording::victory(winner, view);
        end.detail = Wording::surrender(other(winner), view);
    } else {
        end.headline = Wording::result(match.state(), view);
    }
    if (match.winner() != Winner::Nobody) {
        const bool isLost = view.isYou(other(winner));
        end.sign = isLost ? Prompt::Sign::Flag : Prompt::Sign::Trophy;
        end.tone = isLost ? Prompt::Tone::Lost : Prompt::Tone::Won;
    }
    end.offers = {{"actionNew"}, review()};
    if (!match.header().has(Participant::Kind::Remote)) {
        end.offers.insert(end.offers.begin(), {"actionPlayAgain"});
    }
    return end;
}

/// It names one step, and says what the whole turn achieves.
Prompt TableActivity::onHint() const {
    const Advice& hint = *m_model.hint();
    const QString summary = TurnSummary::of(m_model.shown(), hint.turn);
    const bool hasMoreSteps = count(hint.turn) - std::ranges::count(hint.turn, Action::end()) > 1;
    QStringList sentences{hasMoreSteps ? tr("The whole turn, with the steps that follow: %1").arg(summary) : summary};
    if (hint.turnsToWin == 1) {
        sentences = {tr("You win in this turn.")};
    }
    if (hint.turnsToWin > 1) {
        sentences << tr("You win in %n turn(s).", nullptr, hint.turnsToWin);
    } else if (hint.verdict == Verdict::Tie) {
        sentences << tr("With best play this is a tie.");
    } else if (hint.verdict != Verdict::Unknown && hint.turnsToWin == 0) {
        sentences << (hint.verdict == Verdict::Win ? tr("With best play you win.") : tr("With best play you lose."));
    }
    const Action step = hint.turn.empty() ? Action::end() : hint.turn.front();
    return {tr("Hint: %1").arg(Wording::instruction(m_model.shown(), step, m_model.viewpoint())),
            sentences.join(u' '),
            Prompt::Sign::Hint,
            Prompt::Tone::Playing,
            {{"actionPlayHint"}}};
}

} // namespace parlour::mlstone
