#pragma once

#include "engine/connect4/position.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace parlour::connect4 {

/// The board seen in a mirror.
[[nodiscard]] Position mirrorImage(const Position& position);

/// Two empty cells: when the opponent takes one, the plan takes the other.
struct CellPair {
    Cell first{}; ///< The left one, or else the lower one.
    Cell second{};

    /// One directly above the other: "answer on top".
    [[nodiscard]] bool isStacked() const { return first.column == second.column && first.row + 1 == second.row; }
    bool operator==(const CellPair&) const = default;
};

/// A way to win, or to hold a tie, that needs no looking ahead. PlanStep::Rule says how it is followed.
struct Plan {
    Position start{};              ///< The plan is for the player to move here.
    int column = 0;                ///< To play now.
    bool wins = false;             ///< Otherwise it holds a tie.
    std::vector<CellPair> pairs{}; ///< No cell is in two.
    std::vector<Cell> order{};

    [[nodiscard]] Player owner() const { return start.toMove(); }
    [[nodiscard]] std::optional<Cell> partnerOf(Cell cell) const;
    /// What a person must remember: the pairs that are not stacked, and the cells of the order.
    [[nodiscard]] int ruleCount() const;

    /// All that there is to remember: the column, the rules, and each column in which the plan does not simply answer
    /// on the top row and on every second row below it.
    [[nodiscard]] int factCount() const;
    /// The same plan for the mirror image of its start.
    [[nodiscard]] Plan mirrored() const;

    bool operator==(const Plan&) const = default;
};

/// What a plan says to do now.
struct PlanStep {
    /// The first that applies.
    enum class Rule : std::uint8_t {
        Begin,  ///< The plan's own column.
        Win,    ///< Make four.
        Block,  ///< Stop a four.
        Answer, ///< Take the partner of the opponent's last disc.
        Order,  ///< Take the first cell of the order that is within reach.
        Any,
    };

    Rule rule = Rule::Any;
    std::vector<int> columns{}; ///< Each of them follows the plan; never empty.

    [[nodiscard]] bool allows(int column) const;
};

/// The plan's owner is to move, and the game is not over. `lastColumn` is the opponent's last move, and is not looked
/// at in the plan's start.
[[nodiscard]] PlanStep nextStep(const Plan& plan, const Position& position, int lastColumn);

} // namespace parlour::connect4
