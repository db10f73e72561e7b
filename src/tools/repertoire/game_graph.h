#pragma once

#include "engine/connect4/exact/solver.h"
#include "engine/connect4/repertoire/entry.h"

#include <filesystem>
#include <fstream>
#include <unordered_map>

namespace parlour::connect4::tools {

struct RedTurn;

/// A position after Red's move, which stands for its mirror image too.
struct Branch {
    Position position{};
    std::string moves{};
    std::optional<bool> wins{};
    /// The nodes in which a fresh solver proves the win. It knows the follow-up that plans are made of, so this says
    /// well how much there will be to remember.
    std::optional<std::uint64_t> difficulty{};
    std::uint64_t triedFor = 0; ///< Nodes that were not enough.
    std::optional<Plan> plan{}; ///< Its start is any position that leads here.
    std::optional<std::vector<RedTurn*>> replies{};
};

struct Choice {
    Branch* branch = nullptr;
    bool byPlan = false;
};

/// A won position in which Red is to move and cannot make four. It stands for its mirror image too.
struct RedTurn {
    Position position{};
    std::string moves{};
    bool mustBlock = false;
    std::vector<Branch*> branches{}; ///< Of the moves that do not lose at once; filled by GameGraph::branchesOf().
    std::uint64_t effort = 0;        ///< The rounds that have been granted to the search for its plans.

    bool isMeasured = false; ///< The easiest of the branches is known.

    // The chooser's.
    Choice choice{};
    int uses = 0;
    double paid = 0;
    int pass = 0;
    std::uint64_t estimatedAt = 0;
    double estimate = 0;
};

/// The positions that the generator has met, and all that was costly to learn about them. That is appended to a
/// journal, so a run can be ended at any moment and taken up again.
class GameGraph {
public:
    /// Throws std::runtime_error if the journal cannot be read or written.
    GameGraph(const std::filesystem::path& journal, Solver& solver);

    RedTurn& turnAfter(const std::string& moves);
    Branch& branchAfter(const std::string& moves);
    const std::vector<Branch*>& branchesOf(RedTurn& turn);
    /// Without the replies after which Red makes four.
    const std::vector<RedTurn*>& repliesTo(Branch& branch);

    /// The winning moves that are at most about `spread` times as difficult as the easiest, the easiest first. The
    /// others need not even be solved.
    std::vector<Branch*> easiestOf(RedTurn& turn, double spread);

    /// The plan is for the branch's own side of the mirror.
    void keepPlan(Branch& branch, const Plan& plan);
    void keepEffort(RedTurn& turn, std::uint64_t effort);
    void keepPasses(int passes);

    [[nodiscard]] int passes() const { return m_passes; }
    [[nodiscard]] std::vector<const Branch*> planned() const;

private:
    bool wins(Branch& branch);
    void measure(Branch& branch, std::uint64_t mostNodes);
    bool read(const std::string& line);
    void write(const std::string& line);

    Solver* m_solver;
    std::unordered_map<std::uint64_t, RedTurn> m_turns;
    std::unordered_map<std::uint64_t, Branch> m_branches;
    std::ofstream m_journal;
    int m_passes = 0;
};

} // namespace parlour::connect4::tools
