#include "formats/mlstone/lore_reader.h"

#include "language/mlstone/codes.h"
#include "language/mlstone/wording.h"

#include <algorithm>
#include <span>

namespace parlour::mlstone {
namespace {

std::span<const Datum> rowsOf(Bindings& bindings, const QString& name) {
    const Datum* datum = bindings.find(name);
    return datum != nullptr ? toList(*datum, name) : std::span<const Datum>();
}

/// `complaint` takes the unknown word and the known ones.
template <typename Value>
Value toEffectWord(const Datum& datum, const QString& what, std::span<const Value> values, const QString& complaint) {
    const QString word = toDisplay(toText(datum, what));
    QStringList known;
    for (const Value value : values) {
        if (effectWord(value) == word.simplified().toLower()) {
            return value;
        }
        known << effectWord(value);
    }
    refuse(datum.place, complaint.arg(word, known.join(u", ")));
}

void readAbilities(Bindings& bindings, const QString& what, Lore& lore) {
    for (const Datum& item : rowsOf(bindings, what)) {
        const auto& fields = toTuple(item, what, "(name, ability)");
        Abilities& abilities = lore.traits[toText(fields[0], what)].abilities;
        const QString ability = toDisplay(toText(fields[1], what));
        const auto* known = std::ranges::find_if(
            kAbilityCodes, [&](const AbilityCode& entry) { return entry.code == ability.toLower(); });
        if (known == kAbilityCodes.end()) {
            refuse(fields[1].place, Bindings::tr("The ability \"%1\" is unknown. The known ones are: %2.")
                                        .arg(ability, "taunt, charge, shield"));
        }
        abilities.*known->flag = true;
    }
}

void readTokens(Bindings& bindings, const QString& what, Lore& lore) {
    for (const Datum& item : rowsOf(bindings, what)) {
        const Card token = toCard(item, what);
        if (token.spell) {
            refuse(item.place,
                   Bindings::tr("The token \"%1\" is a spell, but tokens are creatures.").arg(toDisplay(token.name)));
        }
        if (lore.tokens.emplace(token.name, token).first->second != token) {
            refuse(item.place, Bindings::tr("Two different cards are named \"%1\".").arg(toDisplay(token.name)));
        }
    }
}

void checkToken(const Datum& name, const Lore& lore) {
    if (lore.tokens.contains(name.text)) {
        return;
    }
    QStringList known;
    for (const auto& entry : lore.tokens) {
        known << toDisplay(entry.first);
    }
    refuse(name.place, known.isEmpty()
                           ? Bindings::tr("The token \"%1\" is unknown: Tokens lists none.").arg(toDisplay(name.text))
                           : Bindings::tr("The token \"%1\" is unknown. The known ones are: %2.")
                                 .arg(toDisplay(name.text), known.join(u", ")));
}

/// With the name that it belongs to.
std::pair<std::string, CardEffect> toEffect(const Datum& item, const QString& what, const Lore& lore, bool withHeroes) {
    const auto& fields = toTuple(item, what, "(card, when, what, whom, amount)");
    CardEffect effect;
    effect.when = toEffectWord<When>(fields[1], what + ", when", withHeroes ? std::span<const When>(kAllWhens) : kWhens,
                                     Bindings::tr("The trigger \"%1\" is unknown. The known ones are: %2."));
    effect.what = toEffectWord<What>(fields[2], what + ", what", withHeroes ? std::span<const What>(kAllWhats) : kWhats,
                                     Bindings::tr("The effect \"%1\" is unknown. The known ones are: %2."));
    if (effect.what == What::Summon) {
        effect.token = toText(fields[3], what + ", whom");
        checkToken(fields[3], lore);
    } else {
        effect.whom = toEffectWord<Whom>(fields[3], what + ", whom", kWhoms,
                                         Bindings::tr("The target \"%1\" is unknown. The known ones are: %2."));
    }
    effect.amount = toNumber(fields[4], what + ", amount", leastAmount(effect.what), kMaxCardNumber);
    return {toText(fields[0], what + ", card"), effect};
}

} // namespace

Card toCard(const Datum& datum, const QString& list) {
    const auto& fields = toTuple(datum, list, "(cost, spellp, name, attack, health)");
    Card card;
    card.cost = toNumber(fields[0], list + ", cost", 0, kMaxCardNumber);
    card.spell = toBoolean(fields[1], list + ", spellp");
    card.name = toText(fields[2], list + ", name");
    card.attack = toNumber(fields[3], list + ", attack", 0, kMaxCardNumber);
    card.health = toNumber(fields[4], list + ", health", card.spell ? 0 : 1, kMaxCardNumber);
    return card;
}

Lore readLore(Bindings& bindings, const QString& prefix, bool withPictures, bool withHeroes) {
    Lore lore;
    readAbilities(bindings, prefix + "Abilities", lore);
    readTokens(bindings, prefix + "Tokens", lore);
    for (const Datum& item : rowsOf(bindings, prefix + "Effects")) {
        const auto [name, effect] = toEffect(item, prefix + "Effects", lore, withHeroes);
        lore.traits[name].effects.push_back(effect);
    }
    if (withPictures) {
        const QString what = prefix + "Pictures";
        for (const Datum& item : rowsOf(bindings, what)) {
            const auto& fields = toTuple(item, what, "(name, picture)");
            lore.traits[toText(fields[0], what)].picture = toText(fields[1], what);
        }
    }
    return lore;
}

Hero readHero(Bindings& bindings, const QString& prefix, const Lore& lore) {
    const Datum* name = bindings.find(prefix + "Hero");
    if (name == nullptr) {
        return {};
    }
    Hero hero{toText(*name, prefix + "Hero")};
    if (hero.name.empty()) {
        refuse(name->place, Bindings::tr("A hero needs a name."));
    }
    if (const QString what = prefix + "Power"; const Datum* power = bindings.find(what)) {
        const auto& fields = toTuple(*power, what, "(cost, name)");
        hero.power = {toNumber(fields[0], what + ", cost", 0, kMaxCardNumber), toText(fields[1], what + ", name")};
    }
    for (const Datum& item : rowsOf(bindings, prefix + "Rules")) {
        const auto [owner, effect] = toEffect(item, prefix + "Rules", lore, true);
        if (hero.power && owner == hero.power->name) {
            hero.power->effects.push_back(effect);
            continue;
        }
        if (hero.rules.empty() || hero.rules.back().name != owner) {
            hero.rules.push_back({owner});
        }
        hero.rules.back().effects.push_back(effect);
    }
    return hero;
}

} // namespace parlour::mlstone
