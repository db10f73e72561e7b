#include "engine/mlstone/tactics/beam.h"

#include <algorithm>
#include <numeric>

namespace parlour::mlstone {
namespace {

template <typename Pieces>
bool repeatsAnother(const Pieces& pieces, int index) {
    return std::find(pieces.begin(), pieces.begin() + index, at(pieces, index)) != pieces.begin() + index;
}

/// What unused attacks and energy may still earn. Without it a line would look best for having used them up first.
Rating potentialOf(const Sketch& state, Aim aim) {
    Rating attack = 0;
    for (const Sketch::Creature& creature : state.mover().creatures) {
        attack += creature.ready ? creature.attack : 0;
    }
    const Rating energy = spendable(state.mover().hand, state.usablePower(), state.energy);
    if (aim == Aim::Advantage) {
        return ((attack * 8) + (energy * 12)) * kPoint / 10;
    }
    return ((attack * 11) + (energy * (aim == Aim::Table ? 16 : 9))) * kPoint / 10;
}

/// A generous guess at whether a search for a kill is worth its time.
bool killIsInReach(const Sketch& state) {
    std::int64_t reach = 2 + (2 * spendable(state.mover().hand, state.usablePower(), state.energy));
    for (const Sketch::Creature& creature : state.mover().creatures) {
        reach += creature.ready ? creature.attack + 1 : 0;
    }
    return reach >= state.enemy().health;
}

} // namespace

void Beam::addTargets(const Sketch& state, Action action, Side side, int most) {
    const auto& row = state.camps[side].creatures;
    const auto taunts = [](const Sketch::Creature& creature) { return creature.name->abilities.taunt; };
    const bool isTaunted = action.kind == Action::Kind::Attack && std::ranges::any_of(row, taunts);
    for (int index = kHero; index < count(row) && most > 0; ++index) {
        if (index == kHero ? !isTaunted : (!isTaunted || taunts(at(row, index))) && !repeatsAnother(row, index)) {
            action.target = {side, index};
            m_actions.push_back(action);
            --most;
        }
    }
}

void Beam::addPlays(const Sketch& state, int card, int most) {
    const Sketch::Card& held = at(state.mover().hand, card);
    if (held.cost > state.energy || repeatsAnother(state.mover().hand, card)) {
        return;
    }
    if (!held.spell && !held.name->isAimed()) {
        m_actions.push_back(Action::play(card));
        return;
    }
    const bool helps = (held.spell && held.health > 0) || held.name->helpsTarget;
    const bool harms = (held.spell && held.attack > 0) || held.name->harmsTarget;
    if (harms) {
        addTargets(state, Action::play(card), other(state.toMove), most);
    }
    if (const bool dealsDamage = held.spell && held.attack > 0; (helps || !harms) && !dealsDamage) {
        addTargets(state, Action::play(card), state.toMove, helps ? most : 1);
    }
}

void Beam::addPowers(const Sketch& state, int most) {
    const Sketch::Rule* power = state.usablePower();
    if (power == nullptr) {
        return;
    }
    if (!power->name->isAimed()) {
        m_actions.push_back(Action::power());
    }
    if (power->name->harmsTarget) {
        addTargets(state, Action::power(), other(state.toMove), most);
    }
    if (power->name->helpsTarget) {
        addTargets(state, Action::power(), state.toMove, most);
    }
}

void Beam::addAttacks(const Sketch& state, int creature, int most) {
    const Sketch::Creature& attacker = at(state.mover().creatures, creature);
    // One without attack may still want to die.
    if (attacker.ready && !repeatsAnother(state.mover().creatures, creature) &&
        (attacker.attack > 0 || ((*state.heroes)[state.toMove].triggers & bitOf(When::AllyAttacks)) != 0 ||
         std::ranges::count(attacker.name->effects, When::Death, &CardEffect::when) > 0)) {
        addTargets(state, {Action::Kind::Attack, creature, std::nullopt}, other(state.toMove), most);
    }
}

/// The legal actions that may make sense. On a crowded table only those of the first few cards and creatures.
void Beam::listActions(const Sketch& state) {
    const int most = m_budget.exhausted() ? 4 : 100 / weightOf(state) + 4;
    m_actions.clear();
    if (isOver(state)) {
        return;
    }
    for (int card = 0; card < count(state.mover().hand) && count(m_actions) < most; ++card) {
        addPlays(state, card, most);
    }
    addPowers(state, most);
    const int plays = count(m_actions);
    for (int creature = 0; creature < count(state.mover().creatures) && count(m_actions) < plays + most; ++creature) {
        addAttacks(state, creature, most);
    }
}

Rating Beam::tryAction(const Sketch& state, const Action& action, Aim aim) {
    m_budget.spend(weightOf(state));
    m_scratch = state;
    advance(m_scratch, action);
    return rate(m_scratch, aim);
}

Line Beam::lineOf(const Sketch& start, int branch) const {
    Line line{{}, start, at(m_branches, branch).rating};
    for (; branch > 0; branch = at(m_branches, branch).parent) {
        line.actions.push_back(at(m_branches, branch).action);
    }
    std::ranges::reverse(line.actions);
    for (const Action& action : line.actions) {
        advance(line.state, action);
    }
    return line;
}

std::vector<Line> Beam::bestLines(const Sketch& state, Aim aim, int width, int most) {
    const auto keepBest = [this](std::vector<int>& branches, int kept, Rating Branch::* measure) {
        // The longer of equal lines wins, so that no card is kept for nothing.
        const auto rank = [&](int branch) { return std::pair(at(m_branches, branch).*measure, branch); };
        kept = std::min(kept, count(branches));
        std::ranges::partial_sort(branches, branches.begin() + kept, std::greater{}, rank);
        branches.resize(static_cast<std::size_t>(kept));
    };
    m_seen.clear();
    m_branches.assign(1, {.action = {}, .rating = rate(state, aim)});
    std::vector<int> level{0};
    std::vector<Sketch> states{state};
    for (int length = 0; length < kLongestTurn && !level.empty(); ++length) {
        std::vector<int> children;
        for (int from = 0; from < count(level); ++from) {
            listActions(at(states, from));
            for (const Action& action : m_actions) {
                const Rating rating = tryAction(at(states, from), action, aim);
                if (m_seen.insert(roughKey(m_scratch))) {
                    children.push_back(count(m_branches));
                    m_branches.push_back({at(level, from), from, action, rating, rating + potentialOf(m_scratch, aim)});
                }
                if (rating == kWon) {
                    return {lineOf(state, count(m_branches) - 1)};
                }
            }
        }
        keepBest(children, m_budget.exhausted() ? 1 : width, &Branch::promise);
        std::vector<Sketch> next;
        for (const int child : children) {
            advance(next.emplace_back(at(states, at(m_branches, child).from)), at(m_branches, child).action);
        }
        states = std::move(next);
        level = std::move(children);
    }
    std::vector<int> best(m_branches.size());
    std::iota(best.begin(), best.end(), 0);
    keepBest(best, most, &Branch::rating);
    std::vector<Line> lines;
    std::ranges::transform(best, std::back_inserter(lines), [&](int branch) { return lineOf(state, branch); });
    return lines;
}

void Beam::climb(Sketch& state, Aim aim) {
    for (int length = 0; length < kLongestTurn; ++length) {
        listActions(state);
        const Rating now = rate(state, aim);
        const Rating hoped = now + potentialOf(state, aim);
        std::optional<std::pair<Rating, Action>> best;
        for (const Action& action : m_actions) {
            const Rating rating = tryAction(state, action, aim);
            const Rating promise = rating + potentialOf(m_scratch, aim);
            if ((rating > now || promise > hoped) && (!best || promise > best->first)) {
                best = {promise, action};
            }
        }
        if (!best) {
            return;
        }
        advance(state, best->second);
    }
}

void Beam::playQuickly(Sketch& state) {
    if (killIsInReach(state)) {
        m_attempt = state;
        climb(m_attempt, Aim::Kill);
        if (outcome(m_attempt) == winOf(state.toMove)) {
            state = m_attempt;
        }
    }
    climb(state, Aim::Advantage);
}

} // namespace parlour::mlstone
