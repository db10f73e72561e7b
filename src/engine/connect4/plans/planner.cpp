#include "engine/connect4/plans/planner.h"

#include "engine/connect4/depth_search.h"
#include "engine/connect4/plans/plan_search.h"
#include "engine/connect4/plans/tidying.h"
#include "engine/connect4/threats.h"

#include <algorithm>
#include <cassert>

namespace parlour::connect4 {
namespace {

// Work is counted in rounds: see Referee::rounds().
constexpr std::uint64_t kMostRounds = 8'000'000;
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
    plans::Referee<Grid> referee(position.size(), wins);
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
        if (const std::optional<plans::Draft> draft = searches[index].work(kRoundsPerShift, mostRules)) {
            best = draft;
            column = columns[index];
            end = std::min(kMostRounds, referee.rounds() + (patienceWith(draft->ruleCount()) * columns.size()));
        }
    }
    if (!best || stop.stop_requested()) {
        return std::nullopt;
    }
    return plans::tidied(*best, position.played(column), referee, random).toPlan(position, column, wins);
}

} // namespace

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
