#pragma once

#include "engine/mlstone/rules.h"

namespace parlour::mlstone {

/// The computer ends a turn after so many actions: a token with Charge that summons itself could attack for ever.
inline constexpr int kLongestTurn = 1000;

/// A hero, card or creature in an event. It carries its name, since it may be gone when the action is over.
struct Actor {
    PieceId id = kNoPiece;
    Side side = Side::Player;
    std::string name = {}; ///< empty for a hero, unless its power or one of its rules is meant

    bool isHero() const { return id == heroId(side); }
    bool operator==(const Actor&) const = default;
};

/// One thing that happens during an action.
struct Event {
    enum class Kind : std::uint8_t {
        // Every action begins with one of these five.
        Played,    ///< a creature card enters the table, perhaps aimed at `other`
        Cast,      ///< a spell leaves the hand for `other`
        Attacked,  ///< `piece` attacks `other`
        TurnEnded, ///< `piece` is the hero
        PowerUsed, ///< `piece` is the hero, with the name of its power, perhaps aimed at `other`
        // In the rest, `other` is the piece whose effect this is; kNoPiece for the ordinary rules.
        Triggered, ///< the effects of `piece` begin to run
        Damaged,
        Healed,
        ShieldLost,
        AttackChanged, ///< `amount` has a sign
        HealthChanged, ///< likewise
        Destroyed,
        Died,     ///< `piece` leaves the table, after the event that was fatal to it
        Summoned, ///< a token joins the table
        Drew,     ///< `piece` is the card; its name is a secret of its side
        Fatigued, ///< the hero is hurt by drawing from an empty deck
        EnergyGained,
        ShieldGained,
        Readied, ///< `piece` may attack after all
    };

    Kind kind = Kind::TurnEnded;
    Actor piece;
    Actor other = {};
    int amount = 0;
    bool fatal = false; ///< `piece` falls by it

    bool operator==(const Event&) const = default;
};

struct Step {
    State state;
    std::vector<Event> events; ///< in the order in which they happen
};

/// The state after an action, and what happened on the way. apply() and effectsOf() are parts of its answer.
Result<Step, Illegal> perform(const State& state, const Action& action);

/// The same in place, for a legal action in a state whose pieces have ids. Events are added to `events`, if given.
void advance(State& state, const Action& action, std::vector<Event>* events = nullptr);

/// Runs what the heroes' rules do before the first action of a new game.
void beginGame(State& state);

/// The state after legal actions.
State after(State state, const Turn& turn);

constexpr Outcome winOf(Side side) {
    return side == Side::Player ? Outcome::PlayerWon : Outcome::AiWon;
}

PieceId idOf(const State& state, Target target);
/// The card or creature that acts, or the hero whose power it is. The action is not End.
PieceId sourceId(const State& state, const Action& action);
/// Where a hero or a creature on the table stands.
std::optional<Target> placeOf(const State& state, PieceId id);

} // namespace parlour::mlstone
