#pragma once

#include "engine/common/result.h"
#include "engine/mlstone/state.h"

namespace parlour::mlstone {

inline constexpr int kHero = -1;

struct Target {
    Side side = Side::Player;
    int index = kHero; ///< a creature's place on the table, or kHero

    bool isHero() const { return index == kHero; }
    bool operator==(const Target&) const = default;
};

struct Action {
    enum class Kind : std::uint8_t { Play, Attack, End, Power };

    Kind kind = Kind::End;
    int source = 0;               ///< the card's place in the hand, or the attacker's on the table; else 0
    std::optional<Target> target; ///< none for End, and for a creature card or power without an aimed effect

    static Action play(int card, std::optional<Target> target = {}) { return {Kind::Play, card, target}; }
    static Action attack(int creature, Target target) { return {Kind::Attack, creature, target}; }
    static Action power(std::optional<Target> target = {}) { return {Kind::Power, 0, target}; }
    static Action end() { return {}; }
    bool operator==(const Action&) const = default;
};

/// The actions of one side, up to End or to the end of the game.
using Turn = std::vector<Action>;

enum class Illegal : std::uint8_t {
    GameOver,
    NoSuchSource,
    NoSuchTarget,
    TooDear,
    NotReady,
    CreatureTakesNoTarget,
    FriendlyTarget,
    Taunted,
    PowerSpent,
};

enum class Outcome : std::uint8_t { Open, PlayerWon, AiWon, Tie };

/// What an action does to one hero or creature.
struct Effect {
    Target target; ///< by its place before the action
    int change = 0;
    bool dies = false;
    bool losesShield = false;

    bool operator==(const Effect&) const = default;
};

/// In a game without decks: whether the side has anything left that might fell the other hero.
bool canStillWin(const State& state, Side side);
Outcome outcome(const State& state);
inline bool isOver(const State& state) {
    return outcome(state) != Outcome::Open;
}

std::optional<Illegal> whyIllegal(const State& state, const Action& action);
Result<State, Illegal> apply(const State& state, const Action& action);
/// The damage and healing that a legal action causes, the cost of drawing from an empty deck included, summed up for
/// each hero and each creature that was there before. perform() in events.h tells all that happens.
std::vector<Effect> effectsOf(const State& state, const Action& action);

/// Whether a card of the side to move is played on something: a spell, or a creature with an aimed effect.
bool takesTarget(const State& state, const Card& card);
/// Whether a card of the side to move harms what it is played on.
bool isHostile(const State& state, const Card& card);
/// Where such a card goes when no target is named.
Target defaultTarget(const State& state, const Card& spell);
/// The same for the power of the side to move; nothing if it has none that is aimed.
std::optional<Target> defaultPowerTarget(const State& state);
/// Heroes first, then the mover's creatures, then the enemy's: the order in which `"name"#2` counts.
std::vector<Target> allTargets(const State& state);
/// Every legal way to use one card, one creature or the power of the side to move.
std::vector<Action> legalUses(const State& state, Action::Kind kind, int source);
/// Every legal action, End last.
std::vector<Action> legalActions(const State& state);
/// How many creatures of the side to move could still deal damage this turn.
int unusedAttacks(const State& state);

/// A creature as it stands on the table at the start of its owner's turn, unhurt.
Creature freshCreature(const State& state, const std::string& name, int attack, int health);

} // namespace parlour::mlstone
