#pragma once

#include "engine/common/random.h"
#include "engine/connect4/plans/changes.h"
#include "engine/connect4/plans/grid.h"
#include "engine/connect4/plans/oracle.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace parlour::connect4::plans {

/// The cells that one side took in a game, in turn.
struct CellList {
    std::array<std::uint8_t, (Size::kMaxSide * Size::kMaxSide / 2) + 1> cells{};
    int size = 0;

    void add(int cell) { cells[size++] = cell; }
    void reverse() { std::reverse(cells.begin(), cells.begin() + size); }
};

/// A game that beat some draft. Against another it is a strategy: take the earliest of these cells that can be taken.
struct Attack {
    CellList theirs{};
    CellList free{}; ///< The plan's moves where any column would do.
};

/// A Decision in a game against an attack, with all that is needed to play on from there.
template <typename Bits>
struct Turn {
    Bits mine = 0;
    Bits theirs = 0;
    Bits landing = 0;
    Bits choices = 0; ///< What the draft allowed.
    Bits others = 0;  ///< The moves that were not chosen and are not known to be bad.
    Bits byOrder = 0; ///< The landing cells, unless a pair decided.
    std::uint8_t last = 0;
    std::uint8_t chosen = 0;
    std::uint8_t next = 0; ///< The attack's cells before this one are taken.
};

enum class Proof : std::uint8_t { Holds, Fails, TooLong };

/// Judges drafts for one goal: quickly by a single attack, or for certain against every reply.
template <typename Grid>
class Referee {
public:
    using Bits = typename Grid::Bits;

    /// The solver answers the oracle's questions. The work depends on what it has solved before.
    Referee(Size size, bool mustWin, Solver& solver, int tableBits = 16)
        : m_grid(size), m_mustWin(mustWin), m_oracle(size, mustWin, solver), m_tableBits(tableBits),
          m_proved(std::size_t{1} << tableBits) {}

    /// The board after the plan's first move, on which nobody has four.
    void open(const Position& opened) {
        m_mine = static_cast<Bits>(opened.discs(opponent(opened.toMove())));
        m_theirs = static_cast<Bits>(opened.discs(opened.toMove()));
    }

    /// The measure of work: pairs of moves played so far, and the oracle's work in the same unit.
    [[nodiscard]] std::uint64_t rounds() const { return m_rounds + m_oracle.work(); }

    /// Counts other work.
    void charge(std::uint64_t rounds) { m_rounds += rounds; }

    /// Whether taking this cell would throw the goal away. From then on, games and proofs end there.
    bool spoils(const Turn<Bits>& turn, int cell) {
        return m_oracle.isSpoilt(turn.mine | Grid::bit(cell), turn.theirs);
    }

    /// Plays one game, and tells `note` of each Turn.
    template <typename Note>
    bool survives(const Draft& draft, const Attack& attack, const Note& note) {
        return playOn(draft, attack, {m_mine, m_theirs, m_grid.completing(m_theirs), 0}, note);
    }

    /// Plays the rest of a game, deciding this turn anew.
    template <typename Note>
    bool survivesFrom(const Turn<Bits>& turn, const Draft& draft, const Attack& attack, const Note& note) {
        Game game{turn.mine, turn.theirs, m_grid.completing(turn.theirs), turn.next};
        ++m_rounds;
        return decide(draft, attack, game, turn.last, turn.landing, note) && playOn(draft, attack, game, note);
    }

    /// Walks every game that the draft allows, in an order drawn from `random`, for at most `mostRounds`.
    Proof prove(const Draft& draft, Random& random, std::uint64_t mostRounds) {
        ++m_walk;
        m_draft = &draft;
        m_shuffle = random.next();
        m_lastRound = m_rounds + mostRounds;
        m_refutation = {};
        if (holds(m_mine, m_theirs, m_grid.completing(m_theirs))) {
            return Proof::Holds;
        }
        m_refutation.theirs.reverse();
        m_refutation.free.reverse();
        return m_rounds > m_lastRound ? Proof::TooLong : Proof::Fails;
    }

    /// Of the last proof that failed.
    [[nodiscard]] const Attack& refutation() const { return m_refutation; }

private:
    static constexpr std::uint64_t kStandardBits = 49;

    struct Proved {
        Bits key = 0;
        std::uint32_t walk = 0;
    };

    struct Game {
        Bits mine = 0;
        Bits theirs = 0;
        Bits theirFours = 0;
        int next = 0;
    };

    /// The opponent is to move.
    template <typename Note>
    bool playOn(const Draft& draft, const Attack& attack, Game game, const Note& note) {
        while (true) {
            ++m_rounds;
            const Bits taken = game.mine | game.theirs;
            Bits landing = m_grid.landing(taken);
            if (landing == 0 || (game.theirFours & landing) != 0) {
                return landing == 0 && !m_mustWin;
            }
            const Bits tries = notLosing(landing, m_grid.completing(game.mine));
            if (tries == 0) {
                return true;
            }
            while (game.next < attack.theirs.size && (Grid::bit(attack.theirs.cells[game.next]) & taken) != 0) {
                ++game.next;
            }
            const int last = firstAmong(attack.theirs, game.next, tries);
            game.theirs |= Grid::bit(last);
            game.theirFours = m_grid.completing(game.theirs);
            landing = m_grid.landing(game.mine | game.theirs);
            if (landing == 0) {
                return !m_mustWin;
            }
            if (const Bits blocks = game.theirFours & landing; blocks != 0) {
                game.mine |= exact::lowestBit(blocks);
            } else if (!decide(draft, attack, game, last, landing, note)) {
                return false;
            }
        }
    }

