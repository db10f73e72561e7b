#pragma once

#include "engine/connect4/plans/referee.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace parlour::connect4::plans {

/// The search for a plan with one first move:
///
///  1. Begin with answering on top, so that the top cell of each column falls to the plan.
///  2. Try to prove the draft. If that fails, keep the refutation as a trial.
///  3. While some trial beats the draft, ask the oracle where in that game the draft went wrong, and change it there or
///     earlier. Keep a change by simulated annealing, on the weight of the trials that it fails and on its rules. A
///     trial that stays unmet grows heavier, which lifts the search out of a dead end.
///  4. Go back to 2.
template <typename Grid>
class PlanSearch {
public:
    using Bits = typename Grid::Bits;

    PlanSearch(const Position& opened, Referee<Grid>& referee, Random& random)
        : m_opened(opened), m_referee(&referee), m_random(&random), m_changes(opened, random), m_draft(opened) {
        for (const Cell cell : opened.cellsOf(opened.landingCells())) {
            m_draft.stackFrom(exact::lowestIndex(opened.bit(cell)) + ((opened.height() - cell.row) % 2));
        }
    }

    /// Goes on for about this much work, or until a draft of at most `mostRules` is proved.
    std::optional<Draft> work(std::uint64_t rounds, int mostRules) {
        m_referee->open(m_opened);
        ++m_shifts;
        cutDownTo(mostRules);
        // An attempt counts as work even if it is given up before a game is played.
        const std::uint64_t end = m_referee->rounds() + rounds;
        for (std::uint64_t attempts = 0; m_referee->rounds() + attempts < end; ++attempts) {
            if (m_failing > 0) {
                tryChange(mostRules);
            } else if (isProved()) {
                return m_draft;
            }
        }
        return std::nullopt;
    }

    /// How often a draft has met every trial, for each call of work().
    [[nodiscard]] double promise() const { return static_cast<double>(m_proofs) / std::max(m_shifts, 1); }

private:
    static constexpr int kMostTrials = 100;
    static constexpr std::uint64_t kLongestProof = 1'000'000;

    struct Trial {
        Attack attack{};
        double weight = 1;
        bool fails = false;
    };

    bool chance(double share) { return m_random->unit() < share; }

    bool isProved() {
        ++m_proofs;
        const Proof proof = m_referee->prove(m_draft, *m_random, kLongestProof);
        if (proof == Proof::Fails) {
            m_trials.resize(std::min<std::size_t>(m_trials.size(), kMostTrials - 1));
            m_trials.insert(m_trials.begin(), {m_referee->refutation(), 1, true});
            putFailingFirst();
        } else if (proof == Proof::TooLong) {
            m_changes.shake(m_draft);
        }
        return proof == Proof::Holds;
    }

    void cutDownTo(int mostRules) {
        if (m_draft.ruleCount() <= mostRules) {
            return;
        }
        while (m_draft.ruleCount() > mostRules) {
            m_changes.dropRule(m_draft);
        }
        for (Trial& trial : m_trials) {
            trial.fails = !m_referee->survives(m_draft, trial.attack);
        }
        putFailingFirst();
    }

    void putFailingFirst() {
        m_failing = 0;
        for (auto trial = m_trials.begin(); trial != m_trials.end(); ++trial) {
            if (trial->fails) {
                std::rotate(m_trials.begin() + m_failing++, trial, trial + 1);
            }
        }
        m_target.reset();
    }

    /// Picks a failing trial, and lists the draft's decisions in it up to the first that is a mistake.
    void aim() {
        m_target = m_random->below(m_failing);
        m_decisions.clear();
        m_referee->survives(m_draft, m_trials[*m_target].attack, [this](const Decision& decision) {
            m_referee->spoils(decision, decision.chosen);
            if (decision.others != 0) {
                m_decisions.push_back(decision);
            }
        });
    }

    void reweigh() {
        constexpr double kGrowth = 0.3;
        constexpr double kKept = 0.9;
        constexpr int kAttemptsPerFading = 256;
        m_trials[*m_target].weight += kGrowth;
        if (++m_attempts % kAttemptsPerFading == 0) {
            for (Trial& trial : m_trials) {
                trial.weight = 1 + ((trial.weight - 1) * kKept);
            }
        }
    }

    /// Changes one decision of the target to another that is sound, if it has one.
    void mend(Draft& draft) {
        constexpr double kAtTheMistake = 0.7;
        const int count = static_cast<int>(m_decisions.size());
        Decision& decision = m_decisions[chance(kAtTheMistake) ? count - 1 : m_random->below(count)];
        while (decision.others != 0) {
            Bitboard rest = decision.others;
            for (int skip = m_random->below(exact::countBits(rest)); skip > 0; --skip) {
                rest &= rest - 1;
            }
            if (const int wanted = exact::lowestIndex(rest); !m_referee->spoils(decision, wanted)) {
                m_changes.redirect(draft, decision, wanted);
                return;
            }
            decision.others &= ~exact::lowestBit(rest);
        }
    }

    void tryChange(int mostRules) {
        constexpr double kNewTarget = 0.2;
        constexpr double kAimed = 0.85;
        constexpr double kAlsoDrop = 0.05;
        constexpr double kMustMeetTarget = 0.5;
        if (!m_target || chance(kNewTarget)) {
            aim();
        }
        reweigh();
        Draft changed = m_draft;
        const bool aimed = !m_decisions.empty() && chance(kAimed);
        if (aimed) {
            mend(changed);
        } else {
            m_changes.shake(changed);
        }
        if (changed.ruleCount() > mostRules || chance(kAlsoDrop)) {
            m_changes.dropRule(changed);
        }
        if (changed == m_draft ||
            (aimed && chance(kMustMeetTarget) && !m_referee->survives(changed, m_trials[*m_target].attack))) {
            return;
        }
        adoptIfGoodEnough(changed);
    }

    /// What the change may cost is drawn first, so that most changes are turned down after a few trials.
    void adoptIfGoodEnough(const Draft& changed) {
        constexpr double kRuleWeight = 0.2;
        constexpr double kTemperature = 0.8;
        double allowance = (kRuleWeight * (m_draft.ruleCount() - changed.ruleCount())) -
                           (kTemperature * std::log(1 - m_random->unit()));
        for (int index = 0; index < m_failing; ++index) {
            allowance += m_trials[index].weight;
        }
        std::array<bool, kMostTrials> fails{};
        for (int index = 0; index < std::ssize(m_trials); ++index) {
            fails[index] = !m_referee->survives(changed, m_trials[index].attack);
            allowance -= fails[index] ? m_trials[index].weight : 0;
            if (allowance < 0) {
                // A trial that has turned one change down is likely to turn down the next.
                const auto trial = m_trials.begin() + index;
                std::rotate(m_trials.begin() + std::min(m_failing, index), trial, trial + 1);
                return;
            }
        }
        m_draft = changed;
        for (int index = 0; index < std::ssize(m_trials); ++index) {
            m_trials[index].fails = fails[index];
        }
        putFailingFirst();
    }

    Position m_opened;
    Referee<Grid>* m_referee;
    Random* m_random;
    Changes m_changes;
    Draft m_draft;
    std::vector<Trial> m_trials; ///< The first `m_failing` beat the draft.
    int m_failing = 0;
    std::optional<int> m_target;
    std::vector<Decision> m_decisions; ///< Of the target.
    int m_attempts = 0;
    int m_proofs = 0;
    int m_shifts = 0;
};

} // namespace parlour::connect4::plans
