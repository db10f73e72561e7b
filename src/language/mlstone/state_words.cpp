#include "language/mlstone/state_words.h"

#include "language/mlstone/card_text.h"
#include "language/mlstone/hero_text.h"
#include "language/mlstone/wording.h"

namespace parlour::mlstone {

QString StateWords::all(const State& state, const Viewpoint& view) {
    QStringList words{score(state, view), creatures(state, view.near, view), creatures(state, view.far(), view)};
    for (const Side side : {view.near, view.far()}) {
        const Camp& camp = state.camps[side];
        words << hand(state, side, view) << powers(state, side, view);
        if (camp.deck) {
            words << deck(count(*camp.deck), camp.fatigue + 1, side == view.near);
        }
    }
    return words.join(u' ');
}

QString StateWords::score(const State& state, const Viewpoint& view) {
    QStringList words{tr("Turn %1, with %2 energy left.").arg(state.turn).arg(state.energy)};
    for (const Side side : {view.near, view.far()}) {
        words << hero(Wording::heroName(side, view), state.camps[side].health);
    }
    return words.join(u' ');
}

QStringList StateWords::powers(const State& state, Side side, const Viewpoint& view) {
    QStringList words = HeroText::description(state.hero(side), &state.rulebook.lore(side));
    if (!words.isEmpty()) {
        words.prepend(side == view.near ? tr("Your hero has:") : tr("The enemy hero has:"));
    }
    if (side == state.toMove && state.powerUsed) {
        words << tr("The power is spent for this turn.");
    }
    return words;
}

QString StateWords::creatures(const State& state, Side side, const Viewpoint& view) {
    const auto& line = state.camps[side].creatures;
    const bool isOwn = side == view.near;
    if (line.empty()) {
        return isOwn ? tr("You have no creatures.") : tr("The enemy has no creatures.");
    }
    QStringList words{isOwn ? tr("Your creatures:") : tr("Enemy creatures:")};
    for (const Creature& creature : line) {
        Abilities abilities = state.abilitiesOf(side, creature.name);
        abilities.shield = creature.shielded;
        QStringList parts{tr("%1: attack %2, health %3")
                              .arg(CardText::name(creature.name), QString::number(creature.attack),
                                   QString::number(creature.health))};
        parts << Wording::abilityNames(abilities);
        if (!creature.ready) {
            //: Ends a list such as "Cub: attack 2, health 1, Taunt". The creature cannot attack in this turn.
            parts << tr("resting");
        }
        words << parts.join(u", ") + u'.';
    }
    return words.join(u' ');
}

QString StateWords::hand(const State& state, Side side, const Viewpoint& view) {
    const auto& cards = state.camps[side].hand;
    const bool isOwn = side == view.near;
    if (cards.empty()) {
        return isOwn ? tr("Your hand is empty.") : tr("The enemy’s hand is empty.");
    }
    if (view.hides(state, side)) {
        return tr("Hidden cards in the enemy’s hand: %1.").arg(cards.size());
    }
    QStringList words{isOwn ? tr("Your hand:") : tr("The enemy’s hand:")};
    for (const Card& held : cards) {
        //: A card's name and its cost in energy.
        words << tr("%1, cost %2.").arg(CardText::name(held.name), QString::number(held.cost));
    }
    return words.join(u' ');
}

QString StateWords::hero(const QString& name, int health) {
    return tr("%1: health %2.").arg(name, QString::number(health));
}

QString StateWords::card(const QString& name, const Card& numbers) {
    return (numbers.spell ? tr("%1: spell, cost %2, damage %3, healing %4.")
                          : tr("%1: creature, cost %2, attack %3, health %4."))
        .arg(name, QString::number(numbers.cost), QString::number(numbers.attack), QString::number(numbers.health));
}

QString StateWords::deck(int cards, int nextFatigue, bool isOwn) {
    if (cards > 0) {
        return (isOwn ? tr("Cards in your deck: %1.") : tr("Cards in the enemy’s deck: %1.")).arg(cards);
    }
    return (isOwn ? tr("Your deck is empty: the next draw costs %1 health.")
                  : tr("The enemy’s deck is empty: the next draw costs %1 health."))
        .arg(nextFatigue);
}

} // namespace parlour::mlstone
