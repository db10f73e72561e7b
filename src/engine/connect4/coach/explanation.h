#pragma once

#include "engine/connect4/coach/aim.h"
#include "engine/connect4/threats.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace parlour::connect4 {

/// The move to advise, and what it does. Only what has been computed for the position is ever given.
struct Explanation {
    enum class Kind : std::uint8_t {
        None,
        WinsNow,     ///< `cells` are the other discs of the four.
        BlocksFour,  ///< `cells` are the opponent's discs that would have made it.
        TwoThreats,  ///< `cells` are the empty cells that would win; the opponent cannot stop both.
        Forces,      ///< `line` starts with the move and ends in a four; each reply in it is a forced block.
        MakesThreat, ///< `threat` is new, odd or even, and on one of the mover's rows. `cells` are its three discs.
        /// The opponent would have made `threat` by playing here, or the move makes it useless. It is odd or even, and
        /// on one of the opponent's rows. `cells` are the discs that it has.
        SpoilsThreat,
        StopsForcing, ///< If it were the opponent's turn, `line` would win by forced blocks; after the move none does.
        FollowsPlan,  ///< `plan` begins with the move.
        LeadsTo,      ///< Plans with this `aim`: the mover's, or in a lost position the opponent's.
        /// `alternative` is the most natural of the moves that are proved worse. `line` starts with it and goes on with
        /// best play, to the end if that is near.
        AvoidsWorse,
    };

    Kind kind = Kind::None;
    std::vector<Cell> cells{};
    std::vector<int> line{};
    std::optional<Threat> threat{};
    std::optional<Plan> plan{}; ///< With any kind. It begins with the move, unless the repertoire has another.
    std::optional<Aim> aim{};
    std::optional<RatedMove> alternative{};
    /// Every other move is proved to have a worse result: this is the only win, or the only move that does not lose.
    bool isOnlyMove = false;
    bool tempts = false; ///< At a glance, `alternative` looks at least as good as the move.
    bool isInRepertoire = false;
    /// It has the position's result. For the sake of a plan or the repertoire it may be slower than the best.
    RatedMove move{};
};

/// The reasons that can be read off the board, at once: every kind before FollowsPlan.
[[nodiscard]] Explanation explainAtAGlance(const Analysis& analysis);

/// The plan that the coach shows and speaks of: the repertoire's, or else findPlan()'s.
[[nodiscard]] Result<std::optional<Plan>, SolveError> planToShow(const Position& position, Solver& solver,
                                                                 const std::stop_token& stop = {});

/// The plainest reason of any kind. It may search for a second.
[[nodiscard]] Explanation explain(const Analysis& analysis, Solver& solver, const std::stop_token& stop = {});

} // namespace parlour::connect4
