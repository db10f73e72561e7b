#pragma once

#include "engine/connect4/coach/analysis.h"
#include "engine/connect4/plans/plan.h"

namespace parlour::connect4 {

/// What a plan, or the plans that a move leads to, play for.
struct Aim {
    Player owner = Player::One;
    std::vector<Cell> four{}; ///< The one that their games usually end with. Empty for a tie.
    Cell cell{};              ///< The cell of it that comes last.
    bool onOwnRow = false;    ///< See ownRows().
};

/// Nothing for a tie that does not rest on one kind of row.
[[nodiscard]] std::optional<Aim> aimOf(const Plan& plan);

/// That of a plan further along the best line: the winner's, or in a tie the mover's. The analysis must be exact.
[[nodiscard]] std::optional<Aim> aimOfBestPlay(const Analysis& analysis, const std::stop_token& stop = {});

} // namespace parlour::connect4
