#pragma once

#include "engine/mlstone/heroes.h"
#include "engine/mlstone/opponent.h"

namespace parlour::mlstone {

inline constexpr int kRunOpponents = 8;

/// Each adds its hardship to those before it.
enum class RunDifficulty : std::uint8_t { First, MoreHealth, Squires, Experts, Upgrades };
inline constexpr int kRunDifficulties = 5;

struct RunOpponent {
    const Boss* boss = nullptr;
    DeckList deck;
    Level level = Level::Classic;
    int health = kStartingHealth;
};

/// A better card, with a plus after its name.
CardDesign upgraded(CardDesign design);

/// Eight games in a row, with a deck and treasures that grow between them. Everything in it follows from the seed and
/// the choices made. A loss ends it, and a tie is played again.
struct Run {
    /// A win leads to Bundle; then to Treasure, or to Upgrade and Removal; then to Route.
    enum class Phase : std::uint8_t { Route, Fighting, Bundle, Treasure, Upgrade, Removal, Won, Lost };

    std::uint64_t seed = 0;
    std::string hero = {}; ///< a built-in one
    RunDifficulty difficulty = RunDifficulty::First;
    DeckList deck = {};
    std::vector<std::string> treasures = {};
    std::vector<std::string> bundles = {}; ///< the themes taken
    /// The bosses met, the present one included. An empty name is an opponent of a run that began without heroes.
    std::vector<std::string> path = {};
    int wins = 0;
    int ties = 0;
    Phase phase = Phase::Route;

    static Run start(const HeroDesign& design, std::uint64_t seed, RunDifficulty difficulty = RunDifficulty::First);

    bool isOver() const { return phase == Phase::Won || phase == Phase::Lost; }
    /// With its treasures.
    Hero runner() const;

    /// The names of what there is to choose from: bosses, themes, treasures, or cards of the deck.
    std::vector<std::string> options() const;
    void choose(int option);
    bool canSkip() const { return phase == Phase::Bundle || phase == Phase::Upgrade || phase == Phase::Removal; }
    void skip();
    /// The cards that come with one of the themes on offer.
    std::vector<CardDesign> bundleOf(const std::string& theme) const;
    /// A boss as it would be in the next fight.
    RunOpponent opponent(const std::string& boss) const;

    // While Fighting.
    bool isAgainstBoss() const { return phase == Phase::Fighting && !path.back().empty(); }
    /// For the opponent's choices and for a mulligan.
    std::uint64_t gameSeed() const;
    /// Against a boss. The runner is the Player.
    State deal() const;
    /// The outcome is not Open.
    void finishGame(Outcome outcome);
    /// Gives up a fight that is not against a boss, for the treasures that the run is owed and a choice of bosses.
    void catchUp();

    bool operator==(const Run&) const = default;

private:
    /// Goes to the first phase from `next` on that has something to choose.
    void enter(Phase next);
};

} // namespace parlour::mlstone
