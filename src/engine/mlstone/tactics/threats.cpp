#include "engine/mlstone/tactics/threats.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

/// Adds up what effects may do to the enemy hero of the side to move.
class Reach {
public:
    explicit Reach(const Sketch& state)
        : m_state(state),
          m_pieces(2 + count(state.mover().creatures) + count(state.enemy().creatures) + count(state.mover().hand)) {}

    std::int64_t of(const Species& species, Side owner, bool isPlayed, int depth = 0) const {
        std::int64_t sum = 0;
        for (const Sketch::Effect& effect : species.effects) {
            const bool isOnce = effect.when == When::Play || effect.when == When::Death || effect.when == When::TurnEnd;
            if (effect.when == When::Play ? isPlayed : effect.when != When::TurnEnd || owner == m_state.toMove) {
                sum += once(effect, owner, depth) * (isOnce ? 1 : m_pieces);
            }
        }
        return std::min<std::int64_t>(sum, kMaxNumber);
    }

private:
    std::int64_t once(const Sketch::Effect& effect, Side owner, int depth) const {
        const bool isOwn = owner == m_state.toMove;
        const std::int64_t amount = effect.amount;
        const bool hitsHero = effect.whom == Whom::Target || effect.whom == (isOwn ? Whom::EnemyHero : Whom::OwnHero) ||
                              (!isOwn && effect.whom == Whom::Self);
        const bool isGroup = effect.whom == Whom::OwnCreatures || effect.whom == Whom::EnemyCreatures ||
                             effect.whom == Whom::AllCreatures;
        const auto& deck = m_state.enemy().deck;
        switch (effect.what) {
        case What::Damage:
            return hitsHero ? amount : 0;
        case What::Health:
            return hitsHero ? std::max<std::int64_t>(-amount, 0) : 0;
        case What::Attack:
            return std::max<std::int64_t>(amount, 0) * (isGroup ? m_pieces : 1);
        case What::Draw:
            return deck && count(*deck) < amount + 3 ? amount * (m_state.enemy().fatigue + amount + 3) : 0;
        case What::Ready:
            return kMaxNumber;
        case What::Summon:
            return amount * ofToken(effect.summoned, owner, depth);
        default:
            return 0;
        }
    }

    std::int64_t ofToken(const Sketch::Card& token, Side owner, int depth) const {
        if (depth > 0 && !token.name->effects.empty()) {
            return kMaxNumber;
        }
        return (token.name->abilities.charge ? token.attack : 0) + of(*token.name, owner, false, depth + 1);
    }

    const Sketch& m_state;
    int m_pieces;
};

} // namespace

std::int64_t reachOf(const Sketch& state) {
    const Reach reach(state);
    const Side own = state.toMove;
    std::int64_t sum = state.enemy().deck && state.enemy().deck->empty() ? state.enemy().fatigue + 1 : 0;
    for (const Side side : kSides) {
        for (const Sketch::Creature& creature : state.camps[side].creatures) {
            sum += (side == own && creature.ready ? creature.attack : 0) + reach.of(*creature.name, side, false);
        }
        for (const Sketch::Rule& rule : (*state.heroes)[side].rules) {
            sum += reach.of(*rule.name, side, false);
        }
    }
    for (const Sketch::Card& card : state.mover().hand) {
        sum += (card.spell || card.name->abilities.charge ? card.attack : 0) + reach.of(*card.name, own, true);
    }
    const auto& power = (*state.heroes)[own].power;
    return sum + (power && !state.powerUsed ? reach.of(*power->name, own, true) : 0);
}

