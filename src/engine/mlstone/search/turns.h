#pragma once

#include "engine/mlstone/search/budget.h"
#include "engine/mlstone/search/evaluation.h"
#include "engine/mlstone/search/key_set.h"

#include <deque>

namespace parlour::mlstone {

/// One way to play a turn, and what is known of the position after it.
struct TurnOption {
    std::uint64_t tableKey = 0;
    Rating rating = 0; ///< for the side that played it
    PerSide<int> health;
    std::uint32_t firstMove = 0;
    std::uint32_t moveCount = 0;
};

struct TurnList {
    std::vector<TurnOption> options; ///< best first, never empty
    std::vector<Move> moves;
    bool complete = true; ///< whether every turn is listed, or one that is at least as good

    std::span<const Move> movesOf(const TurnOption& option) const {
        return std::span(moves).subspan(option.firstMove, option.moveCount);
    }

    /// Plays one of the turns, and ends it.
    void play(const TurnOption& option, Position& position) const;
};

/// Lists the turns of a position, each resulting position once.
///
/// The actions of a turn are taken in one fixed order, which loses nothing: creatures, healing, strikes at a Taunt or
/// a Shield (in any order, since there it matters), damage spells, attacks. Turns that cannot be better than a listed
/// one are left out: holding back an attack that could hit the hero, and attacking without any attack.
class TurnLister {
public:
    /// A quota that is never reached. A list still ends, incomplete, before it outgrows the memory.
    static constexpr std::int64_t kEveryTurn = std::int64_t{1} << 62U;

    explicit TurnLister(Budget& budget) : m_budget(budget) {}

    /// Lists at most `quota` turns. When there are more, the promising choices get the larger share.
    void list(const Position& position, std::int64_t quota, TurnList& turns);

private:
    enum class Phase : std::uint8_t { Prepare, Breach, Cast, Attack };

    /// Where a turn stands in the fixed order.
    struct Stage {
        Phase phase = Phase::Prepare;
        int card = 0; ///< the next card of the hand to decide on
    };

    struct Choice {
        std::optional<Move> move;
        Stage next;
        Rating gain = 0;
    };

    std::int64_t expand(std::size_t depth, Stage stage, std::int64_t quota);
    void addChoices(const Position& position, Stage stage);
    bool addCardChoices(const Position& position, Stage stage);
    bool addBreachChoices(const Position& position);
    void addAttackChoices(const Position& position);
    void addChoice(const Position& position, Move move, Stage next);
    void record(const Position& position);

    Budget& m_budget;
    TurnList* m_turns = nullptr;
    std::deque<Position> m_positions{1}; ///< one for each move of m_line, after the start
    Position m_ended;
    std::vector<Move> m_line;
    std::vector<Choice> m_choices; ///< a stack: each open decision owns a stretch
    KeySet m_seen;
};

} // namespace parlour::mlstone
