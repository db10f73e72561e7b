#pragma once

#include "engine/connect4/exact/solver.h"

#include <optional>
#include <vector>

// Best play as a person expects to see it. The game must not be over.
namespace parlour::connect4 {

/// The column that stops a four, if the player to move has to play one. No move is better, even when it loses as soon.
[[nodiscard]] std::optional<int> forcedBlock(const Position& position);

/// The solver's best move, but a block where there is one to make.
[[nodiscard]] Result<SolvedMove, SolveError> stubbornMove(const Position& position, Solver& solver,
                                                          const SolveControl& control);

/// `column`, then best play by both sides: to the end if that is near, else a few moves, or as many as are solved at a
/// glance. The answer to `column` is given all the time that it needs.
[[nodiscard]] std::vector<int> lineAfter(const Position& position, int column, Solver& solver,
                                         const std::stop_token& stop);

/// Best play after `column`, if that ends in a four soon. Otherwise only the reply: a mere beginning shows nothing.
[[nodiscard]] std::vector<int> refutationOf(const Position& position, int column, Solver& solver,
                                            const std::stop_token& stop);

/// A shortest win, of the player to move, in which every reply is a block or loses at once. It begins with `column`, if
/// that is given, and ends with the four. Empty if there is none of up to six moves.
[[nodiscard]] std::vector<int> forcingLine(const Position& position, std::optional<int> column = {});

} // namespace parlour::connect4
