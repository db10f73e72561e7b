#include "engine/mlstone/plain_search.h"

#include <algorithm>
#include <unordered_map>

namespace parlour::mlstone {
namespace {

struct Node {
    Side toMove;
    Outcome result;
    int openActions = 0;
    std::vector<int> parents = {};
};

/// The numbers in these games are small enough for a character each.
std::string keyOf(const State& state, int lastUsefulTurn) {
    const int surplus = std::max(state.turn - lastUsefulTurn, 0);
    std::string key;
    const auto add = [&](std::initializer_list<int> numbers) { key.append(numbers.begin(), numbers.end()); };
    add({static_cast<int>(state.toMove), state.turn - surplus, state.energy - surplus});
    for (const Side side : kSides) {
        const Camp& camp = state.camps[side];
        add({camp.health, count(camp.hand), count(camp.creatures)});
        for (const Card& card : camp.hand) {
            add({card.cost, card.spell ? 1 : 0, card.attack, card.health, count(card.name)});
            key += card.name;
        }
        for (const Creature& creature : camp.creatures) {
            add({creature.attack, creature.health, creature.ready ? 1 : 0, creature.shielded ? 1 : 0,
                 count(creature.name)});
            key += creature.name;
        }
    }
    return key;
}

std::vector<Node> reachable(const State& start, int mostStates) {
    int lastUsefulTurn = 0;
    for (const Side side : kSides) {
        int cost = 0;
        for (const Card& card : start.camps[side].hand) {
            cost += card.cost;
        }
        lastUsefulTurn = std::max(lastUsefulTurn, cost);
    }
    std::vector<Node> nodes{{start.toMove, outcome(start)}};
    std::unordered_map<std::string, int> known{{keyOf(start, lastUsefulTurn), 0}};
    std::vector<std::pair<int, State>> waiting{{0, start}};
    while (!waiting.empty() && count(nodes) <= mostStates) {
        const auto [parent, state] = std::move(waiting.back());
        waiting.pop_back();
        for (const Action& action : legalActions(state)) {
            State next = mlstone::apply(state, action).value();
            const auto [entry, isNew] = known.emplace(keyOf(next, lastUsefulTurn), count(nodes));
            if (isNew) {
                nodes.push_back({next.toMove, outcome(next)});
                waiting.emplace_back(entry->second, std::move(next));
            }
            at(nodes, entry->second).parents.push_back(parent);
            ++at(nodes, parent).openActions;
        }
    }
    return nodes;
}

} // namespace

Outcome plainOutcome(const State& start, int mostStates) {
    auto nodes = reachable(start, mostStates);
    if (count(nodes) > mostStates) {
        return Outcome::Open;
    }
    std::vector<int> decided;
    for (int index = 0; index < count(nodes); ++index) {
        if (at(nodes, index).result == Outcome::PlayerWon || at(nodes, index).result == Outcome::AiWon) {
            decided.push_back(index);
        }
    }
    while (!decided.empty()) {
        const Node& child = at(nodes, decided.back());
        decided.pop_back();
        for (const int index : child.parents) {
            Node& parent = at(nodes, index);
            const bool moverWins = (child.result == Outcome::PlayerWon) == (parent.toMove == Side::Player);
            if (parent.result == Outcome::Open && (moverWins || --parent.openActions == 0)) {
                parent.result = child.result;
                decided.push_back(index);
            }
        }
    }
    return nodes.front().result == Outcome::Open ? Outcome::Tie : nodes.front().result;
}

bool plainWinsWithin(const State& state, int turns) {
    if (isOver(state) || turns == 0) {
        return outcome(state) == Outcome::PlayerWon;
    }
    const bool isPlayer = state.toMove == Side::Player;
    const auto wins = [&](const Action& action) {
        const bool usesTurn = isPlayer && action.kind == Action::Kind::End;
        return plainWinsWithin(mlstone::apply(state, action).value(), turns - (usesTurn ? 1 : 0));
    };
    const auto actions = legalActions(state);
    return isPlayer ? std::ranges::any_of(actions, wins) : std::ranges::all_of(actions, wins);
}

} // namespace parlour::mlstone
