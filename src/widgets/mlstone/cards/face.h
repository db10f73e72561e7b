#pragma once

#include "engine/mlstone/deck_list.h"

#include <QCoreApplication>
#include <QStringList>

namespace parlour::mlstone {

/// What a piece on the table shows.
struct Face {
    Q_DECLARE_TR_FUNCTIONS(parlour::mlstone::Face)

public:
    enum class Kind { Hero, CreatureCard, Spell, Creature, Back, Deck, Power, Rule };

    Kind kind = Kind::Back;
    Side side = Side::Player; ///< whose colour it has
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
    QStringList terms = {};   ///< what words in that text mean
    /// Of a creature on the table: how far its numbers are from those on its card.
    int attackChange = 0;
    int healthChange = 0;

    static Face ofHero(const State& state, Side side);
    /// The side's hero has one.
    static Face ofPower(const State& state, Side side);
    static Face ofRule(const State& state, Side side, const Rule& rule);
    static Face ofCard(const State& state, const Card& card, Side side);
    static Face ofCreature(const State& state, const Creature& creature, Side side);
    /// A card outside a game. `tokens` are those that it summons.
    static Face ofDesign(const CardDesign& design, const std::vector<CardDesign>& tokens);
    static Face ofDeck(const Camp& camp, Side side);

    void compareWith(const Card& printed);
    bool looksLikeSpell() const { return kind == Kind::Spell || kind == Kind::Power || kind == Kind::Rule; }
    /// Whether there is a card to enlarge.
    bool isCard() const { return kind != Kind::Hero && kind != Kind::Back && kind != Kind::Deck; }

    /// The name and the numbers in one sentence, for screen readers and tooltips.
    QString summary() const;
    /// What the card's signs mean: the printed numbers if they have changed, the abilities and the terms.
    QStringList reminders() const;
    /// The effects and the reminders.
    QStringList rules() const { return effects + reminders(); }
    QString inFull(QChar separator = u' ') const { return (QStringList{summary()} + rules()).join(separator); }

    bool operator==(const Face&) const = default;
};

} // namespace parlour::mlstone
