#include "formats/connect4/saved_game.h"

#include <algorithm>

namespace parlour::connect4 {

bool SavedGame::namesPlayers() const {
    return std::ranges::any_of(fields,
                               [](const Field& field) { return field.first == u"first" || field.first == u"second"; });
}

QString levelKey(Level level) {
    constexpr std::array kKeys{"beginner", "easy", "medium", "hard", "expert", "perfect"};
    return kKeys.at(static_cast<std::size_t>(level));
}

std::optional<Level> levelNamed(const QString& key) {
    const auto* const level = std::ranges::find(kLevels, key, levelKey);
    return level == kLevels.end() ? std::nullopt : std::optional(*level);
}

} // namespace parlour::connect4
