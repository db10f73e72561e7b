#include "engine/mlstone/tactics/proofs.h"

#include "engine/mlstone/tactics/beam.h"

#include <algorithm>
#include <deque>
#include <unordered_map>

namespace parlour::mlstone {
namespace {

bool winsFrom(const Sketch& state, Turn& line, KeySet& seen, Budget& budget) {
    for (const Action& action : legalActions(state)) {
        if (budget.exhausted() || count(line) >= kLongestTurn) {
            return false;
        }
        budget.spend(weightOf(state));
        Sketch next = state;
        advance(next, action);
        line.push_back(action);
        if (outcome(next) == winOf(state.toMove) ||
            (next.toMove == state.toMove && seen.insert(exactKey(next)) && winsFrom(next, line, seen, budget))) {
            return true;
        }
        line.pop_back();
    }
    return false;
}

/// The states of a game and the actions between them. Those at its rim are not followed.
class GameGraph {
public:
    GameGraph(const Sketch& start, Budget& budget) {
        constexpr int kMostWeight = 150'000;
        numberOf(start);
        for (int node = 0;
             node < count(m_nodes) && count(m_nodes) * weightOf(start) < kMostWeight && !budget.exhausted(); ++node) {
            const Sketch state = std::move(m_waiting.front());
            m_waiting.pop_front();
            for (const Action& action : legalActions(state)) {
                budget.spend(weightOf(state));
                Sketch next = state;
                advance(next, action);
                at(m_nodes, numberOf(std::move(next))).parents.push_back(node);
                ++at(m_nodes, node).children;
            }
        }
    }

    /// Negative for a state beyond the rim.
    int find(const Sketch& state) const {
        const auto found = m_numbers.find(exactKey(state));
        return found == m_numbers.end() ? -1 : found->second;
    }

    /// For each state a rank that falls on the way to a forced win of `side`; 0 where there is none.
    std::vector<int> winRanks(Side side, bool rimWins) const {
        std::vector<int> ranks(m_nodes.size());
        std::vector<int> refuted(m_nodes.size());
        std::vector<int> won;
        const auto add = [&](int node) {
            won.push_back(node);
            at(ranks, node) = count(won);
        };
        for (int node = 0; node < count(m_nodes); ++node) {
            const Node& here = at(m_nodes, node);
            if (here.result == winOf(side) || (rimWins && here.result == Outcome::Open && here.children == 0)) {
                add(node);
            }
        }
        for (int next = 0; next < count(won); ++next) {
            for (const int parent : at(m_nodes, at(won, next)).parents) {
                const Node& above = at(m_nodes, parent);
                if (at(ranks, parent) == 0 && (above.mover == side || ++at(refuted, parent) == above.children)) {
                    add(parent);
                }
            }
        }
        return ranks;
    }

private:
    struct Node {
        Side mover;
        Outcome result;
        int children = 0;
        std::vector<int> parents = {};
    };

    int numberOf(Sketch state) {
        const auto [entry, isNew] = m_numbers.emplace(exactKey(state), count(m_nodes));
        if (isNew) {
            m_nodes.push_back({state.toMove, outcome(state)});
            m_waiting.push_back(std::move(state));
        }
        return entry->second;
    }

    std::vector<Node> m_nodes;
    std::deque<Sketch> m_waiting;
    std::unordered_map<std::uint64_t, int> m_numbers;
};

/// The turn that always takes the action to the state with the least badness.
template <typename Badness>
Turn followGraph(Sketch state, const GameGraph& graph, Badness badness) {
    Turn turn;
    std::vector<int> visited{0};
    for (const Side side = state.toMove; state.toMove == side && !isOver(state);) {
        turn.push_back(std::ranges::min(legalActions(state), {}, [&](const Action& action) {
            Sketch next = state;
            advance(next, action);
            const int node = graph.find(next);
            return node < 0 || std::ranges::count(visited, node) > 0 ? kMaxNumber : badness(node);
        }));
        if (count(turn) == kLongestTurn) {
            turn.back() = Action::end();
        }
        advance(state, turn.back());
        visited.push_back(graph.find(state));
    }
    return turn;
}

} // namespace

std::optional<Turn> findWin(const State& state, Budget& budget) {
    constexpr int kWidth = 12;
    assert(!isOver(state));
    const Sandbox sandbox(state, state.toMove);
    if (const Line line = Beam(budget).bestLines(sandbox.start(), Aim::Kill, kWidth, 1).front(); line.rating == kWon) {
        return line.actions;
    }
    Turn line;
    KeySet seen;
    return winsFrom(sandbox.start(), line, seen, budget) ? std::optional(line) : std::nullopt;
}

Advice settleByRules(const State& state, Budget& budget) {
    assert(!isOver(state) && !state.hasDecks());
    const Side side = state.toMove;
    const Sandbox sandbox(state, side);
    const GameGraph graph(sandbox.start(), budget);
    const auto turnBy = [&](auto badness) { return followGraph(sandbox.start(), graph, badness); };
    if (const auto ranks = graph.winRanks(side, false); ranks.front() > 0) {
        return {turnBy([&](int node) { return at(ranks, node) > 0 ? at(ranks, node) : kMaxNumber; }), Verdict::Win};
    }
    if (const auto ranks = graph.winRanks(other(side), false); ranks.front() > 0) {
        return {turnBy([&](int node) { return -at(ranks, node); }), Verdict::Lose};
    }
    if (const auto dangers = graph.winRanks(other(side), true);
        dangers.front() == 0 && graph.winRanks(side, true).front() == 0) {
        return {turnBy([&](int node) { return at(dangers, node); }), Verdict::Tie};
    }
    return {};
}

} // namespace parlour::mlstone
