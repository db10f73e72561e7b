#include "language/mlstone/card_text.h"

#include "engine/mlstone/decks.h"
#include "language/common/literals.h"
#include "language/mlstone/wording.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

QString withSign(int amount) {
    return (amount < 0 ? u'−' : u'+') + QString::number(std::abs(amount));
}

/// Its place among the built-in decks. A user's deck may have the name of one without being it.
std::optional<std::size_t> builtInPlace(const DeckList& deck) {
    const auto decks = builtInDecks();
    const auto found = std::ranges::find(decks, deck);
    return found == decks.end() ? std::nullopt : std::optional<std::size_t>(found - decks.begin());
}

} // namespace

QString CardText::label(When when) {
    const std::array<QString, kAllWhens.size()> labels{tr("When played"),
                                                       tr("When it dies"),
                                                       tr("At your turn's end"),
                                                       tr("When an ally dies"),
                                                       tr("After your spell"),
                                                       tr("When you draw"),
                                                       tr("At your turn's start"),
                                                       tr("After your power"),
                                                       tr("When an enemy creature dies"),
                                                       tr("When you play a creature"),
                                                       tr("When you summon a creature"),
                                                       tr("When your creature attacks"),
                                                       tr("When the enemy plays a creature")};
    return labels.at(static_cast<std::size_t>(when));
}

QString CardText::label(What what) {
    const std::array<QString, kAllWhats.size()> labels{
        tr("Deal damage"), tr("Heal"),    tr("Change attack"), tr("Change health"), tr("Draw cards"),
        tr("Summon"),      tr("Destroy"), tr("Gain energy"),   tr("Give a Shield"), tr("Let attack")};
    return labels.at(static_cast<std::size_t>(what));
}

QString CardText::label(Whom whom) {
    const std::array<QString, kWhoms.size()> labels{
        tr("This creature"),       tr("The target"),           tr("Your hero"),
        tr("The enemy hero"),      tr("Your other creatures"), tr("Enemy creatures"),
        tr("All other creatures"), tr("Your weakest ally"),    tr("The strongest enemy")};
    return labels.at(static_cast<std::size_t>(whom));
}

QString CardText::object(const CardEffect& effect, bool isSpell) {
    //: These fill "Deal 2 to %2.", "Heal %2 by 2.", "Give %2 +1 attack." and "Destroy %1."; all four take one case.
    const std::array<QString, kWhoms.size()> objects{isSpell ? tr("your hero") : tr("this"),
                                                     effect.when < When::AllyPlayed ? tr("the target") : tr("it"),
                                                     tr("your hero"),
                                                     tr("the enemy hero"),
                                                     isSpell ? tr("your creatures") : tr("its allies"),
                                                     tr("enemy creatures"),
                                                     isSpell ? tr("all creatures") : tr("all other creatures"),
                                                     isSpell ? tr("your weakest creature") : tr("its weakest ally"),
                                                     tr("the strongest enemy creature")};
    return objects.at(static_cast<std::size_t>(effect.whom));
}

QString CardText::sideClause(const CardEffect& effect) {
    const bool isForEnemy = effect.isForEnemy();
    if (effect.what == What::Energy) {
        return (isForEnemy ? tr("The enemy gains %1 energy.") : tr("Gain %1 energy.")).arg(effect.amount);
    }
    if (effect.whom == Whom::Target) {
        return tr("The target's side draws %1.").arg(effect.amount);
    }
    if (effect.whom == Whom::AllCreatures) {
        return tr("Both sides draw %1.").arg(effect.amount);
    }
    if (isForEnemy) {
        return tr("The enemy draws %1.").arg(effect.amount);
    }
    return effect.amount == 1 ? tr("Draw a card.") : tr("Draw %1 cards.").arg(effect.amount);
}

