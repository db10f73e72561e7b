#include "engine/connect4/plans/plan.h"

#include "engine/connect4/plans/draft.h"
#include "engine/connect4/threats.h"

#include <algorithm>
#include <cassert>

namespace parlour::connect4 {

Position mirrorImage(const Position& position) {
    Position image(position.size(), position.toMove());
    for (const Cell cell : position.cellsOf(position.occupied())) {
        const bool isOnes = (position.discs(Player::One) & position.bit(cell)) != 0;
        image = image.withDisc(position.width() - 1 - cell.column, isOnes ? Player::One : Player::Two);
    }
    return image;
}

std::optional<Cell> Plan::partnerOf(Cell cell) const {
    for (const CellPair& pair : pairs) {
        if (pair.first == cell || pair.second == cell) {
            return pair.first == cell ? pair.second : pair.first;
        }
    }
    return std::nullopt;
}

int Plan::ruleCount() const {
    return static_cast<int>(std::ssize(pairs) - std::ranges::count_if(pairs, &CellPair::isStacked) + std::ssize(order));
}

int Plan::factCount() const {
    return plans::Draft(start.played(column), *this).factCount();
}

Plan Plan::mirrored() const {
    const auto across = [this](Cell cell) { return Cell{start.width() - 1 - cell.column, cell.row}; };
    Plan image{mirrorImage(start), start.width() - 1 - column, wins};
    for (const auto& [first, second] : pairs) {
        image.pairs.push_back(first.column == second.column ? CellPair{across(first), across(second)}
                                                            : CellPair{across(second), across(first)});
    }
    std::ranges::sort(image.pairs, {},
                      [](const CellPair& pair) { return std::pair(pair.first.column, pair.first.row); });
    std::ranges::transform(order, std::back_inserter(image.order), across);
    return image;
}

bool PlanStep::allows(int column) const {
    return std::ranges::find(columns, column) != columns.end();
}

PlanStep nextStep(const Plan& plan, const Position& position, int lastColumn) {
    assert(position.toMove() == plan.owner() && !position.isOver());
    if (position == plan.start) {
        return {PlanStep::Rule::Begin, {plan.column}};
    }
    if (const Bitboard wins = immediateThreats(position, plan.owner()); wins != 0) {
        return {PlanStep::Rule::Win, columnsOf(position, wins)};
    }
    if (const Bitboard blocks = immediateThreats(position, opponent(plan.owner())); blocks != 0) {
        return {PlanStep::Rule::Block, columnsOf(position, blocks)};
    }
    const auto inReach = [&](Cell cell) { return position.landingCell(cell.column) == cell; };
    const std::optional<Cell> partner = plan.partnerOf({lastColumn, position.columnHeight(lastColumn) - 1});
    if (partner && inReach(*partner)) {
        return {PlanStep::Rule::Answer, {partner->column}};
    }
    if (const auto cell = std::ranges::find_if(plan.order, inReach); cell != plan.order.end()) {
        return {PlanStep::Rule::Order, {cell->column}};
    }
    return {PlanStep::Rule::Any, position.legalMoves()};
}

} // namespace parlour::connect4
