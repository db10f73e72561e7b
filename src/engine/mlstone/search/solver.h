#pragma once

#include "engine/mlstone/search/proof_table.h"
#include "engine/mlstone/search/turns.h"

namespace parlour::mlstone {

/// Settles exactly whether one side, the seeker, can force a win in a game without decks.
/// The other side gets its way by a tie too, and a line in which both pass for ever is one.
class Solver {
public:
    static constexpr int kNoTurnLimit = std::numeric_limits<int>::max();

    struct Answer {
        bool moverSucceeds = false;
        std::vector<Move> moves; ///< the turn by which it does
    };

    /// The seeker must win within `turnLimit` of its own turns.
    Solver(Side seeker, int turnLimit, Budget& budget)
        : m_seeker(seeker), m_turnLimit(turnLimit), m_budget(budget), m_lister(budget) {}

    /// Nothing if the budget ran out, or if the game is too wide or too long to search.
    /// The turn that leads to the position with the full key `favourite` is tried first.
    std::optional<Answer> solve(const Position& position, std::uint64_t favourite = 0);

private:
    struct Frame {
        Position position;
        TurnList turns;
        int turnsLeft = 0;
        bool afterPass = false; ///< the enemy did nothing, and more energy can change nothing
    };

    Frame& frame(std::size_t ply);
    std::optional<Proof> prove(std::size_t ply, std::uint64_t key);
    std::optional<Proof> proveByTurns(std::size_t ply);
    std::optional<Proof> proveTurn(std::size_t ply, const TurnOption& option);
    std::optional<Proof> recall(const Frame& from, const TurnOption& option) const;
    std::optional<Proof> proveAtSight(const Frame& frame) const;
    int turnsLeftAfter(const Frame& frame) const;

    Side m_seeker;
    int m_turnLimit;
    Budget& m_budget;
    TurnLister m_lister;
    ProofTable m_table;
    std::deque<Frame> m_frames;
};

} // namespace parlour::mlstone
