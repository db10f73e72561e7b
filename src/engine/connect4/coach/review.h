#pragma once

#include "engine/common/result.h"
#include "engine/connect4/exact/solver.h"
#include "engine/connect4/worth.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace parlour::connect4 {

enum class Verdict : std::uint8_t {
    Best,
    Good,    ///< Keeps the result (win, tie or loss), but not the score.
    Mistake, ///< Makes the result worse.
};

struct MoveReview {
    RatedMove played;
    RatedMove best; ///< The move played, if none is better.
    Verdict verdict = Verdict::Best;
    bool exact = true;

    bool operator==(const MoveReview&) const = default;
};

/// A review of each move of a game; the moves not yet judged are empty.
using GameReview = std::vector<std::optional<MoveReview>>;

[[nodiscard]] Result<MoveReview, SolveError> reviewExactly(const Position& position, int column, Solver& solver,
                                                           const SolveControl& control = {});

/// Exact where that is within reach, otherwise an estimate.
[[nodiscard]] Result<MoveReview, SolveError> reviewMove(const Position& position, int column, Solver& solver,
                                                        const std::stop_token& stop = {});

/// The index of the last proved mistake, after which the result never changed again.
[[nodiscard]] std::optional<int> decidingMove(const GameReview& review);

} // namespace parlour::connect4
