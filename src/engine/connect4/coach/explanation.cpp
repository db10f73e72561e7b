#include "engine/connect4/coach/explanation.h"

#include "engine/connect4/coach/best_play.h"
#include "engine/connect4/coach/exact_reach.h"
#include "engine/connect4/depth_search.h"
#include "engine/connect4/plans/planner.h"
#include "engine/connect4/repertoire/purpose.h"
#include "engine/connect4/repertoire/repertoire.h"

#include <algorithm>
#include <array>

namespace parlour::connect4 {
namespace {

using Why = Explanation::Kind;

/// The cells with which the player who has just moved wins next, if they cannot all be stopped.
Bitboard winningPair(const Position& after) {
    if (immediateThreats(after, after.toMove()) != 0) {
        return 0;
    }
    const Player mover = opponent(after.toMove());
    const Bitboard direct = immediateThreats(after, mover);
    if (cellCount(direct) >= 2) {
        return direct;
    }
    const Bitboard onTopOfTheBlock = after.threats(mover) & (direct << 1U);
    return onTopOfTheBlock != 0 ? direct | onTopOfTheBlock : 0;
}

/// Those of `discs` that are on the board and would make four with a disc in `cell`.
std::vector<Cell> discsBehind(const Position& position, Bitboard discs, Cell cell) {
    const Bitboard all = discs | position.bit(cell);
    Bitboard found = 0;
    for (const int step : position.directions()) {
        const Bitboard pairs = all & (all >> step);
        const Bitboard starts = pairs & (pairs >> (2 * step));
        const Bitboard firstTwo = starts | (starts << step);
        found |= firstTwo | (firstTwo << (2 * step));
    }
    return position.cellsOf(found & position.occupied());
}

/// The lowest of a player's odd or even threats on their own rows that `has` holds and `lacks` does not.
std::optional<Threat> strongThreatOnlyIn(const Position& has, const Position& lacks, Player owner) {
    const std::vector<Threat> others = threatsOf(lacks);
    std::optional<Threat> lowest;
    for (const Threat& threat : threatsOf(has)) {
        const bool waits = threat.kind == Threat::Kind::Odd || threat.kind == Threat::Kind::Even;
        const bool inBoth = std::ranges::any_of(others, [&](const Threat& other) {
            return other.owner == owner && other.cell == threat.cell && other.kind != Threat::Kind::Useless;
        });
        if (threat.owner == owner && waits && threat.onOwnRow && !inBoth &&
            (!lowest || threat.cell.row < lowest->cell.row)) {
            lowest = threat;
        }
    }
    return lowest;
}

Explanation tacticsOf(const Position& position, int column) {
    const Player mover = position.toMove();
    const Position after = position.played(column);
    const Cell landing = position.landingCell(column);
    if (after.hasFour(mover)) {
        return {Why::WinsNow, discsBehind(position, position.discs(mover), landing)};
    }
    if (const Bitboard threats = winningPair(after); threats != 0) {
        return {Why::TwoThreats, after.cellsOf(threats)};
    }
    if ((position.threats(opponent(mover)) & position.bit(landing)) != 0) {
        return {Why::BlocksFour, discsBehind(position, position.discs(opponent(mover)), landing)};
    }
    if (std::vector<int> line = forcingLine(position, column); !line.empty()) {
        return {.kind = Why::Forces, .line = std::move(line)};
    }
    if (std::vector<int> line = forcingLine(position.withTurn(opponent(mover)));
        !line.empty() && !after.isOver() && forcingLine(after).empty()) {
        return {.kind = Why::StopsForcing, .line = std::move(line)};
    }
    return {};
}

Explanation threatsMovedBy(const Position& position, int column) {
    const Player mover = position.toMove();
    const Player other = opponent(mover);
    const Position after = position.played(column);
    if (const std::optional<Threat> made = strongThreatOnlyIn(after, position, mover)) {
        return {.kind = Why::MakesThreat, .cells = discsBehind(after, after.discs(mover), made->cell), .threat = made};
    }
    // The turn is the one after the move, so that the rows are still the same player's.
    const Position taken = position.withDisc(column, other).withTurn(other);
    if (const std::optional<Threat> spoilt = strongThreatOnlyIn(taken, after, other)) {
        return {.kind = Why::SpoilsThreat,
                .cells = discsBehind(position, taken.discs(other), spoilt->cell),
                .threat = spoilt};
    }
    return {};
}

bool isTheOnlyMove(const Analysis& analysis) {
    const RatedMove best = analysis.best();
    return analysis.moves.size() > 1 && analysis.isExact() && best.worth.kind != Worth::Kind::Loss &&
           std::ranges::count(analysis.moves, best.worth.kind, [](const RatedMove& move) { return move.worth.kind; }) ==
               1;
}

/// Of the moves that are proved worse than the best, the one that looks best to a glance. Where some have a worse
/// result, only those count.
std::optional<RatedMove> likeliestAlternative(const Analysis& analysis, const Analysis& glance) {
    const Worth best = analysis.best().worth;
    const auto appeal = [&](const RatedMove& move) {
        return std::pair(move.worth.kind != best.kind, glance.worthOf(move.column)->rank());
    };
    std::optional<RatedMove> tempting;
    for (const RatedMove& move : analysis.moves) {
        if (move.worth.isProved() && move.worth.rank() < best.rank() &&
            (!tempting || appeal(move) > appeal(*tempting))) {
            tempting = move;
        }
    }
    return tempting;
}

Explanation explainColumn(const Analysis& analysis, int column) {
    Explanation explanation = tacticsOf(analysis.position, column);
    if (explanation.kind == Why::None) {
        explanation = threatsMovedBy(analysis.position, column);
    }
    explanation.isOnlyMove = isTheOnlyMove(analysis);
    explanation.move = {column, analysis.worthOf(column).value_or(Worth{})};
    return explanation;
}

/// The move of the repertoire, or else of a plan, or else the best. The analysis is exact, and the position not lost.
Explanation explainByPlans(const Analysis& analysis, Solver& solver, const std::stop_token& stop) {
    // A review would call it an oversight to pass by a win as near as this.
    constexpr int kNearWin = 3;
    const Position& position = analysis.position;
    const RatedMove best = analysis.best();
    const bool isNear = best.worth.kind == Worth::Kind::Win && best.worth.moves <= kNearWin;
    const std::optional<RepertoireMove> known = isNear ? std::nullopt : builtInRepertoire().find(position);
    std::optional<Plan> plan;
    if (isNear) {
        plan = searchPlan(position, {best.column}, true, stop);
    } else if (const auto found = planToShow(position, solver, stop)) {
        plan = *found;
    }
    const int planned = plan ? plan->column : best.column;
    Explanation explanation = explainColumn(analysis, known ? known->column : planned);
    explanation.isInRepertoire = known.has_value();
    explanation.plan = plan;
    if (explanation.kind != Why::None) {
        return explanation;
    }
    if (plan && plan->column == explanation.move.column) {
        explanation.kind = Why::FollowsPlan;
        explanation.aim = aimOf(*plan);
    } else if (const std::optional<Purpose> purpose = known ? purposeOf(builtInRepertoire(), position) : std::nullopt) {
        explanation.kind = Why::LeadsTo;
        explanation.aim = Aim{position.toMove(), purpose->four, purpose->cell, purpose->onOwnRow};
    }
    return explanation;
}

void addAlternative(Explanation& explanation, const Analysis& analysis, Solver& solver, const std::stop_token& stop) {
    constexpr int kGlanceDepth = 2;
    const Analysis glance{analysis.position, DepthSearch().rateMoves(analysis.position, kGlanceDepth).value()};
    if (const std::optional<RatedMove> alternative = likeliestAlternative(analysis, glance)) {
        explanation.kind = Why::AvoidsWorse;
        explanation.alternative = alternative;
        explanation.tempts =
            glance.worthOf(alternative->column)->rank() >= glance.worthOf(explanation.move.column)->rank();
        explanation.line = lineAfter(analysis.position, alternative->column, solver, stop);
    }
}

} // namespace

Explanation explainAtAGlance(const Analysis& analysis) {
    return explainColumn(analysis, analysis.best().column);
}

Result<std::optional<Plan>, SolveError> planToShow(const Position& position, Solver& solver,
                                                   const std::stop_token& stop) {
    if (const std::optional<RepertoireMove> known = builtInRepertoire().find(position); known && known->plan) {
        return known->plan;
    }
    return findPlan(position, solver, {stop, exactNodeLimit(position)});
}

Explanation explain(const Analysis& analysis, Solver& solver, const std::stop_token& stop) {
    constexpr int kOpeningDiscs = 16;
    Explanation explanation = explainAtAGlance(analysis);
    const bool isPlain = std::ranges::count(std::array{Why::WinsNow, Why::BlocksFour, Why::TwoThreats, Why::Forces},
                                            explanation.kind) > 0;
    if (!isPlain && analysis.isExact() && explanation.move.worth.kind != Worth::Kind::Loss) {
        explanation = explainByPlans(analysis, solver, stop);
    }
    if (explanation.kind != Why::None || explanation.move.column != analysis.best().column) {
        return explanation;
    }
    if (analysis.isExact() && analysis.position.discCount() < kOpeningDiscs) {
        explanation.aim = aimOfBestPlay(analysis, stop);
    }
    if (explanation.aim) {
        explanation.kind = Why::LeadsTo;
    } else {
        addAlternative(explanation, analysis, solver, stop);
    }
    return explanation;
}

} // namespace parlour::connect4
