#include "tools/repertoire/plan_hunter.h"

#include <bit>
#include <deque>

namespace parlour::connect4::tools {
namespace {

constexpr int kProofTableBits = 19;
/// A plan is found sooner with room to spare, and most then lose that much by trimming.
constexpr int kMostFactsAtFirst = 16;
constexpr std::uint64_t kShift = 60'000;

Plan planOf(const Branch& branch, const plans::Draft& draft) {
    const std::string before = branch.moves.substr(0, branch.moves.size() - 1);
    return draft.toPlan(positionAfter(before).value(), branch.moves.back() - '1', true);
}

} // namespace

PlanHunter::PlanHunter(GameGraph& graph, Solver& solver)
    : m_graph(&graph), m_referee(Size{}, true, solver, kProofTableBits), m_random(graph.planned().size()) {
    for (const Branch* branch : graph.planned()) {
        remember(*branch, branch->plan.value(), true);
    }
}

void PlanHunter::remember(const Branch& branch, const Plan& plan, bool isProved) {
    const auto [place, isNew] = m_places.try_emplace(&branch, m_plans.size());
    if (isNew) {
        m_plans.emplace_back();
        for (const Position& side : {branch.position, mirrorImage(branch.position)}) {
            m_examples.push_back({static_cast<std::uint64_t>(side.discs(Player::One)),
                                  static_cast<std::uint64_t>(side.discs(Player::Two))});
        }
    }
    m_plans[place->second] = plan;
    m_examples[2 * place->second].isProved = m_examples[(2 * place->second) + 1].isProved = isProved;
}

int PlanHunter::distance(const Position& position, std::size_t example) const {
    // A plan rests on Red's discs more than on Yellow's.
    const Example& other = m_examples[example];
    return (3 * std::popcount(other.red ^ static_cast<std::uint64_t>(position.discs(Player::One)))) +
           (2 * std::popcount(other.yellow ^ static_cast<std::uint64_t>(position.discs(Player::Two)))) +
           (other.isProved ? 0 : 3);
}

std::vector<plans::Draft> PlanHunter::draftsFor(const Position& position) {
    constexpr std::size_t kDrafts = 16;
    constexpr int kFarthest = 24;
    constexpr int kNoise = 5;
    std::vector<std::pair<int, std::size_t>> near;
    for (std::size_t example = 0; example < m_examples.size(); ++example) {
        if (const int far = distance(position, example); far <= kFarthest) {
            near.emplace_back(far + m_random.below(kNoise), example);
        }
    }
    const auto end = near.begin() + static_cast<std::ptrdiff_t>(std::min(kDrafts, near.size()));
    std::ranges::partial_sort(near, end);
    std::vector<plans::Draft> drafts;
    for (auto entry = near.begin(); entry != end; ++entry) {
        const Plan& plan = m_plans[entry->second / 2];
        drafts.emplace_back(position, entry->second % 2 == 0 ? plan : plan.mirrored());
    }
    return drafts;
}

bool PlanHunter::work(Branch& branch, Search& search, std::uint64_t rounds, plans::Limits& limits) {
    if (!search.work(rounds, limits)) {
        return false;
    }
    const Plan plan = planOf(branch, search.trimmed());
    if (plan.factCount() <= kMostFacts) {
        m_graph->keepPlan(branch, plan);
    }
    remember(branch, plan, true);
    limits.facts = std::min(plan.factCount() - 1, kMostFacts);
    return true;
}

void PlanHunter::hunt(RedTurn& turn, const std::vector<Branch*>& branches, std::uint64_t effort) {
    // A search starts afresh, so a little more is not worth it.
    if (2 * effort < 3 * turn.effort || effort == 0) {
        return;
    }
    plans::Limits limits{.facts = kMostFactsAtFirst};
    for (const Branch* branch : m_graph->branchesOf(turn)) {
        limits.facts = branch->plan ? std::min(limits.facts, branch->plan->factCount() - 1) : limits.facts;
    }
    const auto hasPlan = [&] { return limits.facts < kMostFacts; };
    const bool isShortening = hasPlan();
    const auto goesOn = [&] { return limits.facts > 0 && (isShortening || !hasPlan()); };
    // A plan that is only too long is worth more work.
    const auto hasTime = [&, start = m_referee.rounds()] {
        return m_referee.rounds() - start < (limits.facts == kMostFacts ? 3 : 1) * (effort - turn.effort);
    };
    std::deque<std::pair<Branch*, Search>> searches;
    for (Branch* branch : branches) {
        if (goesOn()) {
            Search& search = searches.emplace_back(branch, Search(branch->position, m_referee, m_random)).second;
            search.consider(draftsFor(branch->position), limits);
            work(*branch, search, kShift / 2, limits);
        }
    }
    while (goesOn() && hasTime()) {
        // The easier a move, the more shifts it gets.
        const int count = static_cast<int>(searches.size());
        auto& [branch, search] = searches[std::min(m_random.below(count), m_random.below(count))];
        constexpr int kShiftsPerFreshLook = 12;
        if (m_random.below(kShiftsPerFreshLook) == 0) {
            search.consider(draftsFor(branch->position), limits);
        }
        work(*branch, search, kShift, limits);
    }
    for (const auto& [branch, search] : searches) {
        if (limits.facts == kMostFactsAtFirst) {
            remember(*branch, planOf(*branch, search.draft()), false);
        }
    }
    // The effort for a first plan does not count against shortening it.
    m_graph->keepEffort(turn, isShortening || !hasPlan() ? effort : 1);
}

} // namespace parlour::connect4::tools
