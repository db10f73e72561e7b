#pragma once

#include "engine/connect4/plans/plan_search.h"
#include "tools/repertoire/game_graph.h"

namespace parlour::connect4::tools {

/// Looks for plans, starting from those of the most similar positions.
class PlanHunter {
public:
    static constexpr int kMostFacts = 12;

    PlanHunter(GameGraph& graph, Solver& solver);

    /// Works until one of these moves of the turn has a plan, or a shorter one than any has now, or until the turn has
    /// had about this many rounds in all.
    void hunt(RedTurn& turn, const std::vector<Branch*>& branches, std::uint64_t effort);

private:
    using Search = plans::PlanSearch<plans::StandardGrid>;

    /// A plan, or the draft at which a search was given up: that often holds after most of Yellow's replies.
    struct Example {
        std::uint64_t red = 0;
        std::uint64_t yellow = 0;
        bool isProved = false;
    };

    void remember(const Branch& branch, const Plan& plan, bool isProved);
    [[nodiscard]] int distance(const Position& position, std::size_t example) const;
    std::vector<plans::Draft> draftsFor(const Position& position);
    /// Whether it found a plan within the limits, which then become tighter.
    bool work(Branch& branch, Search& search, std::uint64_t rounds, plans::Limits& limits);

    GameGraph* m_graph;
    plans::Referee<plans::StandardGrid> m_referee;
    Random m_random;
    std::vector<Example> m_examples; ///< Each is followed by its mirror image.
    std::vector<Plan> m_plans;       ///< One for two examples.
    std::unordered_map<const Branch*, std::size_t> m_places;
};

} // namespace parlour::connect4::tools
