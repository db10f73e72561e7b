#pragma once

#include "engine/mlstone/rules.h"

#include <stop_token>

namespace parlour::mlstone {

enum class Difficulty : std::uint8_t { Easy, Medium, Hard };
inline constexpr std::array kDifficulties{Difficulty::Easy, Difficulty::Medium, Difficulty::Hard};

/// A position without hidden cards in which the Player can win this turn, but not by aiming everything at the hero.
struct Puzzle {
    State state;
    Turn solution; ///< a shortest one; any turn that wins solves the puzzle
};

inline constexpr int kNaturalTries = 100;
/// What grades a puzzle: how many turns do not win, of so many that aim in the obvious way and in any order.
int failedTries(const State& puzzle);

/// The same seed and difficulty give the same puzzle. It may take a second or two; nothing only if it was stopped.
std::optional<Puzzle> makePuzzle(std::uint64_t seed, Difficulty difficulty, const std::stop_token& stop = {});

/// A turn that wins from here whatever the decks hold, if a search of a fraction of a second finds one. In a puzzle
/// that search is complete: nothing means that the win is gone. The game must not be over.
std::optional<Turn> winningTurn(const State& state, const std::stop_token& stop = {});

} // namespace parlour::mlstone
