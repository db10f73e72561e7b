#pragma once

#include "engine/mlstone/search/turns.h"

#include <unordered_map>

namespace parlour::mlstone {

/// Alpha-beta over whole turns with a transposition table. It follows only the most promising turns of each
/// position, so its ratings are estimates; Solver makes the proofs.
class Lookahead {
public:
    /// `seed` adds a little noise to the ratings, which varies the choice among turns that are about as good.
    Lookahead(Budget& budget, std::uint64_t seed)
        : m_budget(budget), m_lister(budget, Judgement::Careful), m_seed(seed) {}

    /// What `option` of `position` is worth to its player after `depth` more turns. A result at or below `floor` is
    /// only an upper bound. Nothing if the budget ran out.
    std::optional<Rating> rateTurn(const Position& position, const TurnList& turns, const TurnOption& option, int depth,
                                   Rating floor = -kWon);

    /// Needed before searching another order of the decks, which the keys do not tell apart.
    void forget() { m_table.clear(); }

private:
    struct Entry {
        int depth = 0;
        Rating lower = -kWon;
        Rating upper = kWon;
        std::size_t bestOption = 0;
    };

    struct Frame {
        Position position;
        TurnList turns;
    };

    Rating follow(const Position& position, const TurnList& turns, const TurnOption& option, std::size_t ply, int depth,
                  Rating alpha, Rating beta);
    Rating search(std::size_t ply, int depth, Rating alpha, Rating beta);

    Budget& m_budget;
    TurnLister m_lister;
    std::uint64_t m_seed;
    std::deque<Frame> m_frames;
    std::unordered_map<std::uint64_t, Entry> m_table;
};

} // namespace parlour::mlstone
