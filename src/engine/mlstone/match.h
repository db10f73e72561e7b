#pragma once

#include "engine/mlstone/opponent.h"

#include <functional>

namespace parlour::mlstone {

struct Tally {
    int wins = 0;
    int ties = 0;
    int losses = 0;

    int games() const { return wins + ties + losses; }
    bool operator==(const Tally&) const = default;
};

/// Gives the start of a game; it may deal anew from the seed.
using Dealer = std::function<State(std::uint64_t seed)>;
/// Hears of the tally after each game.
using MatchProgress = std::function<void(const Tally&)>;

/// Lets the computer play both sides to the end. A game in which both only pass is a tie.
Outcome playOut(State state, PerSide<Level> levels, std::uint64_t seed, const std::stop_token& stop = {});

/// The results of `first` against `second`. Each deal is played twice, with `first` as the Player and then as the AI.
Tally playMatch(const Dealer& dealer, Level first, Level second, int games, std::uint64_t seed,
                const MatchProgress& progress = {});

/// The Player's results when `level` plays both sides.
Tally measureBalance(const Dealer& dealer, Level level, int games, std::uint64_t seed,
                     const MatchProgress& progress = {}, const std::stop_token& stop = {});

} // namespace parlour::mlstone
