#include "engine/mlstone/tactics/standstill.h"

#include "engine/mlstone/advice.h"
#include "engine/mlstone/events.h"
#include "engine/mlstone/search/turns.h"

#include <algorithm>

namespace parlour::mlstone {

bool isStandstill(const State& state) {
    const auto isStill = [&](const Camp& camp) {
        std::int64_t cost = 0;
        for (const Card& card : camp.hand) {
            cost += card.cost;
        }
        return cost <= state.turn &&
               std::ranges::all_of(camp.creatures, [](const Creature& creature) { return creature.attack == 0; });
    };
    return !state.hasDecks() && isStill(state.camps.player) && isStill(state.camps.ai);
}

Turn breakStandstill(const State& state, const std::stop_token& stop) {
    constexpr std::int64_t kNodes = 200'000;
    constexpr std::int64_t kTurnsTried = 200;
    Budget budget(kNodes, stop);
    const Advice best = prove(state, budget);
    if (best.verdict == Verdict::Win) {
        return best.turn;
    }
    const Catalogue cards(state);
    TurnList turns;
    TurnLister(budget).list(Position::of(state, cards), kTurnsTried, turns);
    for (const TurnOption& option : turns.options) {
        if (best.verdict == Verdict::Unknown || budget.exhausted()) {
            break;
        }
        Turn turn = toTurn(state, cards, turns.movesOf(option));
        const State next = after(state, turn);
        if (option.moveCount > 0 &&
            (best.verdict == Verdict::Lose || isOver(next) || prove(next, budget).verdict == Verdict::Tie)) {
            return turn;
        }
    }
    return {Action::end()};
}

} // namespace parlour::mlstone
