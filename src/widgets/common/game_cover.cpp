#include "widgets/common/game_cover.h"

#include "models/common/seat_names.h"

#include <algorithm>

namespace parlour {

QString GameCover::levelName(const QString& key) const {
    const auto found = std::ranges::find(levels, key, &Levels::value_type::first);
    return found == levels.end() ? key : found->second;
}

QString GameCover::players(const GameHeader& header, const QString& text) const {
    const QString own = ownPlayers ? ownPlayers(header.seats, text) : QString();
    return own.isEmpty() ? SeatNames::pairing(header.seats, [this](const QString& key) { return levelName(key); })
                         : own;
}

} // namespace parlour
