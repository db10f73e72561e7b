#pragma once

#include "engine/mlstone/rules.h"
#include "engine/mlstone/search/budget.h"

namespace parlour::mlstone {

enum class Verdict : std::uint8_t { Unknown, Win, Tie, Lose };

/// A turn for the side to move, and what comes of it with best play.
struct Advice {
    Turn turn;
    Verdict verdict = Verdict::Unknown; ///< anything else is proved
    int turnsToWin = 0;                 ///< this turn included; 0 if no number is proved
    std::int64_t rating = 0;            ///< the estimate when nothing is proved, in points of attack or health
};

/// Open hands and no effects: the game for which there is a solver of its own.
inline bool isClassic(const State& state) {
    return !state.hasDecks() && !state.hasEffects() && !state.hasHeroes();
}

// The game must not be over.

/// The expert's turn, with a verdict where a short search can prove one. It does not peek at hidden cards,
/// so unless it wins, the turn stops after an action that draws a card. A position always gets the same advice.
Advice advise(const State& state, const std::stop_token& stop = {});
/// A best turn, by exhaustive search. The verdict stays Unknown with decks, and if the search cannot finish.
Advice solve(const State& state, Budget& budget);
/// The verdict alone. Its turn keeps the verdict, but may take long about it; it is `liked` if nothing is proved.
Advice prove(const State& state, Budget& budget, const Turn& liked = {Action::end()});

} // namespace parlour::mlstone
