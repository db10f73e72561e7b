#pragma once

#include "engine/connect4/line.h"
#include "engine/connect4/players.h"

#include <optional>
#include <vector>

namespace parlour::connect4 {

/// Everything that a board file can hold.
struct SavedGame {
    Line line{};               ///< Ends in the position shown.
    std::vector<int> undone{}; ///< The moves that Redo would play next.
    std::optional<Players> players{};

    bool operator==(const SavedGame&) const = default;
};

} // namespace parlour::connect4
