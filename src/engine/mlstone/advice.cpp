#include "engine/mlstone/advice.h"

#include "engine/mlstone/events.h"
#include "engine/mlstone/search/solver.h"
#include "engine/mlstone/tactics/proofs.h"
#include "engine/mlstone/tactics/turn_choice.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

constexpr std::int64_t kHintNodes = 1'000'000;
constexpr int kHintEffort = 3;
constexpr std::int64_t kProofNodes = 600'000;
constexpr std::int64_t kCrowdedNodes = 60'000;
constexpr std::int64_t kNodesByRules = 60'000;
constexpr int kLongestCountedWin = 6;

/// On a crowded table each position takes longer, and hardly any search gets to a proof.
std::int64_t forTable(std::int64_t nodes, const State& state) {
    constexpr int kCrowd = 16;
    return count(state.camps.player.creatures) + count(state.camps.ai.creatures) > kCrowd ? kCrowdedNodes : nodes;
}

Advice estimate(const State& state, const std::stop_token& stop) {
    Budget winBudget(kNodesByRules, stop);
    if (const auto win = findWin(state, winBudget)) {
        return {*win, Verdict::Win, 1, 0};
    }
    Random random(1);
    Budget budget(kHintNodes, stop);
    const auto [turn, rating] = planExpertly(state, random, budget, kHintEffort);
    if (outcome(after(state, turn)) == winOf(state.toMove)) {
        return {turn, Verdict::Win, 1, 0};
    }
    return {turn, Verdict::Unknown, 0, pointsOf(rating)};
}

/// Turns an estimate into a verdict, and keeps its turn if that is as good as any.
class Prover {
public:
    Prover(const State& state, Advice& advice)
        : m_state(state), m_cards(state), m_position(Position::of(state, m_cards)), m_advice(advice) {
        const Position next = Position::of(after(state, advice.turn), m_cards);
        m_favourite = next.fullKey(next.tableKey());
    }

    void findQuickWin(Budget& budget) {
        for (int turns = 1; turns <= kLongestCountedWin; ++turns) {
            const auto wins = succeeds(m_state.toMove, turns, budget);
            if (wins.value_or(false)) {
                m_advice.verdict = Verdict::Win;
                m_advice.turnsToWin = turns;
            }
            if (wins.value_or(true)) {
                return;
            }
        }
    }

    void settle(Budget& budget) {
        const auto wins = succeeds(m_state.toMove, Solver::kNoTurnLimit, budget);
        if (!wins) {
            return;
        }
        if (*wins) {
            m_advice.verdict = Verdict::Win;
        } else if (const auto holds = succeeds(other(m_state.toMove), Solver::kNoTurnLimit, budget)) {
            m_advice.verdict = *holds ? Verdict::Tie : Verdict::Lose;
        }
    }

private:
    std::optional<bool> succeeds(Side seeker, int turnLimit, Budget& budget) {
        const auto answer = Solver(seeker, turnLimit, budget).solve(m_position, m_favourite);
        if (answer && answer->moverSucceeds) {
            m_advice.turn = toTurn(m_state, m_cards, answer->moves);
        }
        return answer ? std::optional(answer->moverSucceeds) : std::nullopt;
    }

    const State& m_state;
    Catalogue m_cards;
    Position m_position;
    Advice& m_advice;
    std::uint64_t m_favourite = 0;
};

void settle(const State& state, Advice& advice, Budget& budget) {
    if (isClassic(state)) {
        Prover(state, advice).settle(budget);
    } else if (const Advice proof = state.hasDecks() ? Advice{} : settleByRules(state, budget);
               proof.verdict != Verdict::Unknown) {
        advice = proof;
    }
}

Advice adviseWithin(const State& state, const std::stop_token& stop, Budget& proofBudget) {
    assert(!isOver(state));
    Advice advice = estimate(state, stop);
    if (advice.verdict == Verdict::Unknown && isClassic(state)) {
        Budget quickBudget(forTable(kProofNodes, state), stop);
        Prover(state, advice).findQuickWin(quickBudget);
    }
    if (advice.verdict == Verdict::Unknown) {
        settle(state, advice, proofBudget);
    }
    return advice;
}

} // namespace

Advice advise(const State& state, const std::stop_token& stop) {
    Budget budget(isClassic(state) ? forTable(kProofNodes, state) : kNodesByRules, stop);
    return adviseWithin(state, stop, budget);
}

Advice prove(const State& state, Budget& budget, const Turn& liked) {
    assert(!isOver(state));
    Advice advice{liked};
    settle(state, advice, budget);
    return advice;
}

Advice solve(const State& state, Budget& budget) {
    return adviseWithin(state, {}, budget);
}

} // namespace parlour::mlstone
