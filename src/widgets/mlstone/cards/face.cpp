#include "widgets/mlstone/cards/face.h"

#include "language/mlstone/card_text.h"
#include "language/mlstone/codes.h"
#include "language/mlstone/hero_text.h"
#include "language/mlstone/state_words.h"
#include "language/mlstone/wording.h"
#include "widgets/mlstone/cards/card_pictures.h"
#include "widgets/mlstone/cards/hero_pictures.h"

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
                                      : Face::tr("Heals your hero or creature by %1."))
                         .arg(face.health);
    }
    return sentences;
}

QStringList termsIn(const std::vector<CardEffect>& effects) {
    QStringList terms;
    if (std::ranges::count(effects, Whom::WeakestAlly, &CardEffect::whom) > 0) {
        terms << Face::tr("Weakest: with the least attack plus health. Of equals, the first.");
    }
    if (std::ranges::count(effects, Whom::StrongestEnemy, &CardEffect::whom) > 0) {
        terms << Face::tr("Strongest: with the most attack plus health. Of equals, the first.");
    }
    return terms;
}

Face faceOf(const Card& card, const Traits& traits, const std::map<std::string, Card>& tokens) {
    Face face = faceWithoutEffects(card, traits);
    face.effects = spellSentences(face) + CardText::rules(traits.effects, card.spell, tokens);
    if (card.spell && face.effects.isEmpty()) {
        face.effects << Face::tr("Does nothing.");
    }
    face.terms = termsIn(traits.effects);
    return face;
}

Face ownedBy(Side side, Face face) {
    face.side = side;
    face.own = side == Side::Player;
    return face;
}

} // namespace

Face Face::ofHero(const State& state, Side side) {
    const std::string& hero = state.hero(side).name;
    return ownedBy(side,
                   {.kind = Kind::Hero,
                    .name = Wording::heroName(side),
                    .health = state.camps[side].health,
                    .dimmed = state.camps[side].health <= 0,
                    .computer = side == Side::Ai,
                    .picture = faceFile(hero),
                    .effects = hero.empty() ? QStringList() : QStringList{tr("Hero: %1.").arg(HeroText::name(hero))}});
}

Face Face::ofPower(const State& state, Side side) {
    const Power power = state.hero(side).power.value_or(Power{});
    return ownedBy(side, {.kind = Kind::Power,
                          .name = HeroText::name(power.name),
                          .cost = power.cost,
                          .dimmed = side == state.toMove && (state.powerUsed || power.cost > state.energy),
                          .picture = faceFile(state.hero(side).name),
                          .effects = {HeroText::power(power, &state.rulebook.lore(side))},
                          .terms = termsIn(power.effects) << tr("A hero’s power can be used once in each turn.")});
}

Face Face::ofRule(const State& state, Side side, const Rule& rule) {
    const QString picture = ruleFile(rule.name);
    return ownedBy(side, {.kind = Kind::Rule,
                          .name = HeroText::name(rule.name),
                          .isToken = true,
                          .picture = picture.isEmpty() ? faceFile(state.hero(side).name) : picture,
                          .effects = {HeroText::rule(rule, &state.rulebook.lore(side))},
                          .terms = termsIn(rule.effects)});
}

Face Face::ofCard(const State& state, const Card& card, Side side) {
    return ownedBy(side, faceOf(card, state.traitsOf(side, card.name), state.rulebook.lore(side).tokens));
}

Face Face::ofCreature(const State& state, const Creature& creature, Side side) {
    Traits traits = state.traitsOf(side, creature.name);
    std::erase_if(traits.effects, [](const CardEffect& effect) { return effect.when == When::Play; });
    Face face =
        faceOf({0, false, creature.name, creature.attack, creature.health}, traits, state.rulebook.lore(side).tokens);
    face.kind = Kind::Creature;
    face.abilities.shield = creature.shielded;
    face.wounded = creature.health < creature.fullHealth;
    face.dimmed = !creature.ready;
    return ownedBy(side, face);
}

Face Face::ofDesign(const CardDesign& design, const std::vector<CardDesign>& tokens) {
    return faceOf(design.card, design.traits, DeckList{{}, {}, tokens}.lore().tokens);
}

void Face::compareWith(const Card& printed) {
    attackChange = attack - printed.attack;
    healthChange = health - printed.health;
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
    case Kind::Power:
        return (own ? tr("%1: your hero’s power, cost %2.") : tr("%1: the enemy hero’s power, cost %2."))
            .arg(name, QString::number(cost));
    case Kind::Rule:
        return own ? tr("%1: your treasure.").arg(name) : tr("The enemy’s rule: %1.").arg(name);
    case Kind::Back:
        break;
    }
    return tr("A hidden card.");
}

QStringList Face::reminders() const {
    QStringList sentences;
    if (attackChange != 0 || healthChange != 0) {
        sentences << tr("Printed: attack %1, health %2.").arg(attack - attackChange).arg(health - healthChange);
    }
    for (const AbilityCode& ability : kAbilityCodes) {
        if (abilities.*ability.flag) {
            sentences << Wording::abilityRule(ability.flag);
        }
    }
    return sentences + terms;
}

} // namespace parlour::mlstone