QString CardText::clause(const CardEffect& effect, bool isSpell, const std::map<std::string, Card>& tokens) {
    const QString whom = object(effect, isSpell);
    const QString amount = QString::number(effect.amount);
    switch (effect.what) {
    case What::Damage:
        return tr("Deal %1 to %2.").arg(amount, whom);
    case What::Heal:
        return tr("Heal %2 by %1.").arg(amount, whom);
    case What::Attack:
        return tr("Give %2 %1 attack.").arg(withSign(effect.amount), whom);
    case What::Health:
        return tr("Give %2 %1 health.").arg(withSign(effect.amount), whom);
    case What::Destroy:
        return tr("Destroy %1.").arg(whom);
    case What::Shield:
        return tr("Give %1 a Shield.").arg(whom);
    case What::Ready:
        return tr("Let %1 attack at once.").arg(whom);
    case What::Draw:
    case What::Energy:
        return sideClause(effect);
    case What::Summon:
        break;
    }
    QString token = name(effect.token);
    if (const auto found = tokens.find(effect.token); found != tokens.end()) {
        token += u" (%1/%2)"_s.arg(found->second.attack).arg(found->second.health);
    }
    return effect.amount == 1 ? tr("Summon %1.").arg(token) : tr("Summon %1 × %2.").arg(amount, token);
}

QStringList CardText::rules(const std::vector<CardEffect>& effects, bool isSpell,
                            const std::map<std::string, Card>& tokens) {
    QStringList paragraphs;
    for (const When when : kAllWhens) {
        std::vector<CardEffect> group;
        std::ranges::copy_if(effects, std::back_inserter(group),
                             [&](const CardEffect& effect) { return effect.when == when; });
        QStringList clauses;
        for (std::size_t index = 0; index < group.size(); ++index) {
            const CardEffect& effect = group[index];
            if (effect.what == What::Attack && index + 1 < group.size() && group[index + 1].what == What::Health &&
                group[index + 1].whom == effect.whom) {
                const QString both = withSign(effect.amount) + u'/' + withSign(group[++index].amount);
                //: %1 is attack and health, such as +1/+2.
                clauses << tr("Give %2 %1.").arg(both, object(effect, isSpell));
            } else {
                clauses << clause(effect, isSpell, tokens);
            }
        }
        if (!clauses.isEmpty()) {
            const QString text = clauses.join(u' ');
            paragraphs << (isSpell && when == When::Play ? text : tr("%1: %2").arg(label(when), text));
        }
    }
    return paragraphs;
}

QStringList CardText::rules(const State& state, Side side, const std::string& name, bool isSpell) {
    return rules(state.rulebook.traitsOf(side, name).effects, isSpell, state.rulebook.lore(side).tokens);
}

QString CardText::deckLine(const Card& card, int copies) {
    return u"%1 × [%2] %3"_s.arg(QString::number(copies), QString::number(card.cost), name(card.name));
}

QString CardText::title(const DeckList& deck) {
    const std::array titles{tr("Wolf Pack"), tr("Stone Keep"), tr("Storm"), tr("Clockwork"), tr("Hive"),
                            tr("Crypt"),     tr("Grove"),      tr("Frost"), tr("Study"),     tr("Hackers")};
    const auto place = builtInPlace(deck);
    return place ? titles.at(*place) : toDisplay(deck.name);
}

QString CardText::description(const DeckList& deck) {
    const std::array descriptions{tr("Cheap creatures that strike at once."),
                                  tr("Walls that hold until the giants come."),
                                  tr("Spells that clear the table and heal you."),
                                  tr("Shields that win every first fight."),
                                  tr("A swarm of small creatures, and cards that strengthen them all."),
                                  tr("Creatures that are worth more dead, and cards that sacrifice them."),
                                  tr("Creatures that start small and grow for as long as they live."),
                                  tr("Weakens and clears the table, then wins late with a few giants."),
                                  tr("Draws card after card, with creatures that profit from each."),
                                  tr("C and Lisp: chains of cheap spells, and power with a bug in it.")};
    const auto place = builtInPlace(deck);
    return place ? descriptions.at(*place) : QString();
}

} // namespace parlour::mlstone
