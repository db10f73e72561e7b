#pragma once

#include "engine/common/random.h"
#include "engine/mlstone/events.h"

#include <deque>
#include <span>

namespace parlour::mlstone {

struct Species;
struct Weights;

/// A game in a form that is quick to copy and to play: a card's name points at its rules. It is played by the same code
/// as a State, and actions mean the same in both. It lives no longer than its Sandbox.
struct Sketch {
    struct Card {
        int cost = 0;
        bool spell = false;
        const Species* name = nullptr;
        int attack = 0;
        int health = 0;
        PieceId id = kNoPiece;
        int worth = 0; ///< a rough price

        /// A card that is hidden. Nobody can play it.
        bool isBlank() const { return cost > kMaxNumber; }
        bool operator==(const Card& card) const {
            return name == card.name && cost == card.cost && spell == card.spell && attack == card.attack &&
                   health == card.health;
        }
    };

    struct Creature {
        const Species* name = nullptr;
        int attack = 0;
        int health = 0;
        int fullHealth = 0;
        bool ready = true;
        bool shielded = false;
        PieceId id = kNoPiece;

        bool operator==(const Creature& creature) const {
            return name == creature.name && attack == creature.attack && health == creature.health &&
                   ready == creature.ready && shielded == creature.shielded;
        }
    };

    struct Camp {
        int health = 0;
        std::vector<Card> hand;
        std::vector<Creature> creatures;
        std::optional<std::span<const Card>> deck; ///< top card last
        int fatigue = 0;
    };

    struct Effect : CardEffect {
        Card summoned;
    };

    /// A rule, or a power.
    struct Rule {
        const Species* name = nullptr;
        std::span<const Effect> effects;
        int cost = 0;
    };

    struct Hero {
        std::optional<Rule> power;
        std::vector<Rule> rules;
        unsigned triggers = 0; ///< of all of its side's effects
    };

    PerSide<Camp> camps;
    const PerSide<Hero>* heroes = nullptr;
    Side toMove = Side::Player;
    int turn = 1;
    int energy = 1;
    PieceId nextId = 2;
    bool powerUsed = false;
    const Weights* weights = nullptr; ///< of its appraisal

    Camp& mover() { return camps[toMove]; }
    const Camp& mover() const { return camps[toMove]; }
    const Camp& enemy() const { return camps[other(toMove)]; }
    bool hasDecks() const { return camps.player.deck || camps.ai.deck; }
    /// The mover's power, if it can be used now.
    const Rule* usablePower() const;
};

/// What one name means for one side.
struct Species {
    int number = 0;
    Abilities abilities = {};
    std::vector<Sketch::Effect> effects = {};
    bool helpsTarget = false;
    bool harmsTarget = false;
    // Rough prices of its effects for their owner.
    int onPlay = 0;
    int onDeath = 0;
    int eachTurn = 0;
    int onOccasion = 0;

    bool isAimed() const { return helpsTarget || harmsTarget; }
};

/// A game as one side knows it. The cards that the side cannot see are blanks, so no search can peek.
class Sandbox {
public:
    /// One of the orders in which the unseen cards may lie.
    using Guess = PerSide<std::vector<Sketch::Card>>;

    Sandbox(const State& game, Side viewer);
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox() = default;

    const Sketch& start() const { return m_start; }
    Guess guess(Random& random) const;

private:
    Sketch::Card sketchOf(const State& game, Side side, const Card& card);
    const Species& speciesOf(const State& game, Side side, const std::string& name);
    void learn(const State& game, Side side, const std::vector<CardEffect>& effects, Species& species);
    void addHero(const State& game, Side side);
    void hide(Side side, bool withHand);

    Sketch m_start;
    std::deque<Species> m_species;
    PerSide<std::map<std::string, const Species*>> m_names;
    PerSide<Sketch::Hero> m_heroes;
    Guess m_unseen;
    Guess m_blanks;
};

/// Turns the blanks into the cards of a guess, which must outlive the sketch.
void reveal(Sketch& sketch, const Sandbox::Guess& guess);

// As for a State.
void advance(Sketch& sketch, const Action& action);
Outcome outcome(const Sketch& sketch);
inline bool isOver(const Sketch& sketch) {
    return outcome(sketch) != Outcome::Open;
}
bool canStillWin(const Sketch& sketch, Side side);
std::vector<Action> legalActions(const Sketch& sketch);

/// Equal for sketches that differ only in the order of the hands and in energy that cannot be spent.
std::uint64_t exactKey(const Sketch& sketch);
/// The same, and the order of the creatures does not count either, although it may matter to effects.
std::uint64_t roughKey(const Sketch& sketch);
/// The cost of a visit to a budget: more for a crowded sketch, which takes longer.
int weightOf(const Sketch& sketch);

} // namespace parlour::mlstone
