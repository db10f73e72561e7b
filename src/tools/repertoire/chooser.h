#pragma once

#include "tools/repertoire/plan_hunter.h"

#include <functional>
#include <set>

namespace parlour::connect4::tools {

/// Chooses Red's moves so that little is left to remember. It keeps one complete repertoire, with a count of the ways
/// into each position, so that a move's cost is exactly what it adds to the rest, and a transposition is free.
class Chooser {
public:
    /// `improved` is called whenever entries() is a complete repertoire that is smaller than any before it.
    Chooser(GameGraph& graph, Solver& solver, std::string start, std::function<void(const Chooser&)> improved);

    /// Takes up the choices of an earlier run.
    void prefer(const RepertoireEntry& entry);
    /// Builds a first repertoire, greedily.
    void complete();
    /// Looks again at every position, from the last moves to the first: for a plan, a shorter plan, or a move with less
    /// after it. Each pass works harder than the one before.
    void shrink();

    [[nodiscard]] std::vector<RepertoireEntry> entries() const;

private:
    using Choices = std::vector<std::pair<RedTurn*, Choice>>;

    double estimate(RedTurn& turn);
    double estimate(const RedTurn& turn, Choice choice);
    /// The winning moves with their estimates, cheapest first.
    std::vector<std::pair<double, Choice>> ranked(RedTurn& turn);
    [[nodiscard]] double spread() const;
    bool mayHavePlan(Branch& branch);
    void hunt(RedTurn& turn, double gain);
    std::optional<Choice> shortestPlan(RedTurn& turn);

    /// These leave all as it was if the cost of the whole would pass `limit`.
    bool use(RedTurn& turn, double limit);
    bool choose(RedTurn& turn, Choice choice, double limit);
    void release(RedTurn& turn, Choices& undone);
    Choices unchoose(RedTurn& turn);
    void restore(const Choices& undone);

    /// What would be saved if the turn needed nothing.
    double sizeOf(RedTurn& turn);
    /// The same, but what several turns lead to is divided among them.
    double shareOf(RedTurn& turn);
    /// Gives up each plan where a move leads only into the rest of the repertoire, and returns those.
    Choices settle();
    void settle(RedTurn& turn, std::set<const RedTurn*>& settled, Choices& plans);
    void polish(RedTurn& turn);
    void polishReplies(RedTurn& turn);
    void tryInstead(RedTurn& turn, Choice other);
    void report();

    GameGraph* m_graph;
    PlanHunter m_hunter;
    std::string m_start;
    std::function<void(const Chooser&)> m_improved;
    double m_cost = 0;
    double m_leastCost;
    int m_pass = 0;
    std::uint64_t m_estimates = 0;
};

} // namespace parlour::connect4::tools
