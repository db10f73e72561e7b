#pragma once

#include "engine/mlstone/search/budget.h"
#include "engine/mlstone/search/key_set.h"
#include "engine/mlstone/tactics/appraisal.h"

namespace parlour::mlstone {

/// Some actions of one turn, without End, and where they lead.
struct Line {
    Turn actions;
    Sketch state;
    Rating rating = 0;
};

/// Searches the actions of one turn, following only the most promising lines of each length.
/// It narrows as its budget runs out, but always finishes a line.
class Beam {
public:
    explicit Beam(Budget& budget) : m_budget(budget) {}

    /// The `most` best lines found, best first. The empty one is among the candidates.
    std::vector<Line> bestLines(const Sketch& state, Aim aim, int width, int most);
    /// Plays the best action for as long as one improves the state, and does not end the turn.
    void climb(Sketch& state, Aim aim);
    /// Climbs to a win if that is near, and else to an advantage.
    void playQuickly(Sketch& state);

private:
    /// A line by its last action.
    struct Branch {
        int parent = -1; ///< in m_branches
        int from = 0;    ///< the place of the parent's state in its level
        Action action;
        Rating rating = 0;
        Rating promise = 0;
    };

    void listActions(const Sketch& state);
    void addPlays(const Sketch& state, int card, int most);
    void addPowers(const Sketch& state, int most);
    void addAttacks(const Sketch& state, int creature, int most);
    void addTargets(const Sketch& state, Action action, Side side, int most);
    /// Leaves the state after the action in m_scratch.
    Rating tryAction(const Sketch& state, const Action& action, Aim aim);
    Line lineOf(const Sketch& start, int branch) const;

    Budget& m_budget;
    std::vector<Action> m_actions;
    std::vector<Branch> m_branches;
    KeySet m_seen;
    Sketch m_scratch;
    Sketch m_attempt;
};

} // namespace parlour::mlstone
