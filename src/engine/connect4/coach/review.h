#pragma once

#include "engine/common/result.h"
#include "engine/connect4/exact/solver.h"
#include "engine/connect4/line.h"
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

/// What a person would call an error even in a game that is already decided.
enum class Oversight : std::uint8_t {
    None,
    MissedWin,   ///< There was a short win: `best` says how short.
    MissedBlock, ///< The opponent's three could have been stopped.
    Gift,        ///< Needlessly played under a cell in which the opponent makes four.
    QuickLoss,   ///< In a lost game, allowed a short win that `best` would have put off for long.
};

struct MoveReview {
    RatedMove played;
    RatedMove best; ///< The move played, if none is better.
    Verdict verdict = Verdict::Best;
    bool exact = true;
    Oversight oversight = Oversight::None;
    /// For an error, see refutationOf().
    std::vector<int> refutation{};
    /// For an error, best play in place of the move, `best` first.
    std::vector<int> betterLine{};

    [[nodiscard]] bool isError() const { return verdict == Verdict::Mistake || oversight != Oversight::None; }
    bool operator==(const MoveReview&) const = default;
};

/// A review of each move of a game; the moves not yet judged are empty.
using GameReview = std::vector<std::optional<MoveReview>>;

/// The verdict alone, without oversights and lines.
[[nodiscard]] Result<MoveReview, SolveError> reviewExactly(const Position& position, int column, Solver& solver,
                                                           const SolveControl& control = {});

/// A first opinion without lines, in a few milliseconds on any board.
[[nodiscard]] Result<MoveReview, SolveError> reviewAtAGlance(const Position& position, int column,
                                                             const std::stop_token& stop = {});

/// The whole review: exact where that is within reach, otherwise an estimate.
[[nodiscard]] Result<MoveReview, SolveError> reviewMove(const Position& position, int column, Solver& solver,
                                                        const std::stop_token& stop = {});

/// One side's verdicts and oversights, without lines. On a large board it looks back only as far as the solver reaches.
[[nodiscard]] Result<GameReview, SolveError> reviewSide(const Line& line, Player player, Solver& solver,
                                                        const std::stop_token& stop = {});

/// The index of the last proved mistake, after which the result never changed again.
[[nodiscard]] std::optional<int> decidingMove(const GameReview& review);

/// How one side played, over its moves that have been judged.
struct Accuracy {
    int best = 0;
    int good = 0;
    int errors = 0;
    bool isExact = true; ///< None of the verdicts is an estimate.

    [[nodiscard]] int moves() const { return best + good + errors; }
    /// The share of moves that are no error, rounded down; nothing without a move.
    [[nodiscard]] std::optional<int> percent() const;
};

/// `starter` made the review's first move.
[[nodiscard]] Accuracy accuracyOf(const GameReview& review, Player starter, Player player);

} // namespace parlour::connect4
