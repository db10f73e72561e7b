#pragma once

#include "engine/connect4/plans/trial.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace parlour::connect4::plans {

/// How much a plan may ask a person to remember.
struct Limits {
    int rules = Draft::kLongestOrder;
    int facts = Draft::kLongestOrder + Size::kMaxSide + 1;

    [[nodiscard]] bool allow(const Draft& draft) const {
        return draft.ruleCount() <= rules && draft.factCount() <= facts;
    }
};

/// The search for a plan with one first move:
///
///  1. Begin with answering on top, so that the top cell of each column falls to the plan.
///  2. Try to prove the draft. If that fails, keep the refutation as a trial.
///  3. While some trial beats the draft, ask the oracle where in that game the draft went wrong, and change it there or
///     earlier. Keep a change by simulated annealing, on the weight of the trials that it fails and on its facts. A
///     trial that stays unmet grows heavier, which lifts the search out of a dead end.
///  4. Go back to 2.
template <typename Grid>
class PlanSearch {
public:
    using Bits = typename Grid::Bits;

    PlanSearch(const Position& opened, Referee<Grid>& referee, Random& random)
        : m_opened(opened), m_referee(&referee), m_random(&random), m_changes(opened, random), m_draft(opened) {}

    /// Goes on from the best of these drafts and the one in hand. Each is tried against the refutations of all.
    void consider(std::span<const Draft> drafts, Limits limits) {
        m_referee->open(m_opened);
        std::vector<Draft> rivals{m_draft};
        rivals.insert(rivals.end(), drafts.begin(), drafts.end());
        const auto failures = [this](const Draft& draft) {
            return std::ranges::count_if(m_trials, [&](const auto& trial) {
                return !m_referee->survives(draft, trial->attack(), [](const auto&) {});
            });
        };
        for (Draft& rival : rivals) {
            cutDown(rival, limits);
            if (m_referee->prove(rival, *m_random, kGlance) == Proof::Fails) {
                addTrial();
            }
        }
        std::vector<std::ptrdiff_t> marks;
        marks.reserve(rivals.size());
        for (const Draft& rival : rivals) {
            marks.push_back((failures(rival) * kMostTrials) + rival.factCount());
        }
        restartFrom(rivals[std::ranges::min_element(marks) - marks.begin()]);
    }

    /// Goes on for about this much work, or until a draft within the limits is proved.
    std::optional<Draft> work(std::uint64_t rounds, Limits limits) {
        m_referee->open(m_opened);
        ++m_shifts;
        if (Draft shorter = m_draft; cutDown(shorter, limits)) {
            restartFrom(shorter);
        }
        // An attempt counts as work even if it is given up before a game is played.
        const std::uint64_t end = m_referee->rounds() + rounds;
        while (m_referee->rounds() < end) {
            m_referee->charge(kRoundsPerAttempt);
            if (m_failing > 0) {
                tryChange(limits);
            } else if (isProved(limits)) {
                return m_draft;
            }
        }
        return std::nullopt;
    }

    /// The draft that work() has just proved, without the facts that it can simply do without.
    Draft trimmed() {
        const Draft proved = m_draft;
        for (int attempt = 0; attempt < kMostTrials / 2; ++attempt) {
            while (dropIdleFact()) {
            }
            const Proof proof = m_draft == proved ? Proof::Holds : m_referee->prove(m_draft, *m_random, kLongestProof);
            if (proof == Proof::Holds) {
                return m_draft;
            }
            if (proof == Proof::TooLong) {
                break;
            }
            addTrial();
            restartFrom(proved);
        }
        restartFrom(proved);
        return proved;
    }

    /// How often a draft has met every trial, for each call of work().
    [[nodiscard]] double promise() const { return static_cast<double>(m_proofs) / std::max(m_shifts, 1); }
    /// The draft in hand, which is not proved.
    [[nodiscard]] const Draft& draft() const { return m_draft; }

private:
    static constexpr int kMostTrials = 100;
    static constexpr std::uint64_t kLongestProof = 2'000'000;
    static constexpr std::uint64_t kGlance = 2'000;
    static constexpr std::uint64_t kRoundsPerAttempt = 6;

    bool chance(double share) { return m_random->unit() < share; }

    Trial<Grid>& addTrial() {
        m_trials.resize(std::min<std::size_t>(m_trials.size(), kMostTrials - 1));
        return **m_trials.insert(m_trials.begin(), std::make_unique<Trial<Grid>>(m_referee->refutation()));
    }

    bool isProved(Limits limits) {
        ++m_proofs;
        const Proof proof = m_referee->prove(m_draft, *m_random, kLongestProof);
        if (proof == Proof::Fails) {
            addTrial().play(m_draft, *m_referee);
            putFailingFirst();
        } else if (proof == Proof::TooLong) {
            Draft shaken = m_draft;
            m_changes.shake(shaken);
            cutDown(shaken, limits);
            restartFrom(shaken);
        }
        return proof == Proof::Holds;
    }

