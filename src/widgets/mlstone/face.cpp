#include "widgets/mlstone/face.h"

#include "formats/mlstone/codes.h"
#include "formats/mlstone/wording.h"

namespace parlour::mlstone {

Face Face::ofHero(const Camp& camp, Side side) {
    return {.kind = Kind::Hero,
            .side = side,
            .name = Wording::heroName(side),
            .health = camp.health,
            .dimmed = camp.health <= 0};
}

Face Face::ofCard(const Card& card, Abilities abilities, Side side) {
    return {
        card.spell ? Kind::Spell : Kind::CreatureCard, side, toDisplay(card.name), card.cost, card.attack, card.health,
        card.spell ? Abilities{} : abilities};
}

Face Face::ofCreature(const Creature& creature, Abilities abilities, Side side) {
    abilities.shield = creature.shielded;
    return {Kind::Creature,
            side,
            toDisplay(creature.name),
            0,
            creature.attack,
            creature.health,
            abilities,
            creature.health < creature.fullHealth,
            !creature.ready};
}

Face Face::ofDeck(const Camp& camp, Side side) {
    return {.kind = Kind::Deck, .side = side, .attack = camp.fatigue + 1, .health = count(*camp.deck)};
}

QString Face::summary() const {
    const QString costText = QString::number(cost);
    const QString attackText = QString::number(attack);
    const QString healthText = QString::number(health);
    switch (kind) {
    case Kind::Hero:
        return tr("%1: health %2.").arg(name, healthText);
    case Kind::CreatureCard:
        return tr("%1: creature, cost %2, attack %3, health %4.").arg(name, costText, attackText, healthText);
    case Kind::Spell:
        return tr("%1: spell, cost %2, damage %3, healing %4.").arg(name, costText, attackText, healthText);
    case Kind::Creature:
        return (side == Side::Player ? tr("%1: your minion, attack %2, health %3.")
                                     : tr("%1: enemy monster, attack %2, health %3."))
            .arg(name, attackText, healthText);
    case Kind::Deck:
        return health > 0 ? tr("A deck of %n card(s).", nullptr, health)
                          : tr("An empty deck: the next draw costs %1 health.").arg(attack);
    case Kind::Back:
        break;
    }
    return tr("A hidden card.");
}

QStringList Face::rules() const {
    QStringList sentences;
    for (const AbilityCode& ability : kAbilityCodes) {
        if (abilities.*ability.flag) {
            sentences << Wording::abilityRule(ability.flag);
        }
    }
    return sentences;
}

} // namespace parlour::mlstone
