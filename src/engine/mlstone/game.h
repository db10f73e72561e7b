#pragma once

#include "engine/common/history.h"
#include "engine/mlstone/opponent.h"

namespace parlour::mlstone {

/// A game against the computer, with all that a save holds.
struct Game {
    explicit Game(State start, Level opponent = Level::Classic, std::uint64_t opponentSeed = 0)
        : history(std::move(start)), level(opponent), seed(opponentSeed) {}

    History<State, Action> history;
    Level level;
    std::uint64_t seed;
    bool assisted = false; ///< a hint or an undo was used

    const State& state() const { return history.current(); }
    bool isPlayersTurn() const { return state().toMove == Side::Player && !isOver(state()); }
    bool isAisTurn() const { return state().toMove == Side::Ai && !isOver(state()); }
    bool canUndo() const { return history.canUndoTo(isDecision); }

    /// Makes the action, or changes nothing and says why not.
    std::optional<Illegal> play(const Action& action) {
        auto next = mlstone::apply(state(), action);
        if (!next) {
            return next.error();
        }
        history.push(action, std::move(next).value());
        return std::nullopt;
    }

    /// Goes back to the Player's previous decision, over the AI's turn.
    void undo() {
        assisted = assisted || canUndo();
        history.undoTo(isDecision);
    }

    void redo() { history.redoTo(isDecision); }

private:
    static bool isDecision(const State& state) { return state.toMove == Side::Player; }
};

} // namespace parlour::mlstone