/// Everything attacks the first Taunt, or else the hero.
bool Threats::winsByRushing(const Sketch& state) {
    Sketch& now = m_frames.front() = state;
    while (!isOver(now) && count(m_turn) < kLongestTurn) {
        const auto& row = now.mover().creatures;
        const auto& enemies = now.enemy().creatures;
        const auto attacker =
            std::ranges::find_if(row, [](const auto& creature) { return creature.ready && creature.attack > 0; });
        if (attacker == row.end()) {
            break;
        }
        const auto guard =
            std::ranges::find_if(enemies, [](const auto& creature) { return creature.name->abilities.taunt; });
        const Target target{other(now.toMove),
                            guard == enemies.end() ? kHero : static_cast<int>(guard - enemies.begin())};
        m_turn.push_back(Action::attack(static_cast<int>(attacker - row.begin()), target));
        m_budget.spend(1);
        advance(now, m_turn.back());
    }
    return outcome(now) == winOf(state.toMove);
}

bool Threats::winsFrom(const Sketch& state) {
    if (m_frames.size() == m_turn.size()) {
        m_frames.emplace_back();
    }
    Sketch& next = m_frames[m_turn.size()];
    for (const Action& action : legalActions(state)) {
        if (m_budget.spent() > m_limit || count(m_turn) == kLongestTurn) {
            return false;
        }
        m_budget.spend(weightOf(state));
        next = state;
        advance(next, action);
        m_turn.push_back(action);
        if (outcome(next) == winOf(state.toMove) ||
            (next.toMove == state.toMove && reachOf(next) >= next.enemy().health && m_seen.insert(exactKey(next)) &&
             winsFrom(next))) {
            return true;
        }
        m_turn.pop_back();
    }
    return false;
}

bool Threats::moverWins(const Sketch& state) {
    constexpr std::int64_t kNodes = 1500;
    m_turn.clear();
    if (isOver(state) || reachOf(state) < state.enemy().health) {
        return outcome(state) == winOf(state.toMove);
    }
    if (winsByRushing(state)) {
        return true;
    }
    m_turn.clear();
    m_seen.clear();
    m_limit = m_budget.spent() + kNodes;
    if (winsFrom(state)) {
        return true;
    }
    if (m_budget.spent() <= m_limit) {
        return false;
    }
    // Too many orders to try: follow the promising ones.
    Line line = Beam(m_budget).bestLines(state, Aim::Kill, 4, 1).front();
    if (!isOver(line.state)) {
        line.actions.push_back(Action::end());
        advance(line.state, Action::end());
    }
    m_turn = line.actions;
    return outcome(line.state) == winOf(state.toMove);
}

bool Threats::isDoomed(const Sketch& state) {
    m_ended = state;
    if (!isOver(m_ended)) {
        advance(m_ended, Action::end());
    }
    return isOver(m_ended) ? outcome(m_ended) == winOf(other(state.toMove)) : moverWins(m_ended);
}

void Threats::seekEscapes(const Sketch& state, Turn& actions, KeySet& seen, std::vector<Line>& found) {
    constexpr int kEnough = 40;
    if (!isDoomed(state)) {
        found.push_back({actions, state, rate(state, Aim::Advantage)});
    }
    Sketch next;
    for (const Action& action : legalActions(state)) {
        if (action == Action::end() || m_budget.exhausted() || count(found) >= kEnough ||
            count(actions) == kLongestTurn) {
            return;
        }
        m_budget.spend(weightOf(state));
        next = state;
        advance(next, action);
        if (seen.insert(exactKey(next))) {
            actions.push_back(action);
            seekEscapes(next, actions, seen, found);
            actions.pop_back();
        }
    }
}

std::vector<Line> Threats::escapes(const Sketch& state, int most) {
    // On a table too crowded to search in full, the likeliest lines come first.
    constexpr int kWidth = 12;
    std::vector<Line> found = Beam(m_budget).bestLines(state, Aim::Survive, kWidth, kWidth);
    std::erase_if(found, [this](const Line& line) { return isDoomed(line.state); });
    for (Line& line : found) {
        line.rating = rate(line.state, Aim::Advantage);
    }
    if (found.empty()) {
        Turn actions;
        KeySet seen;
        seekEscapes(state, actions, seen, found);
    }
    std::ranges::stable_sort(found, std::greater{}, &Line::rating);
    found.resize(static_cast<std::size_t>(std::min(most, count(found))));
    return found;
}

} // namespace parlour::mlstone