    /// Whether there was a fact that no trial calls for.
    bool dropIdleFact() {
        for (const Draft& shorter : m_changes.shorterThan(m_draft)) {
            if (std::ranges::none_of(m_trials, [&](const auto& trial) {
                    return trial->beats(shorter, trial->parting(shorter), *m_referee);
                })) {
                restartFrom(shorter);
                return true;
            }
        }
        return false;
    }

    /// Whether there was anything to cut.
    bool cutDown(Draft& draft, Limits limits) {
        const bool isTooLong = !limits.allow(draft);
        while (draft.ruleCount() > limits.rules) {
            m_changes.dropRule(draft);
        }
        while (draft.factCount() > limits.facts) {
            m_changes.dropFact(draft);
        }
        return isTooLong;
    }

    void restartFrom(const Draft& draft) {
        m_draft = draft;
        m_draft.forgetChanges();
        for (const auto& trial : m_trials) {
            trial->play(m_draft, *m_referee);
        }
        putFailingFirst();
    }

    void putFailingFirst() {
        m_failing = 0;
        for (auto trial = m_trials.begin(); trial != m_trials.end(); ++trial) {
            if ((*trial)->fails()) {
                std::rotate(m_trials.begin() + m_failing++, trial, trial + 1);
            }
        }
    }

    void reweigh(Trial<Grid>& target) {
        constexpr double kGrowth = 0.3;
        constexpr double kKept = 0.9;
        constexpr int kAttemptsPerFading = 256;
        target.weight += kGrowth;
        if (++m_attempts % kAttemptsPerFading == 0) {
            for (const auto& trial : m_trials) {
                trial->weight = 1 + ((trial->weight - 1) * kKept);
            }
        }
    }

    /// Changes one decision of the target to another that is sound, if it has one.
    void mend(Draft& draft, Trial<Grid>& target) {
        constexpr double kAtTheMistake = 0.7;
        target.blame(*m_referee);
        std::vector<Turn<Bits>>& turns = target.turns();
        Turn<Bits>& turn = chance(kAtTheMistake) ? turns.back() : turns[m_random->below(std::ssize(turns))];
        while (turn.others != 0) {
            const int wanted = anyOf(turn.others, *m_random);
            if (!m_referee->spoils(turn, wanted)) {
                m_changes.redirect(draft, {turn.landing, turn.last, turn.chosen}, wanted);
                return;
            }
            turn.others &= ~Grid::bit(wanted);
        }
    }

    void tryChange(Limits limits) {
        constexpr double kAimed = 0.85;
        constexpr double kAlsoDrop = 0.05;
        constexpr double kMustMeetTarget = 0.5;
        Trial<Grid>& target = *m_trials[m_random->below(m_failing)];
        reweigh(target);
        Draft changed = m_draft;
        const bool aimed = !target.turns().empty() && chance(kAimed);
        if (aimed) {
            mend(changed, target);
        } else {
            m_changes.shake(changed);
        }
        if (!cutDown(changed, limits) && chance(kAlsoDrop)) {
            m_changes.dropFact(changed);
        }
        if (changed == m_draft || !limits.allow(changed) ||
            (aimed && chance(kMustMeetTarget) && target.beats(changed, target.parting(changed), *m_referee))) {
            return;
        }
        adoptIfGoodEnough(changed);
    }

    /// What the change may cost is drawn first, so that most changes are turned down after a few trials.
    void adoptIfGoodEnough(const Draft& changed) {
        constexpr double kFactWeight = 0.2;
        constexpr double kTemperature = 0.8;
        double allowance = (kFactWeight * (m_draft.factCount() - changed.factCount())) -
                           (kTemperature * std::log(1 - m_random->unit()));
        for (int index = 0; index < m_failing; ++index) {
            allowance += m_trials[index]->weight;
        }
        for (int index = 0; index < std::ssize(m_trials); ++index) {
            const Trial<Grid>& trial = *m_trials[index];
            m_partings[index] = trial.parting(changed);
            allowance -= trial.beats(changed, m_partings[index], *m_referee) ? trial.weight : 0;
            if (allowance < 0) {
                // A trial that has turned one change down is likely to turn down the next.
                const auto place = m_trials.begin() + index;
                std::rotate(m_trials.begin() + std::min(m_failing, index), place, place + 1);
                m_referee->charge(index / 3);
                return;
            }
        }
        for (int index = 0; index < std::ssize(m_trials); ++index) {
            m_trials[index]->follow(changed, m_partings[index], *m_referee);
        }
        m_referee->charge(m_trials.size() / 2);
        m_draft = changed;
        m_draft.forgetChanges();
        putFailingFirst();
    }

    Position m_opened;
    Referee<Grid>* m_referee;
    Random* m_random;
    Changes m_changes;
    Draft m_draft;
    std::vector<std::unique_ptr<Trial<Grid>>> m_trials; ///< The first `m_failing` beat the draft.
    std::array<int, kMostTrials> m_partings{};          ///< Of each trial, for the change that is being judged.
    int m_failing = 0;
    int m_attempts = 0;
    int m_proofs = 0;
    int m_shifts = 0;
};

} // namespace parlour::connect4::plans
