#include "models/mlstone/review_session.h"

#include "language/mlstone/turn_summary.h"
#include "models/mlstone/model.h"

#include <algorithm>

namespace parlour::mlstone {

ReviewSession::ReviewSession(Model& model) : Activity(model), m_end(model.match().current()) {
    const Record& record = model.match().record();
    m_search.submit(
        [this, start = record.start(), actions = record.tree.movesTo(m_end)](const Worker::Request& request) {
            reviewGame(start, actions, request.stopToken(), [&](const TurnReview& turn) {
                request.post([this, turn] {
                    m_turns.push_back(turn);
                    this->model().settle();
                });
            });
            request.post([this] { finish(); });
        });
}

void ReviewSession::finish() {
    for (const Side side : kSides) {
        if (model().match().header().seats.at(seatOf(side)).isPerson()) {
            const auto dearest = costliestTurns(m_turns, side);
            m_moments.insert(m_moments.end(), dearest.begin(), dearest.end());
        }
    }
    std::ranges::sort(m_moments, {}, &TurnReview::firstAction);
    m_isDone = true;
    model().settle();
}

/// Undo leaves the line that was judged.
void ReviewSession::follow() {
    if (model().match().current() != m_end) {
        model().leaveActivity();
    }
}

const TurnReview* ReviewSession::shownTurn() const {
    const auto turn = std::ranges::find(m_turns, model().playback().shownStep(), &TurnReview::firstAction);
    if (turn == m_turns.end()) {
        return nullptr;
    }
    // Advice for an opponent would read as the person's own, and may point at cards that lie face down.
    const GameHeader& header = model().match().header();
    const bool isOpponents =
        !header.seats.at(seatOf(turn->side)).isPerson() &&
        (header.has(Participant::Kind::Person) || model().viewpoint().hides(model().shown(), turn->side));
    return isOpponents ? nullptr : &*turn;
}

Turn ReviewSession::pointedTurn() const {
    const TurnReview* turn = shownTurn();
    return turn != nullptr ? turn->better : Turn{};
}

Guidance ReviewSession::guidance() const {
    const TurnReview* turn = shownTurn();
    Guidance guidance = turn != nullptr ? about(*turn) : summary();
    guidance.isNews = turn != nullptr || model().phase() != Model::Phase::LookingBack;
    if (!guidance.isNews) {
        guidance.detail = model().story(model().playback().shownStep());
    }
    if (!m_moments.empty() && (turn == nullptr || m_moments.size() > 1)) {
        guidance.offers << Offer::NextMoment;
    }
    guidance.offers << Offer::EndReview;
    return guidance;
}

Guidance ReviewSession::summary() const {
    QString detail = tr("Judging each turn…");
    if (m_isDone) {
        const auto missed = std::ranges::count(m_moments, true, &TurnReview::missedWin);
        detail =
            m_moments.empty()
                ? tr("No turn stands out as a mistake. Click the graph to see any of them.")
                : tr("Missed wins: %1. Other turns that cost much: %2.").arg(missed).arg(count(m_moments) - missed);
    }
    return {tr("Review"), detail, Guidance::Mood::Looking};
}

Guidance ReviewSession::about(const TurnReview& turn) const {
    Guidance about{tr("Turn %1").arg(turn.turn), tr("Nothing better was found than what was played."),
                   Guidance::Mood::Looking};
    if (!turn.better.empty()) {
        about.headline =
            (turn.costIsProved ? tr("Turn %1: a better turn (proved)") : tr("Turn %1: a better turn (estimate)"))
                .arg(turn.turn);
        about.detail = TurnSummary::of(model().shown(), turn.better);
    }
    if (turn.missedWin) {
        about.headline = tr("Turn %1: a missed win (proved)").arg(turn.turn);
        about.detail = turn.betterWinsAtOnce ? tr("The turn shown wins at once.")
                                             : tr("The turn shown wins against every answer.");
    }
    const GameHeader& header = model().match().header();
    if (header.seats.at(seatOf(turn.side)).isPerson() && !header.has(Participant::Kind::Remote)) {
        about.offers << Offer::TryAgain;
    }
    return about;
}

void ReviewSession::take(Offer offer) {
    const int shown = model().playback().shownStep();
    if (offer == Offer::TryAgain) {
        model().match().goTo(model().playback().nodeAt(shown));
    } else if (offer == Offer::NextMoment && !m_moments.empty()) {
        const auto next = std::ranges::upper_bound(m_moments, shown, {}, &TurnReview::firstAction);
        model().lookBackAt((next == m_moments.end() ? m_moments.front() : *next).firstAction);
    }
}

} // namespace parlour::mlstone
