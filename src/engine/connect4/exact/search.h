#pragma once

#include "engine/connect4/exact/boards.h"
#include "engine/connect4/exact/cache.h"
#include "engine/connect4/exact/history.h"
#include "engine/connect4/exact/ordering.h"
#include "engine/connect4/exact/probe.h"

#include <bit>

namespace parlour::connect4::exact {

/// One thread's null-window search: does the side to move score at least `bound`? Every value here is a bound on the
/// score: a lower one if it reaches `bound`, and an upper one if it does not.
///
/// `Compiled::visit` calls visit(), compiled with everything that it uses for one instruction set.
template <typename Board, typename Compiled>
class Search {
public:
    using Bits = typename Board::Bits;

    /// A node from which the side to move cannot win at once, and has a safe move.
    struct Task {
        Node<Bits> node;
        Bits moves;
        Bits key;
        Bits lastMove;
        int bound;
    };

    Search(Size size, const ProbeContext& context)
        : m_board(size), m_network(size), m_table(*context.table, size), m_cache(*context.cache), m_context(context),
          m_bookDiscs(context.book != nullptr ? context.book->mostDiscs() : -1) {}

    [[nodiscard]] const Geometry<Bits>& geometry() const { return m_board.geometry(); }

    ProbeResult run(const Node<Bits>& node, int bound) {
        if ((geometry().landingCells(node.occupied()) & node.myThreats) != 0) {
            return {geometry().winScore(node.discs), 1};
        }
        const Bits moves = safeMoves(geometry(), node);
        if (moves == 0) {
            return {-geometry().winScore(node.discs + 1), 1};
        }
        m_usualNodes.fill(kLargeNodes);
        m_recallDiscs = std::max(node.discs, m_bookDiscs);
        const Task task{node, moves, m_board.canonical(keyOf(geometry(), node), node.discs), 0, bound};
        const int value = Compiled::visit(*this, task);
        return {m_stopped ? std::nullopt : std::optional(value), m_nodes};
    }

    int visit(const Task& task) {
        const std::uint64_t nodesBefore = countNode();
        const int discs = task.node.discs;
        const int bound = task.bound;

        // 1. The side to move has a safe move, and no win at once.
        if (const int worst = -geometry().winScore(discs + 3); worst >= bound) {
            return worst;
        }
        if (const int best = geometry().winScore(discs + 2); best < bound) {
            return best;
        }
        // 2. Near the root, the book or an earlier probe may know the answer.
        if (discs <= m_recallDiscs) {
            if (const auto known = recall(task)) {
                return *known;
            }
        }
        // 3. One move may settle it without search.
        Children children(geometry(), task.node, task.moves);
        if (const int sure = sureScore(task, children); sure >= bound) {
            return sure;
        }
        if (const int best = geometry().winScore(discs + 4); best < bound) {
            return best;
        }
        if (bound <= 0 && canStall(task, children)) {
            return bound;
        }
        // 4. Earlier searches may settle it, or rule moves out. The rest are ranked while the table's entries arrive.
        const bool large = m_usualNodes[static_cast<std::size_t>(discs)] >= kLargeNodes;
        fetchEntries(task, children, large);
        Moves moves(children.count);
        int value = consult(m_cache, task, children, moves);
        if (value < bound && moves.hasChoice()) {
            rank(task, children, moves);
        }
        if (value < bound && large) {
            value = std::max(value, consult(m_table, task, children, moves));
        }
        // 5. Search the rest, the likeliest first.
        if (value < bound) {
            value = std::max(value, searchMoves(task, children, large && m_context.busy != nullptr, moves));
        }
        remember(task, value, m_nodes - nodesBefore);
        return value;
    }

private:
    using Children = typename Board::Children;
    using Situation = typename History<Bits>::Situation;
    using Moves = typename Board::Moves;

    static constexpr bool kIsOneWord = sizeof(Bits) == sizeof(std::uint64_t);
    static constexpr int kNoValue = -Entry::kUnbounded;
    static constexpr std::uint64_t kLongestPoll = 1024;
    /// A search that is likely to take this many nodes is worth a wait for the table.
    static constexpr std::uint32_t kLargeNodes = 64;
    /// For a move that is known to come within one of the bound.
    static constexpr int kNearMissBonus = 2000;

    std::uint64_t countNode() {
        if (m_nodes == m_nextPoll) [[unlikely]] {
            // The first nodes can be slow, while the system clears the table's pages, so they are polled more often.
            m_nextPoll += std::min(1 + (m_nodes / 32), kLongestPoll);
            m_stopped = m_stopped || (m_context.shouldStop && m_context.shouldStop(m_nodes));
        }
        return m_nodes++;
    }

    [[nodiscard]] std::optional<int> recall(const Task& task) const {
        if constexpr (kIsOneWord) {
            if (task.node.discs <= m_bookDiscs) {
                if (const auto score = m_context.book->find(BoardBook::keyOf(geometry(), task.node))) {
                    return score;
                }
            }
        }
        const Entry entry = m_cache.find(task.key).merged(m_table.find(task.key));
        if (entry.lowest >= task.bound) {
            return entry.lowest;
        }
        return entry.highest < task.bound ? std::optional(entry.highest) : std::nullopt;
    }

    void remember(const Task& task, int value, std::uint64_t nodes) {
        if (m_stopped) {
            return;
        }
        Entry entry;
        (value >= task.bound ? entry.lowest : entry.highest) = value;
        entry.work = std::min<int>(static_cast<int>(std::bit_width(nodes)), Entry::kWorkMask);
        m_cache.store(task.key, entry);
        if (nodes >= kLargeNodes / 2) {
            m_table.store(task.key, entry);
        }
        std::uint32_t& usual = m_usualNodes[static_cast<std::size_t>(task.node.discs)];
        usual = (usual + static_cast<std::uint32_t>(std::min<std::uint64_t>(nodes, 32 * kLargeNodes))) / 2;
    }

