#include "cli/mlstone/text_table.h"

#include "formats/mlstone/commands.h"
#include "language/common/literals.h"
#include "language/mlstone/card_text.h"
#include "language/mlstone/codes.h"
#include "language/mlstone/hero_text.h"
#include "language/mlstone/wording.h"

namespace parlour::mlstone {
namespace {

QString withNotes(const QString& line, const QStringList& notes) {
    return notes.isEmpty() ? line : line + " (" + notes.join(u", ") + u')';
}

QString cardLine(const State& state, Side side, const Card& card) {
    const QString start = u"    [%1] "_s.arg(card.cost) + quotedName(card.name);
    if (!card.spell) {
        return withNotes(start + u" creature %1/%2"_s.arg(card.attack).arg(card.health),
                         Wording::abilityNames(state.abilitiesOf(side, card.name)));
    }
    return start + " spell" + (card.attack > 0 ? u", deals %1"_s.arg(card.attack) : QString()) +
           (card.health > 0 ? u", heals %1"_s.arg(card.health) : QString());
}

QString creatureLine(const State& state, Side side, const Creature& creature) {
    Abilities abilities = state.abilitiesOf(side, creature.name);
    abilities.shield = creature.shielded;
    return withNotes("    " + quotedName(creature.name) + u" %1/%2"_s.arg(creature.attack).arg(creature.health),
                     Wording::abilityNames(abilities) + (creature.ready ? QStringList() : QStringList{"resting"}));
}

QStringList rulesLines(const State& state, Side side, const std::string& name, bool isSpell) {
    QStringList lines = CardText::rules(state, side, name, isSpell);
    for (QString& line : lines) {
        line.prepend(u"        ");
    }
    return lines;
}

QStringList campLines(const State& state, Side side, const Viewpoint& view) {
    const Camp& camp = state.camps[side];
    QStringList lines{u"%1: %2 health"_s.arg(sideCode(side)).arg(camp.health)};
    if (camp.deck) {
        lines.last() += u", %1 in the deck"_s.arg(camp.deck->size());
    }
    if (const Hero& hero = state.hero(side); !hero.name.empty()) {
        lines << "  Hero: " + HeroText::name(hero.name);
        for (const QString& line : HeroText::description(hero, &state.rulebook.lore(side))) {
            lines << "    " + line;
        }
    }
    if (view.hides(state, side)) {
        lines << u"  Hand: %1 hidden"_s.arg(camp.hand.size());
    } else {
        lines << (camp.hand.empty() ? "  Hand: empty" : "  Hand:");
        for (const Card& card : camp.hand) {
            lines << cardLine(state, side, card) << rulesLines(state, side, card.name, card.spell);
        }
    }
    lines << "  " + tableName(side) + (camp.creatures.empty() ? ": none" : ":");
    for (const Creature& creature : camp.creatures) {
        lines << creatureLine(state, side, creature) << rulesLines(state, side, creature.name, false);
    }
    return lines;
}

QString worth(const Advice& advice) {
    switch (advice.verdict) {
    case Verdict::Win:
        return "win";
    case Verdict::Tie:
        return "tie";
    case Verdict::Lose:
        return "lose";
    case Verdict::Unknown:
        break;
    }
    return QString::asprintf("rating %+d", static_cast<int>(advice.rating));
}

} // namespace

QString tableText(const State& state, const Viewpoint& view) {
    const QString heading =
        u"== Turn %1: %2 has %3 energy =="_s.arg(state.turn).arg(sideCode(state.toMove)).arg(state.energy);
    return (QStringList{heading} + campLines(state, view.far(), view) + campLines(state, view.near, view)).join(u'\n');
}

QString adviceText(State state, const Advice& advice) {
    QStringList lines;
    for (const Action& action : advice.turn) {
        lines << commandText(state, action);
        state = mlstone::apply(state, action).value();
    }
    return (lines << worth(advice)).join(u'\n');
}

} // namespace parlour::mlstone
