#include "widgets/mlstone/cards/face.h"

#include "language/mlstone/card_text.h"
#include "language/mlstone/codes.h"
#include "language/mlstone/state_words.h"
#include "language/mlstone/wording.h"
#include "widgets/mlstone/cards/card_pictures.h"

namespace parlour::mlstone {
namespace {

Face faceWithoutEffects(const Card& card, const Traits& traits) {
    const QString chosen = pictureFile(traits.picture);
    return {.kind = card.spell ? Face::Kind::Spell : Face::Kind::CreatureCard,
            .name = CardText::name(card.name),
            .cost = card.cost,
            .attack = card.attack,
            .health = card.health,
            .abilities = card.spell ? Abilities{} : traits.abilities,
            .picture = chosen.isEmpty() ? pictureFile(card.name) : chosen};
}

QStringList spellSentences(const Face& face) {
    QStringList sentences;
    if (face.kind == Face::Kind::Spell && face.attack > 0) {
        sentences << Face::tr("Deals %1 damage to an enemy.").arg(face.attack);
    }
    if (face.kind == Face::Kind::Spell && face.health > 0) {
        sentences << (face.attack > 0 ? Face::tr("Heals your hero by %1.")
                                      : Face::tr("Heals your hero or one of your creatures by %1."))
                         .arg(face.health);
    }
    return sentences;
}

/// A spell's text would be taken for all that it does, so it starts with the damage and healing of its badges.
void writeEffects(Face& face, const QStringList& effects) {
    face.effects = effects.isEmpty() ? effects : spellSentences(face) + effects;
}

} // namespace

Face Face::ofHero(const Camp& camp, Side side) {
    return {.kind = Kind::Hero,
            .side = side,
            .name = Wording::heroName(side),
            .health = camp.health,
            .dimmed = camp.health <= 0,
            .own = side == Side::Player,
            .computer = side == Side::Ai};
}

Face Face::ofCard(const State& state, const Card& card, Side side) {
    Face face = faceWithoutEffects(card, state.traitsOf(side, card.name));
    face.side = side;
    face.own = side == Side::Player;
    writeEffects(face, CardText::rules(state, side, card.name, card.spell));
    return face;
}

Face Face::ofCreature(const State& state, const Creature& creature, Side side) {
    Face face = ofCard(state, {0, false, creature.name, creature.attack, creature.health}, side);
    face.kind = Kind::Creature;
    face.abilities.shield = creature.shielded;
    face.wounded = creature.health < creature.fullHealth;
    face.dimmed = !creature.ready;
    return face;
}

Face Face::ofDesign(const CardDesign& design, const std::vector<CardDesign>& tokens) {
    Face face = faceWithoutEffects(design.card, design.traits);
    writeEffects(face,
                 CardText::rules(design.traits.effects, design.card.spell, DeckList{{}, {}, tokens}.lore().tokens));
    return face;
}

Face Face::ofDeck(const Camp& camp, Side side) {
    return {.kind = Kind::Deck, .side = side, .attack = camp.fatigue + 1, .health = count(*camp.deck)};
}

QString Face::summary() const {
    switch (kind) {
    case Kind::Hero:
        return StateWords::hero(name, health);
    case Kind::CreatureCard:
    case Kind::Spell:
        return StateWords::card(name, {cost, kind == Kind::Spell, {}, attack, health});
    case Kind::Creature:
        return (own ? tr("%1: your creature, attack %2, health %3.") : tr("%1: enemy creature, attack %2, health %3."))
            .arg(name, QString::number(attack), QString::number(health));
    case Kind::Deck:
        return StateWords::deck(health, attack, own);
    case Kind::Back:
        break;
    }
    return tr("A hidden card.");
}

QStringList Face::reminders() const {
    QStringList sentences = effects.isEmpty() ? spellSentences(*this) : QStringList();
    for (const AbilityCode& ability : kAbilityCodes) {
        if (abilities.*ability.flag) {
            sentences << Wording::abilityRule(ability.flag);
        }
    }
    return sentences;
}

} // namespace parlour::mlstone
