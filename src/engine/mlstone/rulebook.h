#pragma once

#include "engine/mlstone/card.h"

#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace parlour::mlstone {

/// One action runs at most this many effects, so that every chain ends.
inline constexpr int kMaxEffectsAnAction = 200;
/// A token does not come to a row that holds this many creatures.
inline constexpr int kFullRow = 12;

enum class When : std::uint8_t {
    Play,
    Death,
    TurnEnd,   ///< of its owner's turn
    AllyDeath, ///< another creature of its owner dies
    SpellCast, ///< by its owner
    CardDrawn, ///< by its owner
    TurnStart, ///< of its owner's turn, before the draw
    PowerUsed, ///< by its owner
    EnemyDeath,
    // With these, Whom::Target is the creature in question.
    AllyPlayed,
    AllySummoned,
    AllyAttacks, ///< before the blow
    EnemyPlayed,
};

enum class What : std::uint8_t { Damage, Heal, Attack, Health, Draw, Summon, Destroy, Energy, Shield, Ready };

/// As the card's owner sees them. The groups leave out the card itself.
enum class Whom : std::uint8_t {
    Self, ///< for a spell, its caster
    Target,
    OwnHero,
    EnemyHero,
    OwnCreatures,
    EnemyCreatures,
    AllCreatures,
    WeakestAlly,    ///< by attack plus health; the leftmost of equals
    StrongestEnemy, ///< likewise
};

// The words of cards.
inline constexpr std::array kWhens{When::Play,      When::Death,     When::TurnEnd,
                                   When::AllyDeath, When::SpellCast, When::CardDrawn};
inline constexpr std::array kWhats{What::Damage, What::Heal,   What::Attack,  What::Health,
                                   What::Draw,   What::Summon, What::Destroy, What::Energy};
inline constexpr std::array kWhoms{Whom::Self,         Whom::Target,       Whom::OwnHero,
                                   Whom::EnemyHero,    Whom::OwnCreatures, Whom::EnemyCreatures,
                                   Whom::AllCreatures, Whom::WeakestAlly,  Whom::StrongestEnemy};

// A game with heroes has more.
inline constexpr std::array kAllWhens{When::Play,       When::Death,      When::TurnEnd,      When::AllyDeath,
                                      When::SpellCast,  When::CardDrawn,  When::TurnStart,    When::PowerUsed,
                                      When::EnemyDeath, When::AllyPlayed, When::AllySummoned, When::AllyAttacks,
                                      When::EnemyPlayed};
inline constexpr std::array kAllWhats{What::Damage, What::Heal,    What::Attack, What::Health, What::Draw,
                                      What::Summon, What::Destroy, What::Energy, What::Shield, What::Ready};

/// A bit for a set of triggers.
constexpr unsigned bitOf(When when) {
    return 1U << static_cast<unsigned>(when);
}

/// Something that a card, a power or a rule does.
struct CardEffect {
    When when = When::Play;
    What what = What::Damage;
    Whom whom = Whom::Self; ///< Self for Summon
    int amount = 1;         ///< from leastAmount(what) to kMaxCardNumber; Destroy, Shield and Ready ignore it
    std::string token = {}; ///< for Summon

    bool isAimed() const { return when == When::Play && whom == Whom::Target; }
    bool isForEnemy() const {
        return whom == Whom::EnemyHero || whom == Whom::EnemyCreatures || whom == Whom::StrongestEnemy;
    }
    bool isHarmful() const { return what == What::Damage || what == What::Destroy || amount < 0; }
    bool operator==(const CardEffect&) const = default;
};

/// Only attack and health can be lowered.
constexpr int leastAmount(What what) {
    return what == What::Attack || what == What::Health ? -kMaxCardNumber : 0;
}

/// The choices that make sense, for an editor to offer. A file may hold others, which reach nobody.
std::vector<Whom> sensibleWhoms(When when, What what, bool isSpell);

/// What goes with a card's name.
struct Traits {
    Abilities abilities = {};
    std::vector<CardEffect> effects = {};
    std::string picture = {}; ///< the name of a built-in card; empty to go by the card's own name

    /// Whether an effect needs something to be played on.
    bool isAimed() const;
    bool operator==(const Traits&) const = default;
};

/// What the names of one side's cards mean.
struct Lore {
    std::map<std::string, Traits> traits;
    std::map<std::string, Card> tokens;

    bool operator==(const Lore&) const = default;
};

/// Effects that belong to a hero for the whole game: a treasure, or a boss's rule. Those of When::Play run as the game
/// is dealt.
struct Rule {
    std::string name;
    std::vector<CardEffect> effects = {};

    bool operator==(const Rule&) const = default;
};

/// What a hero may do once in each of its turns. It is no spell.
struct Power {
    int cost = 0;
    std::string name;
    std::vector<CardEffect> effects = {}; ///< of When::Play

    bool isAimed() const;
    bool operator==(const Power&) const = default;
};

struct Hero {
    std::string name = {}; ///< empty for the plain hero, which has nothing else either
    std::optional<Power> power = {};
    std::vector<Rule> rules = {};

    /// Those of its power and its rules.
    std::vector<CardEffect> effects() const;
    bool operator==(const Hero&) const = default;
};

/// Both sides' lore and heroes. They never change during a game, so all of its states share one copy.
class Rulebook {
public:
    Rulebook() = default;
    /// Every token that an effect summons is among its side's tokens.
    explicit Rulebook(PerSide<Lore> lore, PerSide<Hero> heroes = {});

    const Lore& lore(Side side) const;
    const Hero& hero(Side side) const;
    /// Empty for an unknown name.
    const Traits& traitsOf(Side side, const std::string& name) const;
    bool hasEffects() const { return (m_triggers.player | m_triggers.ai) != 0; }
    /// Whether any effect of the side has this trigger.
    bool listens(Side side, When when) const { return (m_triggers[side] & bitOf(when)) != 0; }
    bool operator==(const Rulebook& book) const;

private:
    struct Pages;

    std::shared_ptr<const Pages> m_pages;
    PerSide<unsigned> m_triggers;
};

} // namespace parlour::mlstone
