#pragma once

#include "engine/connect4/line.h"
#include "engine/connect4/plans/plan.h"
#include "engine/connect4/worth.h"

#include <QString>

#include <optional>
#include <utility>
#include <vector>

namespace parlour::connect4 {

/// Where the last move of the line landed.
inline std::optional<Cell> lastCellOf(const Line& line) {
    if (line.moves.empty()) {
        return std::nullopt;
    }
    return Cell{line.moves.back(), line.end().columnHeight(line.moves.back()) - 1};
}

/// What is drawn on the board besides its discs.
struct Marks {
    struct Disc {
        Cell cell;
        Player player;
    };

    /// An empty cell that would complete a four. Both sides may have one in the same cell.
    struct Threat {
        Cell cell;
        Player player;
        QString word{}; ///< Such as "odd"; otherwise an exclamation mark is drawn.
        bool counts = true;
    };

    /// Up to three short lines of text in an empty cell.
    struct Note {
        Cell cell;
        QString text;
    };

    std::optional<int> column{}; ///< An arrow on the advised column.
    std::vector<Cell> rings{};   ///< Discs or empty cells that the words speak of.
    std::vector<Threat> threats{};
    std::vector<Disc> line{};        ///< Numbered discs that have not been played.
    std::vector<RatedMove> worths{}; ///< Badges above the columns.
    std::vector<int> rows{};         ///< Rows to light up.
    std::vector<Note> notes{};
    std::vector<std::pair<Cell, Cell>> pairs{}; ///< Of a plan.
    std::vector<Cell> order{};                  ///< Of a plan.
    std::vector<Cell> four{};                   ///< A four to play for, lit on the frame.
    bool names = false;                         ///< Shows the columns' letters and the rows' numbers.

    void showPlan(const Plan& plan) {
        pairs.clear();
        for (const CellPair& pair : plan.pairs) {
            pairs.emplace_back(pair.first, pair.second);
        }
        order = plan.order;
        names = true;
    }

    /// Sets `line` to these legal moves.
    void showLine(Position from, const std::vector<int>& moves) {
        line.clear();
        for (const int move : moves) {
            line.push_back({from.landingCell(move), from.toMove()});
            from = from.played(move);
        }
    }
};

} // namespace parlour::connect4
