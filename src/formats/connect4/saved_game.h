#pragma once

#include "engine/connect4/line.h"
#include "engine/connect4/players.h"
#include "formats/common/fields.h"

#include <optional>
#include <vector>

namespace parlour::connect4 {

/// Everything that a board file can hold.
struct SavedGame {
    Line line{};               ///< Ends in the position shown.
    std::vector<int> undone{}; ///< The moves that Redo would play next.
    Fields fields{};           ///< The header, the other lines and the notes.

    bool namesPlayers() const;
    bool operator==(const SavedGame&) const = default;
};

/// The level in English lower case: its name in files and statistics.
QString levelKey(Level level);
std::optional<Level> levelNamed(const QString& key);

} // namespace parlour::connect4
