#pragma once

#include "engine/mlstone/search/rating.h"
#include "engine/mlstone/tactics/sketch.h"

// How well the side to move stands if it ends its turn now, without looking ahead.

namespace parlour::mlstone {

/// What a search of a turn aims at.
enum class Aim : std::uint8_t {
    Advantage, ///< the logarithm of the odds of winning, as fitted to the computer's games against itself
    Table,     ///< adds up health and the numbers on the table
    Kill,      ///< the enemy hero's health, and what stands in its way
    Survive,   ///< the own hero's health and guards, less the enemy's attack
};

/// The advantage of e to 1.
inline constexpr Rating kLogOdds = 10'000;
/// One point of attack or health, for every aim; for Advantage, roughly.
inline constexpr Rating kPoint = 1000;

Rating rate(const Sketch& sketch, Aim aim);
/// The most of `energy` that some cards and a power can use up together.
int spendable(const std::vector<Sketch::Card>& hand, const Sketch::Rule* power, int energy, int blankCost = kMaxNumber);

// For fitting. Each feature counts something that is good for a side.
inline constexpr int kFeatureCount = 37;
using Features = std::array<std::int64_t, kFeatureCount>;
Features featuresOf(const Sketch& sketch, Side side);

struct Weights {
    int tempo = 0;
    std::array<int, kFeatureCount> own = {};
    std::array<int, kFeatureCount> enemy = {}; ///< subtracted
};

extern const Weights kWithDecks;
extern const Weights kWithOpenHands;

} // namespace parlour::mlstone
