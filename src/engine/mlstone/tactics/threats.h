#pragma once

#include "engine/mlstone/tactics/beam.h"

// Wins and losses within one turn, by what is in sight: a blank is never played.

namespace parlour::mlstone {

/// A generous count of the health that the enemy hero could lose before its next action.
std::int64_t reachOf(const Sketch& state);

class Threats {
public:
    explicit Threats(Budget& budget) : m_budget(budget) {}

    /// Whether the side to move has won, or wins in this turn. The search is short, and skips what is out of reach.
    bool moverWins(const Sketch& state);
    /// The turn that moverWins() last found.
    const Turn& winningTurn() const { return m_turn; }
    /// Whether the side to move has lost for sure if it ends its turn now.
    bool isDoomed(const Sketch& state);
    /// The best few lines after which it is not, from a search of all of them, as far as the budget goes.
    std::vector<Line> escapes(const Sketch& state, int most);

private:
    bool winsByRushing(const Sketch& state);
    bool winsFrom(const Sketch& state);
    void seekEscapes(const Sketch& state, Turn& actions, KeySet& seen, std::vector<Line>& found);

    Budget& m_budget;
    std::int64_t m_limit = 0; ///< of the budget's count, for one moverWins()
    Turn m_turn;
    KeySet m_seen;
    Sketch m_ended;
    std::deque<Sketch> m_frames{1};
};

} // namespace parlour::mlstone
