#pragma once

#include "engine/mlstone/deck_list.h"

#include <QCoreApplication>
#include <QStringList>

namespace parlour::mlstone {

/// What a piece on the table shows.
struct Face {
    Q_DECLARE_TR_FUNCTIONS(parlour::mlstone::Face)

public:
    enum class Kind { Hero, CreatureCard, Spell, Creature, Back, Deck };

    Kind kind = Kind::Back;
    Side side = Side::Player;
    QString name = {};
    int cost = 0;
    int attack = 0; ///< for a deck, what a draw costs once it is empty
    int health = 0; ///< for a deck, its cards
    Abilities abilities = {};
    bool wounded = false;
    bool dimmed = false;   ///< too dear, or resting
    bool own = true;       ///< of the side that looks at the table
    bool computer = false; ///< a hero that the computer plays
    bool isToken = false;
    QString picture = {};     ///< a file; empty for an emblem
    QStringList effects = {}; ///< the rules text

    static Face ofHero(const Camp& camp, Side side);
    static Face ofCard(const State& state, const Card& card, Side side);
    static Face ofCreature(const State& state, const Creature& creature, Side side);
    /// A card outside a game. `tokens` are those that it summons.
    static Face ofDesign(const CardDesign& design, const std::vector<CardDesign>& tokens);
    static Face ofDeck(const Camp& camp, Side side);

    /// The name and the numbers in one sentence, for screen readers and tooltips.
    QString summary() const;
    /// What the card's signs mean: a sentence for each ability, and for a spell's numbers.
    QStringList reminders() const;
    /// The effects and the reminders.
    QStringList rules() const { return effects + reminders(); }
    QString inFull(QChar separator = u' ') const { return (QStringList{summary()} + rules()).join(separator); }

    bool operator==(const Face&) const = default;
};

} // namespace parlour::mlstone
