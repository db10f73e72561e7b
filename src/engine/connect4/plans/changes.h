#pragma once

#include "engine/common/random.h"
#include "engine/connect4/plans/draft.h"

#include <vector>

namespace parlour::connect4::plans {

/// A turn at which the pairs and the order decided.
struct Decision {
    Bitboard landing = 0;
    int last = 0; ///< The opponent's disc.
    int chosen = 0;
};

/// One of these cells, of which there is at least one.
int anyOf(Bitboard cells, Random& random);

/// The small random changes by which a draft is improved.
class Changes {
public:
    Changes(const Position& opened, Random& random);

    /// Makes the draft decide otherwise, mostly for the cell `wanted`.
    void redirect(Draft& draft, const Decision& decision, int wanted);
    /// Any change at all.
    void shake(Draft& draft);
    void dropRule(Draft& draft);
    /// Drops a rule, or gives a column its usual pairs.
    void dropFact(Draft& draft);
    /// The draft without each of its facts in turn.
    [[nodiscard]] std::vector<Draft> shorterThan(const Draft& draft) const;

private:
    bool chance(double share) { return m_random->unit() < share; }
    void withdraw(Draft& draft, const Decision& decision);
    void perhapsStackFrom(Draft& draft, int cell);

    Bitboard m_board;
    std::vector<int> m_emptyCells;
    Random* m_random;
};

} // namespace parlour::connect4::plans