    /// Makes the draft's move. False if that is known to throw the goal away.
    template <typename Note>
    bool decide(const Draft& draft, const Attack& attack, Game& game, int last, Bits landing, const Note& note) {
        const Bits gifts = game.theirFours >> 1U;
        const Bits choices = draft.choices(last, landing);
        const Bits chosen = worstOf(choices, gifts, attack);
        note(Turn<Bits>{game.mine, game.theirs, landing, choices, landing & ~gifts & ~chosen,
                        draft.answer(last, landing) == 0 ? landing : 0, static_cast<std::uint8_t>(last),
                        static_cast<std::uint8_t>(exact::lowestIndex(chosen)), static_cast<std::uint8_t>(game.next)});
        game.mine |= chosen;
        return !m_oracle.isKnownSpoilt(game.mine, game.theirs);
    }

    /// The opponent's moves after which the plan does not make four at once.
    static Bits notLosing(Bits landing, Bits myFours) {
        const Bits forced = myFours & landing;
        if ((forced & (forced - 1)) != 0) {
            return 0;
        }
        return (forced != 0 ? forced : landing) & ~(myFours >> 1U);
    }

    static int firstAmong(const CellList& list, int from, Bits cells) {
        for (int place = from; place < list.size; ++place) {
            if ((Grid::bit(list.cells[place]) & cells) != 0) {
                return list.cells[place];
            }
        }
        return exact::lowestIndex(cells);
    }

    static Bits worstOf(Bits choices, Bits gifts, const Attack& attack) {
        if ((choices & (choices - 1)) == 0) {
            return choices;
        }
        return Grid::bit(firstAmong(attack.free, 0, (choices & gifts) != 0 ? choices & gifts : choices));
    }

    /// The opponent is to move.
    bool holds(Bits mine, Bits theirs, Bits theirFours) {
        const Bits landing = m_grid.landing(mine | theirs);
        if (landing == 0 || (theirFours & landing) != 0) {
            return landing == 0 && !m_mustWin;
        }
        const Bits key = keyOf(mine, theirs);
        const std::uint64_t hash = hashOf(key);
        Proved& entry = m_proved[hash >> (64 - m_tableBits)];
        if (++m_rounds > m_lastRound) {
            return false;
        }
        if (entry.key == key && entry.walk == m_walk) {
            return true;
        }
        if (m_oracle.isKnownSpoilt(mine, theirs)) {
            return false;
        }
        // Starting at a different column in each position varies the refutations.
        const Bits tries = notLosing(landing, m_grid.completing(mine));
        const Bits left = Grid::bit(static_cast<int>((((hash ^ m_shuffle) * hash >> 56U) * kStandardBits) >> 8U)) - 1;
        for (Bits part : {tries & ~left, tries & left}) {
            for (; part != 0; part &= part - 1) {
                const int last = exact::lowestIndex(part);
                if (!answers(mine, theirs | Grid::bit(last), last)) {
                    m_refutation.theirs.add(last);
                    return false;
                }
            }
        }
        entry = {key, m_walk};
        return true;
    }

    /// The plan is to move, and cannot make four.
    bool answers(Bits mine, Bits theirs, int last) {
        const Bits landing = m_grid.landing(mine | theirs);
        if (landing == 0) {
            return !m_mustWin;
        }
        const Bits theirFours = m_grid.completing(theirs);
        if (const Bits blocks = theirFours & landing; blocks != 0) {
            return holds(mine | exact::lowestBit(blocks), theirs, theirFours); // Of two, either one loses.
        }
        const Bits choices = m_draft->choices(last, landing);
        for (Bits rest = choices; rest != 0; rest &= rest - 1) {
            if (!holds(mine | exact::lowestBit(rest), theirs, theirFours)) {
                if (choices != exact::lowestBit(choices)) {
                    m_refutation.free.add(exact::lowestIndex(rest));
                }
                return false;
            }
        }
        return true;
    }

    Grid m_grid;
    bool m_mustWin;
    Oracle<Bits> m_oracle;
    int m_tableBits;
    Bits m_mine = 0;
    Bits m_theirs = 0;
    std::uint64_t m_rounds = 0;
    std::vector<Proved> m_proved;

    // The proof in progress.
    std::uint32_t m_walk = 0;
    const Draft* m_draft = nullptr;
    std::uint64_t m_shuffle = 0;
    std::uint64_t m_lastRound = 0;
    Attack m_refutation;
};

} // namespace parlour::connect4::plans
