#pragma once

#include "engine/connect4/repertoire/repertoire.h"

namespace parlour::connect4 {

/// What a move of the repertoire is for.
struct Purpose {
    std::vector<Cell> four{}; ///< One that many games end with, if possible through the move's own cell.
    Cell cell{};              ///< The cell of it that is most often the last.
    bool onOwnRow = false;    ///< That cell is on one of Red's rows, the odd ones.
    double share = 0;         ///< Of the games that were played to find it, the long ones counting most.
};

/// Found by playing the repertoire and its plans against random replies that do not lose at once, which takes some
/// milliseconds and always gives the same. Nothing if the position is not listed.
[[nodiscard]] std::optional<Purpose> purposeOf(const Repertoire& repertoire, const Position& position);

} // namespace parlour::connect4
