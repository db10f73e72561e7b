#pragma once

#include "engine/mlstone/state.h"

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
    bool dimmed = false; ///< too dear, or resting

    static Face ofHero(const Camp& camp, Side side);
    static Face ofCard(const Card& card, Abilities abilities, Side side);
    static Face ofCreature(const Creature& creature, Abilities abilities, Side side);
    static Face ofDeck(const Camp& camp, Side side);

    /// The name and the numbers in one sentence, for screen readers and tooltips.
    QString summary() const;
    /// A sentence for each ability.
    QStringList rules() const;

    bool operator==(const Face&) const = default;
};

} // namespace parlour::mlstone
