#pragma once

#include "engine/connect4/coach/analysis.h"

#include <cstdint>
#include <vector>

namespace parlour::connect4 {

/// Why a move is good. Only what has been computed for the position is ever given.
struct Reason {
    enum class Kind : std::uint8_t {
        None,
        WinsNow,     ///< `cells` are the discs of the four.
        BlocksFour,  ///< `cells` are the opponent's discs that would have made it.
        TwoThreats,  ///< `cells` are the empty cells that would win; the opponent cannot stop both.
        OnlyDefence, ///< Every other move is proved to lose, and this one is proved not to.
        OnlyWin,     ///< Every other move is proved not to win.
        AvoidsGift,  ///< `cells` are the cells of other columns where the opponent would win on top of a disc.
    };

    Kind kind = Kind::None;
    std::vector<Cell> cells{};
};

/// The plainest reason for the best move of an analysis.
[[nodiscard]] Reason explainBestMove(const Analysis& analysis);

} // namespace parlour::connect4
