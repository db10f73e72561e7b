#include "engine/mlstone/events.h"

#include "engine/mlstone/resolution.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

int healthChangeOf(const Event& event) {
    if (event.kind == Event::Kind::Damaged || event.kind == Event::Kind::Fatigued ||
        event.kind == Event::Kind::Destroyed) {
        return -event.amount;
    }
    return event.kind == Event::Kind::Healed || event.kind == Event::Kind::HealthChanged ? event.amount : 0;
}

/// A State's rules go by the names of its cards.
struct NamedCards {
    using Game = State;
    using Effect = CardEffect;

    static std::span<const Effect> effects(const State& state, Side side, const std::string& name) {
        return state.rulebook.traitsOf(side, name).effects;
    }
    static Abilities abilities(const State& state, Side side, const std::string& name) {
        return state.abilitiesOf(side, name);
    }
    static const Card& token(const State& state, Side side, const Effect& effect) {
        return state.rulebook.lore(side).tokens.at(effect.token);
    }
    static const Hero& hero(const State& state, Side side) { return state.hero(side); }
    static bool listens(const State& state, Side side, When when) { return state.rulebook.listens(side, when); }
    static Card takeTop(std::vector<Card>& deck) {
        Card card = std::move(deck.front());
        deck.erase(deck.begin());
        return card;
    }
};

} // namespace

void advance(State& state, const Action& action, std::vector<Event>* events) {
    Resolution<NamedCards>(state, events).act(action);
}

void beginGame(State& state) {
    Resolution<NamedCards>(state, nullptr).begin();
}

Result<Step, Illegal> perform(const State& state, const Action& action) {
    if (const auto illegal = whyIllegal(state, action)) {
        return *illegal;
    }
    Step step{state, {}};
    step.state.numberPieces();
    advance(step.state, action, &step.events);
    return step;
}

Result<State, Illegal> apply(const State& state, const Action& action) {
    if (const auto illegal = whyIllegal(state, action)) {
        return *illegal;
    }
    State next = state;
    next.numberPieces();
    advance(next, action);
    return next;
}

std::vector<Effect> effectsOf(const State& state, const Action& action) {
    State before = state;
    before.numberPieces();
    State next = before;
    std::vector<Event> events;
    advance(next, action, &events);

    std::vector<Effect> effects;
    for (const Event& event : events) {
        const auto place = placeOf(before, event.piece.id);
        const bool losesShield = event.kind == Event::Kind::ShieldLost;
        if (!place || (healthChangeOf(event) == 0 && !losesShield)) {
            continue;
        }
        const auto known = std::ranges::find(effects, *place, &Effect::target);
        Effect& effect = known == effects.end() ? effects.emplace_back(Effect{*place}) : *known;
        effect.change += healthChangeOf(event);
        effect.dies = effect.dies || event.fatal;
        effect.losesShield = effect.losesShield || losesShield;
    }
    return effects;
}

State after(State state, const Turn& turn) {
    state.numberPieces();
    for (const Action& action : turn) {
        assert(!whyIllegal(state, action));
        advance(state, action);
    }
    return state;
}

PieceId idOf(const State& state, Target target) {
    return target.isHero() ? heroId(target.side) : at(state.camps[target.side].creatures, target.index).id;
}

PieceId sourceId(const State& state, const Action& action) {
    assert(action.kind != Action::Kind::End);
    if (action.kind == Action::Kind::Power) {
        return heroId(state.toMove);
    }
    return action.kind == Action::Kind::Play ? at(state.mover().hand, action.source).id
                                             : at(state.mover().creatures, action.source).id;
}

std::optional<Target> placeOf(const State& state, PieceId id) {
    return placeIn(state, id);
}

} // namespace parlour::mlstone
