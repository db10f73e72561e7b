#include "engine/connect4/plans/planner.h"

#include "engine/connect4/depth_search.h"
#include "engine/connect4/plans/plan_search.h"
#include "engine/connect4/plans/tidying.h"
#include "engine/connect4/threats.h"

#include <algorithm>
#include <cassert>
#include <limits>

namespace parlour::connect4 {
namespace {

// Work is counted in rounds: see Referee::rounds().
constexpr std::uint64_t kMostRounds = 10'000'000;
constexpr std::uint64_t kRoundsPerShift = 100'000;

/// How long to go on looking for a shorter plan: the longer the one in hand, the longer.
std::uint64_t patienceWith(int rules) {
    return kRoundsPerShift * rules * rules;
}

/// The first moves take turns, but the most promising one gets more than its share.
template <typename Workshops>
std::size_t nextWorkshop(const Workshops& searches, std::size_t shift, Random& random) {
    constexpr double kFavour = 0.6;
    if (shift < searches.size() || random.unit() >= kFavour) {
        return shift % searches.size();
    }
    return std::ranges::max_element(searches, {}, &Workshops::value_type::promise) - searches.begin();
}

template <typename Grid>
std::optional<Plan> searchOn(const Position& position, const std::vector<int>& columns, bool wins,
                             const std::stop_token& stop) {
    // A solver of its own, so that the plan does not depend on what was solved before.
    Solver solver({.threads = 1, .memoryMegabytes = 8});
    plans::Referee<Grid> referee(position.size(), wins, solver);
    Random random(1);
    std::vector<plans::PlanSearch<Grid>> searches;
    searches.reserve(columns.size());
    for (const int column : columns) {
        searches.emplace_back(position.played(column), referee, random);
    }
    std::optional<plans::Draft> best;
    int column = 0;
    std::uint64_t end = kMostRounds;
    for (std::size_t shift = 0; referee.rounds() < end && !stop.stop_requested(); ++shift) {
        const std::size_t index = nextWorkshop(searches, shift, random);
        const int mostRules = best ? best->ruleCount() - 1 : plans::Draft::kLongestOrder;
        if (searches[index].work(kRoundsPerShift, {.rules = mostRules})) {
            best = searches[index].trimmed();
            column = columns[index];
            end = std::min(kMostRounds, referee.rounds() + (patienceWith(best->ruleCount()) * columns.size()));
        }
    }
    if (!best || stop.stop_requested()) {
        return std::nullopt;
    }
    return plans::tidied(*best, position.played(column), referee, random).toPlan(position, column, wins);
}

template <typename Grid>
bool isProvedOn(const Plan& plan, const Position& opened) {
    constexpr int kTableBits = 17;
    Solver solver({.threads = 1, .memoryMegabytes = 1});
    plans::Referee<Grid> referee(opened.size(), plan.wins, solver, kTableBits);
    Random random(1);
    referee.open(opened);
    const plans::Draft draft(opened, plan);
    // A draft drops what it cannot hold, such as a cell in two pairs.
    const Plan kept = draft.toPlan(plan.start, plan.column, plan.wins);
    return std::ranges::is_permutation(kept.pairs, plan.pairs) && kept.order == plan.order &&
           referee.prove(draft, random, std::numeric_limits<std::int64_t>::max()) == plans::Proof::Holds;
}

} // namespace

bool isProved(const Plan& plan) {
    if (plan.start.winsWith(plan.column)) {
        return true;
    }
    const Position opened = plan.start.played(plan.column);
    return opened.size() == Size{} ? isProvedOn<plans::StandardGrid>(plan, opened)
                                   : isProvedOn<plans::AnyGrid>(plan, opened);
}

std::optional<Plan> searchPlan(const Position& position, const std::vector<int>& columns, bool wins,
                               const std::stop_token& stop) {
    assert(!position.isOver() && !columns.empty());
    for (const int column : columns) {
        if (position.winsWith(column)) {
            return Plan{position, column, true};
        }
    }
    return position.size() == Size{} ? searchOn<plans::StandardGrid>(position, columns, wins, stop)
                                     : searchOn<plans::AnyGrid>(position, columns, wins, stop);
}

Result<std::optional<Plan>, SolveError> findPlan(const Position& position, Solver& solver,
                                                 const SolveControl& control) {
    assert(!position.isOver());
    if (const Bitboard fours = immediateThreats(position, position.toMove()); fours != 0) {
        return searchPlan(position, columnsOf(position, fours), true);
    }
    // First the moves that win, then those that tie.
    for (const int least : {1, 0}) {
        std::vector<int> columns;
        for (const int column : centreFirst(position.width())) {
            if (!position.canPlay(column)) {
                continue;
            }
            const Result<bool, SolveError> refuted = solver.scoresAtLeast(position.played(column), 1 - least, control);
            if (!refuted) {
                return refuted.error();
            }
            if (!*refuted) {
                columns.push_back(column);
            }
        }
        if (!columns.empty()) {
            std::optional<Plan> plan = searchPlan(position, columns, least > 0, control.stop);
            if (control.stop.stop_requested()) {
                return SolveError::Cancelled;
            }
            return plan;
        }
    }
    return std::optional<Plan>();
}

} // namespace parlour::connect4
