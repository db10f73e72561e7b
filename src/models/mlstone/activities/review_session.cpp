#include "models/mlstone/activities/review_session.h"

#include "language/mlstone/turn_summary.h"
#include "models/mlstone/model.h"

#include <algorithm>

namespace parlour::mlstone {

ReviewSession::ReviewSession(Model& model) : TableActivity(model), m_end(model.match().current()) {
    const Record& record = model.match().record();
    m_search.submit(
        [this, start = record.start(), actions = record.tree.movesTo(m_end)](const Worker::Request& request) {
            reviewGame(start, actions, request.stopToken(), [&](const TurnReview& turn) {
                request.post([this, turn] {
                    m_turns.push_back(turn);
                    emit changed();
                });
            });
            request.post([this] { finish(); });
        });
}

Way ReviewSession::way(Model& model) {
    return {kKind, [&model](const QJsonObject& /*state*/) -> std::unique_ptr<Activity> {
                if (!model.canReview()) {
                    return nullptr;
                }
                model.returnToGame();
                model.match().markAssisted();
                model.match().goTo(model.match().record().lineEnd);
                return std::make_unique<ReviewSession>(model);
            }};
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
    emit changed();
}

/// Undo leaves the line that was judged.
void ReviewSession::follow() {
    if (model().match().current() != m_end) {
        emit left();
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

Prompt ReviewSession::prompt() const {
    const TurnReview* turn = shownTurn();
    Prompt prompt = turn != nullptr ? about(*turn) : summary();
    if (turn != nullptr) {
        prompt.spoken = (QStringList{prompt.words()} + model().pointedSteps()).join(u' ');
    } else if (model().phase() == Model::Phase::LookingBack) {
        prompt.detail = model().story(model().playback().shownStep());
        prompt = prompt.silent();
    }
    if (!m_moments.empty() && (turn == nullptr || m_moments.size() > 1)) {
        prompt.offers.push_back(offer("actionNextMoment", tr("Next"), &ReviewSession::showNextMoment));
    }
    prompt.offers.push_back(backToGame());
    return prompt;
}

Prompt ReviewSession::summary() const {
    QString detail = tr("Judging each turn…");
    if (m_isDone) {
        const auto missed = std::ranges::count(m_moments, true, &TurnReview::missedWin);
        detail =
            m_moments.empty()
                ? tr("No turn stands out as a mistake. Click the graph to see any of them.")
                : tr("Missed wins: %1. Other turns that cost much: %2.").arg(missed).arg(count(m_moments) - missed);
    }
    return {tr("Review"), detail, Prompt::Sign::Look};
}

Prompt ReviewSession::about(const TurnReview& turn) const {
    Prompt about{tr("Turn %1").arg(turn.turn), tr("Nothing better was found than what was played."),
                 Prompt::Sign::Look};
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
        about.offers = {offer("actionTryAgain", tr("Try Again"), &ReviewSession::tryAgain)};
    }
    return about;
}

void ReviewSession::tryAgain() {
    model().match().goTo(model().playback().nodeAt(model().playback().shownStep()));
}

void ReviewSession::showNextMoment() {
    const auto next = std::ranges::upper_bound(m_moments, model().playback().shownStep(), {}, &TurnReview::firstAction);
    model().lookBackAt((next == m_moments.end() ? m_moments.front() : *next).firstAction);
}

} // namespace parlour::mlstone
