#include "engine/connect4/coach/aim.h"

#include "engine/connect4/line.h"
#include "engine/connect4/plans/planner.h"
#include "engine/connect4/plans/sparring.h"
#include "engine/connect4/threats.h"

#include <algorithm>

namespace parlour::connect4 {

std::optional<Aim> aimOf(const Plan& plan) {
    const PlanOutline outline = outlineOf(plan);
    if (outline.four.empty()) {
        const bool restsOnRows = !plan.wins && outline.takesEvenRows;
        return restsOnRows ? std::optional(Aim{plan.owner()}) : std::nullopt;
    }
    const Position& start = plan.start;
    const Cell farthest =
        std::ranges::max(outline.four, {}, [&](Cell cell) { return cell.row - start.columnHeight(cell.column); });
    return Aim{plan.owner(), outline.four, farthest, (ownRows(start, plan.owner()) & start.bit(farthest)) != 0};
}

std::optional<Aim> aimOfBestPlay(const Analysis& analysis, const std::stop_token& stop) {
    constexpr int kPlannableDiscs = 16;
    constexpr int kMostSearches = 3;
    const Worth::Kind result = analysis.best().worth.kind;
    const std::vector<int>& moves = analysis.bestLine;
    const std::vector<Position> positions = Line{analysis.position, moves}.positions();
    int searches = 0;
    for (std::size_t index = result == Worth::Kind::Loss ? 1 : 2; index < moves.size() && searches < kMostSearches;
         index += 2) {
        if (positions[index].discCount() < kPlannableDiscs && index + 1 < moves.size()) {
            continue;
        }
        ++searches;
        const std::optional<Plan> plan = searchPlan(positions[index], {moves[index]}, result != Worth::Kind::Tie, stop);
        if (std::optional<Aim> aim = plan ? aimOf(*plan) : std::nullopt) {
            return aim;
        }
    }
    return std::nullopt;
}

} // namespace parlour::connect4
