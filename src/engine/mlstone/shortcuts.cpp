#include "engine/mlstone/shortcuts.h"

#include "engine/mlstone/events.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

bool isDefenceless(const State& state, Side side) {
    const Camp& camp = state.camps[side];
    const auto isHarmless = [&](const auto& piece) {
        return piece.attack == 0 && state.rulebook.traitsOf(side, piece.name).effects.empty();
    };
    // With decks a hand is hidden, and healing could outlast the other side's deck.
    const bool hasNoCards = state.hasDecks() ? camp.hand.empty() && (!camp.deck || camp.deck->empty())
                                             : std::ranges::all_of(camp.hand, isHarmless);
    return hasNoCards && std::ranges::all_of(camp.creatures, isHarmless) && state.hero(side).effects().empty();
}

} // namespace

std::optional<Target> aimOf(const State& state, const Action& action) {
    if (action.kind != Action::Kind::Play) {
        return action.target;
    }
    const Card& card = at(state.mover().hand, action.source);
    const bool matters =
        card.attack > 0 || card.health > 0 || state.rulebook.traitsOf(state.toMove, card.name).isAimed();
    return matters ? action.target : std::nullopt;
}

std::optional<Action> attackOnHero(const State& state) {
    const auto& line = state.mover().creatures;
    const auto next =
        std::ranges::find_if(line, [](const Creature& creature) { return creature.ready && creature.attack > 0; });
    if (next == line.end()) {
        return std::nullopt;
    }
    return Action::attack(static_cast<int>(next - line.begin()), {other(state.toMove), kHero});
}

Action finishingAction(const State& state) {
    const auto attack = attackOnHero(state);
    return attack ? legalUses(state, attack->kind, attack->source).front() : Action::end();
}

std::optional<Side> certainWinner(const State& state) {
    constexpr int kLongestFinish = 200;
    if (isOver(state) || (!isDefenceless(state, Side::Player) && !isDefenceless(state, Side::Ai))) {
        return std::nullopt;
    }
    State later = state;
    bool outlastsTurn = false;
    for (int step = 0; step < kLongestFinish && !isOver(later); ++step) {
        advance(later, finishingAction(later));
        outlastsTurn = outlastsTurn || later.toMove != state.toMove;
    }
    for (const Side side : kSides) {
        if (outlastsTurn && outcome(later) == winOf(side) && isDefenceless(state, other(side)) &&
            isDefenceless(later, other(side))) {
            return side;
        }
    }
    return std::nullopt;
}

} // namespace parlour::mlstone