    /// The most that one move is sure to score, by leaving no safe reply or by following up.
    [[nodiscard]] int sureScore(const Task& task, const Children& children) const {
        int sure = kNoValue;
        for (std::size_t i = 0; i < children.count; ++i) {
            if (children.replies[i] == 0) {
                return geometry().winScore(task.node.discs + 2);
            }
            if (children.followUpLeaks[i] == 0) {
                sure = std::max(sure, followUpScore(geometry(), children.node(task.node, i)));
            }
        }
        return sure;
    }

    /// Whether one move holds the opponent off for as long as the bound asks.
    bool canStall(const Task& task, Children& children) const {
        children.findGuards(geometry(), task.node, task.bound);
        const int movesLeft = opponentMovesLeft(geometry(), task.node, task.bound);
        for (std::size_t i = 0; i < children.count; ++i) {
            if (children.guardLeaks[i] == 0 &&
                guardsLast(geometry(), children.node(task.node, i), children.guards[i], movesLeft)) {
                return true;
            }
        }
        return false;
    }

    void fetchEntries(const Task& task, Children& children, bool large) const {
        children.findKeys(geometry(), task.node);
        for (std::size_t i = 0; i < children.count; ++i) {
            children.keys[i] = m_board.canonical(children.keys[i], task.node.discs + 1);
            m_cache.prefetch(children.keys[i]);
            if (large) {
                m_table.prefetch(children.keys[i]);
            }
        }
    }

    /// Drops the moves that the cache or the table shows to fall short, and returns the best value that it knows.
    static int consult(const auto& memory, const Task& task, const Children& children, Moves& moves) {
        int value = kNoValue;
        for (std::size_t i = 0; i < children.count; ++i) {
            const Entry entry = memory.find(children.keys[i]);
            if (-entry.highest >= task.bound) {
                return -entry.highest;
            }
            const bool fallsShort = -entry.lowest < task.bound;
            value = std::max(value, fallsShort ? -entry.lowest : kNoValue);
            moves.removeIf(i, fallsShort);
            moves.raise(i, -entry.highest == task.bound - 1 ? kNearMissBonus : 0);
        }
        return value;
    }

    void rank(const Task& task, const Children& children, Moves& moves) const {
        Ordering<Bits> ordering(m_network, geometry(), task.node, task.bound);
        Situation situation(geometry(), task.node, task.lastMove);
        moves.forEach([&](std::size_t i) {
            moves.raise(i, ordering.rank(children, i) + m_history.bonus(situation, children.moves[i]));
        });
    }

    void learn(const Task& task, const Children& children, std::size_t tried, bool worked, const Moves& untried) {
        Situation situation(geometry(), task.node, task.lastMove);
        m_history.note(situation, children.moves[tried], worked ? Merit::Worked : Merit::Failed);
        if (worked) {
            untried.forEach([&](std::size_t i) { m_history.note(situation, children.moves[i], Merit::NotNeeded); });
        }
    }

    /// Threads share out the moves of large nodes: after the first, one that another is searching is left until last.
    int searchMoves(const Task& task, const Children& children, bool shared, Moves& moves) {
        const std::uint64_t nodesBefore = m_nodes;
        Moves postponed(0);
        int value = kNoValue;
        while (!moves.empty() || !postponed.empty()) {
            const bool mayPostpone = shared && value != kNoValue && !moves.empty();
            const std::size_t i = (moves.empty() ? postponed : moves).takeBest();
            const Task child{children.node(task.node, i), children.replies[i], children.keys[i], children.moves[i],
                             1 - task.bound};
            if (mayPostpone && m_context.busy->contains(static_cast<std::uint64_t>(child.key))) {
                postponed.add(i);
                continue;
            }
            value = std::max(value, -(shared ? visitShared(child) : Compiled::visit(*this, child)));
            if (m_stopped) {
                break;
            }
            if (children.count > 1) {
                learn(task, children, i, value >= task.bound, moves);
            }
            if (value >= task.bound) {
                reportProof(task, children.moves[i], m_nodes - nodesBefore);
                break;
            }
        }
        return value;
    }

    int visitShared(const Task& task) {
        if (const auto known = recall(task)) {
            return *known;
        }
        m_context.busy->enter(static_cast<std::uint64_t>(task.key));
        const int value = Compiled::visit(*this, task);
        m_context.busy->leave(static_cast<std::uint64_t>(task.key));
        return value;
    }

    void reportProof([[maybe_unused]] const Task& task, [[maybe_unused]] Bits move,
                     [[maybe_unused]] std::uint64_t nodes) const {
        if constexpr (kIsOneWord) {
            if (m_context.onProof) [[unlikely]] {
                m_context.onProof({task.node, task.bound, move, nodes});
            }
        }
    }

    Board m_board;
    BoardNetwork m_network;
    typename Board::Table m_table;
    Cache<Bits> m_cache;
    History<Bits> m_history;
    const ProbeContext& m_context;
    /// For each number of discs, about how many nodes the latest searches from there took.
    std::array<std::uint32_t, (Size::kMaxSide * Size::kMaxSide) + 1> m_usualNodes{};
    std::uint64_t m_nodes = 0;
    std::uint64_t m_nextPoll = 1;
    int m_bookDiscs;
    int m_recallDiscs = 0;
    bool m_stopped = false;
};

} // namespace parlour::connect4::exact
