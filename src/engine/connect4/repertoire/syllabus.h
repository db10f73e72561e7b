#pragma once

#include "engine/common/random.h"
#include "engine/connect4/repertoire/repertoire.h"

#include <functional>

namespace parlour::connect4 {

/// Columns played from the empty board.
using Moves = std::vector<int>;

[[nodiscard]] Moves mirroredMoves(Moves moves);

/// A repertoire as a tree to be learnt. A *branch* is the moves that lead to a listed position, and an *entry* is a
/// place in Repertoire::entries().
class Syllabus {
public:
    static constexpr std::size_t kLargestChapter = 40;

    using Entries = std::vector<std::size_t>;

    /// A branch to go through, of which the first moves are given.
    struct Walk {
        Moves branch{};
        std::size_t given = 0;
    };

    explicit Syllabus(const Repertoire& repertoire);

    [[nodiscard]] const Repertoire& repertoire() const { return *m_repertoire; }
    /// Whether these moves keep to the repertoire and end in a listed position.
    [[nodiscard]] bool isBranch(const Moves& moves) const;
    /// The branches after Yellow's first two moves, the likely and stubborn ones first.
    [[nodiscard]] const std::vector<Moves>& defences() const { return m_defences; }
    /// The same, but each large one is divided into its branches until they are small enough.
    [[nodiscard]] const std::vector<Moves>& chapters() const { return m_chapters; }
    /// The next listed positions, each once, in the same order.
    [[nodiscard]] std::vector<Moves> branchesOf(const Moves& branch) const;
    /// All that a game can meet from here on, sorted. Red is to move.
    [[nodiscard]] const Entries& entriesFrom(const Position& position) const;
    /// The same for a branch, with those on the way to it.
    [[nodiscard]] Entries entriesOf(const Moves& branch) const;

    /// From the first wanted entry of the branch to the last on the same line of play; nothing if it has none.
    [[nodiscard]] std::optional<Walk> walkIn(const Moves& branch, const std::function<bool(std::size_t)>& wanted) const;
    /// Any reply that does not lose at once, but the more `need` lies behind one, the likelier it is.
    [[nodiscard]] int defence(const Position& position, const std::function<double(std::size_t)>& need,
                              Random& random) const;

private:
    const Entries& gather(const Position& position);
    void addBranches(const Moves& moves, std::vector<Moves>& branches) const;
    void addChapters(const Moves& branch);
    void putInOrder(std::vector<Moves>& branches) const;

    const Repertoire* m_repertoire;
    std::unordered_map<std::uint64_t, Entries> m_entriesFrom;
    std::vector<Moves> m_defences;
    std::vector<Moves> m_chapters;
};

/// Of builtInRepertoire(). Any thread may use it.
[[nodiscard]] const Syllabus& builtInSyllabus();

} // namespace parlour::connect4
