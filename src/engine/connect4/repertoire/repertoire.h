#pragma once

#include "engine/connect4/repertoire/entry.h"

#include <unordered_map>
#include <vector>

namespace parlour::connect4 {

/// Red's first move that is not the repertoire's, or not that of the plan at which the game had arrived.
struct Departure {
    int ply = 0;                ///< Counted from 0.
    std::vector<int> columns{}; ///< What would have kept to it.
    std::optional<Plan> plan{};
};

/// A way for Red to win from the empty 7x6 board: columns to remember, up to positions that have a plan. A position is
/// found whatever the order of its moves, and every answer is turned to the side of the mirror that was asked about.
class Repertoire {
public:
    explicit Repertoire(std::vector<RepertoireEntry> entries);

    [[nodiscard]] const std::vector<RepertoireEntry>& entries() const { return m_entries; }
    [[nodiscard]] int factCount() const;

    /// The place in entries() of a listed position.
    [[nodiscard]] std::optional<std::size_t> indexOf(const Position& position) const;
    /// Only a listed position: one in which Red can win at once never is, and one in which Red must block seldom.
    [[nodiscard]] std::optional<RepertoireMove> find(const Position& position) const;
    /// The same, but else a win or a block that needs no line.
    [[nodiscard]] std::optional<RepertoireMove> moveIn(const Position& position) const;
    /// Whether this is the column of moveIn(), or its mirror image on a board that is its own.
    [[nodiscard]] bool allows(const Position& position, int column) const;

    /// For a game from the empty board that Red began.
    [[nodiscard]] std::optional<Departure> departure(const std::vector<int>& moves) const;

private:
    std::vector<RepertoireEntry> m_entries;
    std::unordered_map<std::uint64_t, std::size_t> m_places;
    std::vector<bool> m_isMirrored; ///< Of each entry.
};

/// The one that ships with the program. Any thread may use it.
[[nodiscard]] const Repertoire& builtInRepertoire();

/// Follows one game through a repertoire, and then through the plan at which it arrives.
class RepertoireGame {
public:
    explicit RepertoireGame(const Repertoire& repertoire, const Position& start = {});

    [[nodiscard]] const Position& position() const { return m_position; }
    /// The plan that is being followed, or that begins here.
    [[nodiscard]] const std::optional<Plan>& plan() const { return m_plan; }
    /// What Red may play now. Red is to move, and has kept to this so far.
    [[nodiscard]] PlanStep step() const;
    void play(int column);

private:
    const Repertoire* m_repertoire;
    Position m_position;
    std::optional<Plan> m_plan;
    int m_lastColumn = 0;
};

} // namespace parlour::connect4
