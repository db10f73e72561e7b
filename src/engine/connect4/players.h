#pragma once

#include "engine/connect4/position.h"

#include <array>
#include <cstdint>
#include <optional>

namespace parlour::connect4 {

enum class Level : std::uint8_t { Beginner, Easy, Medium, Hard, Expert, Perfect };

inline constexpr std::array kLevels{Level::Beginner, Level::Easy,   Level::Medium,
                                    Level::Hard,     Level::Expert, Level::Perfect};

/// The computer's level, or nothing for a person.
using Seat = std::optional<Level>;

/// Who plays each side.
struct Players {
    Seat one{};
    Seat two{};

    [[nodiscard]] Seat of(Player player) const { return player == Player::One ? one : two; }
    [[nodiscard]] bool isPerson(Player player) const { return !of(player).has_value(); }
    [[nodiscard]] bool includePerson() const { return !one || !two; }

    bool operator==(const Players&) const = default;
};

} // namespace parlour::connect4
