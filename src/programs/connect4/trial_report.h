#pragma once

#include "programs/connect4/trial.h"

#include <array>
#include <vector>

namespace parlour::connect4 {

/// What is known of a program so far, from games or from positions.
struct TrialReport {
    struct Stage {
        int right = 0;
        int asked = 0;
    };

    std::array<int, 3> games{}; ///< By `Fate`.
    int forfeits = 0;           ///< The lost games in which the program gave no legal move.
    /// The first, middle and last third of the board's cells. A lost position has no result to keep, and is left out.
    std::array<Stage, 3> stages{};
    std::vector<GradedAnswer> wrong{};
    Pace pace{};

    int count(Fate fate) const { return games.at(static_cast<std::size_t>(fate)); }
    int gameCount() const { return games[0] + games[1] + games[2]; }
    /// From 0 to 1, with a tie as half a win. There must be a game.
    double score() const;
    /// The range in which the true score lies, at 95% confidence.
    std::pair<double, double> scoreRange() const;

    void add(Fate fate) { ++games.at(static_cast<std::size_t>(fate)); }
    void add(const GradedAnswer& answer);
};

} // namespace parlour::connect4
