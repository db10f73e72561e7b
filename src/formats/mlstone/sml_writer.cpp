#include "formats/mlstone/sml_writer.h"

#include "formats/mlstone/sml_lexer.h"
#include "language/mlstone/codes.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

QString cardList(const std::vector<Card>& cards) {
    QStringList items;
    for (const Card& card : cards) {
        items << smlCard(card);
    }
    return smlList(items);
}

QString effectRow(const std::string& name, const CardEffect& effect) {
    return smlTuple({smlString(name), smlText(effectWord(effect.when)), smlText(effectWord(effect.what)),
                     effect.what == What::Summon ? smlString(effect.token) : smlText(effectWord(effect.whom)),
                     smlNumber(effect.amount)});
}

QString creatureList(const std::vector<Creature>& creatures) {
    QStringList items;
    for (const Creature& creature : creatures) {
        items << smlTuple({smlString(creature.name), smlNumber(creature.attack), smlNumber(creature.health)});
    }
    return smlList(items);
}

/// The one moment in mid-turn that the seven bindings can express, as `Energy = 0`.
bool isFirstTurnSpent(const State& state) {
    return state.turn == 1 && state.energy == 0 && state.toMove == Side::Player;
}

} // namespace

QString smlNumber(int value) {
    return QString::number(value).replace(u'-', u'~');
}

QString smlText(const QString& text) {
    return smlString(text.toStdString());
}

QString smlTuple(const QStringList& fields) {
    return u'(' + fields.join(u", ") + u')';
}

QString smlList(const QStringList& items) {
    constexpr qsizetype kLineWidth = 100;
    if (const QString line = items.join(u", "); line.size() < kLineWidth - 30) {
        return u'[' + line + u']';
    }
    QStringList lines{QString()};
    for (const QString& item : items) {
        if (!lines.last().isEmpty() && lines.last().size() + item.size() > kLineWidth) {
            lines << QString();
        }
        lines.last() += u' ' + item + u',';
    }
    lines.last().chop(1);
    return "[\n   " + lines.join(u"\n   ") + u']';
}

QString smlCard(const Card& card) {
    return smlTuple({smlNumber(card.cost), card.spell ? "true" : "false", smlString(card.name), smlNumber(card.attack),
                     smlNumber(card.health)});
}

void SmlWriter::addTable(const State& state) {
    for (const Side side : kSides) {
        bind(bindingName(side, "Health"), smlNumber(state.camps[side].health));
    }
    bind("Energy", smlNumber(isFirstTurnSpent(state) ? 0 : state.turn));
    for (const Side side : kSides) {
        bind(bindingName(side, "Hand"), cardList(state.camps[side].hand));
    }
    for (const Side side : kSides) {
        bind(tableName(side), creatureList(state.camps[side].creatures));
    }
    for (const Side side : kSides) {
        if (const auto& deck = state.camps[side].deck) {
            bind(bindingName(side, "Deck"), cardList(*deck));
        }
    }
    const PerSide<Lore> lore{state.loreOf(Side::Player), state.loreOf(Side::Ai)};
    addLore(lore.player);
    if (lore.ai != lore.player) {
        addLore(lore.ai, Side::Ai);
    }
}

void SmlWriter::addExtras(const State& state) {
    if (state.toMove == Side::Ai) {
        bind("AIToMove", "true");
    }
    if (state.energy != state.turn && !isFirstTurnSpent(state)) {
        bind("EnergyLeft", smlNumber(state.energy));
    }
    if (state.powerUsed) {
        bind("PowerUsed", "true");
    }
    for (const Side side : kSides) {
        addHero(state.hero(side), side);
        addWear(state, side);
    }
}

void SmlWriter::addHero(const Hero& hero, Side side) {
    if (hero.name.empty()) {
        return;
    }
    QStringList rows;
    const auto addRows = [&](const auto& owner) {
        for (const CardEffect& effect : owner.effects) {
            rows << effectRow(owner.name, effect);
        }
    };
    bind(bindingName(side, "Hero"), smlString(hero.name));
    if (hero.power) {
        bind(bindingName(side, "Power"), smlTuple({smlNumber(hero.power->cost), smlString(hero.power->name)}));
        addRows(*hero.power);
    }
    std::ranges::for_each(hero.rules, addRows);
    bindUnlessEmpty(bindingName(side, "Rules"), rows);
}

void SmlWriter::bindUnlessEmpty(const QString& name, const QStringList& items) {
    if (!items.isEmpty()) {
        bind(name, smlList(items));
    }
}

void SmlWriter::addWear(const State& state, Side side) {
    const Camp& camp = state.camps[side];
    QStringList resting;
    QStringList spentShields;
    QStringList givenShields;
    QStringList fullHealth;
    for (int place = 1; place <= count(camp.creatures); ++place) {
        const Creature& creature = at(camp.creatures, place - 1);
        if (!creature.ready) {
            resting << smlNumber(place);
        }
        if (creature.shielded != state.abilitiesOf(side, creature.name).shield) {
            (creature.shielded ? givenShields : spentShields) << smlNumber(place);
        }
        if (creature.health != creature.fullHealth) {
            fullHealth << smlTuple({smlNumber(place), smlNumber(creature.fullHealth)});
        }
    }
    bindUnlessEmpty("Resting", resting);
    bindUnlessEmpty(bindingName(side, "SpentShields"), spentShields);
    bindUnlessEmpty(bindingName(side, "GivenShields"), givenShields);
    bindUnlessEmpty(bindingName(side, "FullHealth"), fullHealth);
    if (camp.fatigue > 0) {
        bind(bindingName(side, "Fatigue"), smlNumber(camp.fatigue));
    }
}

void SmlWriter::addLore(const Lore& lore, Side side) {
    QStringList abilities;
    QStringList effects;
    QStringList tokens;
    QStringList pictures;
    for (const auto& [name, traits] : lore.traits) {
        for (const auto& [code, flag] : kAbilityCodes) {
            if (traits.abilities.*flag) {
                abilities << smlTuple({smlString(name), smlText(code.toString())});
            }
        }
        for (const CardEffect& effect : traits.effects) {
            effects << effectRow(name, effect);
        }
        if (!traits.picture.empty()) {
            pictures << smlTuple({smlString(name), smlString(traits.picture)});
        }
    }
    for (const auto& [name, token] : lore.tokens) {
        tokens << smlCard(token);
    }
    if (side == Side::Ai || !abilities.isEmpty()) {
        bind(bindingName(side, "Abilities"), smlList(abilities));
    }
    bindUnlessEmpty(bindingName(side, "Effects"), effects);
    bindUnlessEmpty(bindingName(side, "Tokens"), tokens);
    bindUnlessEmpty(bindingName(side, "Pictures"), pictures);
}

} // namespace parlour::mlstone
