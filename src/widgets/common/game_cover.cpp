#include "widgets/common/game_cover.h"

#include "models/common/seat_names.h"

#include <algorithm>

namespace parlour {

QString GameCover::levelName(const QString& key) const {
    const auto found = std::ranges::find(levels, key, &Levels::value_type::first);
    return found == levels.end() ? key : found->second;
}

QString GameCover::players(const GameHeader& header, const QString& text) const {
    // Teams share the first seat, and play each other.
    return resultOfSeries && !resultOfSeries(text).isEmpty()
               ? header.seats[0].name
               : SeatNames::pairing(header.seats, [this](const QString& key) { return levelName(key); });
}

} // namespace parlour
