#include "engine/mlstone/review.h"

#include "engine/mlstone/events.h"
#include "engine/mlstone/opponent.h"
#include "engine/mlstone/tactics/proofs.h"
#include "engine/mlstone/tactics/turn_choice.h"

#include <algorithm>
#include <cmath>

namespace parlour::mlstone {
namespace {

constexpr std::int64_t kReviewNodes = 40'000;
/// Estimates differ by about this much between turns that are equally good.
constexpr double kNotableCost = 0.15;

struct Valuation {
    double value = 0;
    bool isProved = false;
};

double valueOf(Verdict verdict) {
    return (verdict == Verdict::Win ? 1 : 0) - (verdict == Verdict::Lose ? 1 : 0);
}

Advice proofOf(const State& state, const std::stop_token& stop) {
    Budget budget(kReviewNodes, stop);
    return prove(state, budget);
}

/// For `side`, whose turn has just ended.
Valuation valuationAfter(const State& state, Side side, const std::stop_token& stop) {
    if (const Outcome result = outcome(state); result != Outcome::Open) {
        return {(result == winOf(side) ? 1.0 : 0.0) - (result == winOf(other(side)) ? 1.0 : 0.0), true};
    }
    if (const Verdict verdict = proofOf(state, stop).verdict; verdict != Verdict::Unknown) {
        return {-valueOf(verdict), true};
    }
    // An estimate never reaches the ends of the scale.
    constexpr double kNearlySure = 0.95;
    Budget budget(kReviewNodes, stop);
    return {kNearlySure * static_cast<double>(appraise(state, Random(1), budget)) / kSurest, false};
}

/// Whether each action was the next of a hint, asked for at any moments of the turn.
bool followsHints(State state, std::span<const Action> actions, const std::stop_token& stop) {
    state.numberPieces();
    std::vector<Turn> hints;
    for (const Action& action : actions) {
        hints.push_back(advise(state, stop).turn);
        std::erase_if(hints, [&](const Turn& hint) { return hint.empty() || hint.front() != action; });
        if (hints.empty()) {
            return false;
        }
        for (Turn& hint : hints) {
            hint.erase(hint.begin());
        }
        advance(state, action);
    }
    return true;
}

void judge(TurnReview& review, const State& before, const State& ended, const std::stop_token& stop) {
    const Valuation played = valuationAfter(ended, review.side, stop);
    review.value = review.side == Side::Player ? played.value : -played.value;
    review.valueIsProved = played.isProved;
    if (outcome(ended) == winOf(review.side)) {
        return;
    }
    Valuation best{1, true};
    Budget budget(kReviewNodes, stop);
    if (const auto win = findWin(before, budget)) {
        review.better = *win;
        review.missedWin = review.betterWinsAtOnce = true;
    } else if (const Advice proof = proofOf(before, stop); proof.verdict != Verdict::Unknown && played.isProved) {
        review.better = proof.turn;
        best.value = valueOf(proof.verdict);
        review.missedWin = proof.verdict == Verdict::Win && played.value < 1;
    } else {
        review.better = planTurn(before, Level::Expert, 1, stop);
        best = valuationAfter(after(before, review.better), review.side, stop);
    }
    review.cost = std::max(0.0, best.value - played.value);
    review.costIsProved = best.isProved && played.isProved;
    if (review.cost <= 0 && !review.missedWin) {
        review.better.clear();
    }
}

} // namespace

std::vector<TurnReview> reviewGame(const State& start, std::span<const Action> actions, const std::stop_token& stop,
                                   const std::function<void(const TurnReview&)>& onTurn) {
    std::vector<TurnReview> reviews;
    State before = start;
    State state = start;
    for (int index = 0, first = 0; index < count(actions); ++index) {
        state = after(std::move(state), {at(actions, index)});
        if (state.toMove == before.toMove && !isOver(state)) {
            continue;
        }
        TurnReview review{before.toMove, before.turn, first, index + 1 - first};
        judge(review, before, state, stop);
        if ((review.missedWin || review.cost >= kNotableCost) &&
            followsHints(before,
                         actions.subspan(static_cast<std::size_t>(first), static_cast<std::size_t>(review.actionCount)),
                         stop)) {
            review = {review.side, review.turn, first, review.actionCount, review.value, review.valueIsProved};
        }
        if (stop.stop_requested()) {
            break;
        }
        reviews.push_back(review);
        if (onTurn) {
            onTurn(review);
        }
        before = state;
        first = index + 1;
    }
    return reviews;
}

std::vector<TurnReview> costliestTurns(std::span<const TurnReview> reviews, Side side, int most) {
    std::vector<TurnReview> turns;
    std::ranges::copy_if(reviews, std::back_inserter(turns), [&](const TurnReview& review) {
        return review.side == side && (review.missedWin || review.cost >= kNotableCost);
    });
    std::ranges::stable_sort(turns, std::greater{},
                             [](const TurnReview& review) { return std::pair(review.missedWin, review.cost); });
    turns.resize(static_cast<std::size_t>(std::min(most, count(turns))));
    return turns;
}

} // namespace parlour::mlstone
