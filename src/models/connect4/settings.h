#pragma once

#include "engine/connect4/coach/puzzle.h"
#include "models/common/preferences.h"

namespace parlour::connect4 {

/// As a search depth: search to the end of the game.
constexpr int kExact = 0;

constexpr Setting<int> kSearchDepth{"connect4/searchDepth", kExact, kExact, 16};
constexpr Setting<int> kPuzzleMoves{"connect4/puzzleMoves", Puzzle::kFewestMoves, Puzzle::kFewestMoves,
                                    Puzzle::kMostMoves};
constexpr Setting<int> kPuzzleStreak{"connect4/puzzleStreak", 0, 0, 1'000'000};
constexpr Setting<int> kBestPuzzleStreak{"connect4/bestPuzzleStreak", 0, 0, 1'000'000};

} // namespace parlour::connect4
