#include "language/mlstone/hero_text.h"

#include "engine/mlstone/decks.h"
#include "language/mlstone/card_text.h"
#include "language/mlstone/wording.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

// clang-format off
constexpr auto kHeroWords = std::to_array<std::string_view>({
    QT_TRANSLATE_NOOP("Heroes", "Apiarist"), QT_TRANSLATE_NOOP("Heroes", "Armour"),
    QT_TRANSLATE_NOOP("Heroes", "Barbed Harpoon"), QT_TRANSLATE_NOOP("Heroes", "Battle Fiddle"),
    QT_TRANSLATE_NOOP("Heroes", "Black Omen"), QT_TRANSLATE_NOOP("Heroes", "Blessings"),
    QT_TRANSLATE_NOOP("Heroes", "Bodyguard"), QT_TRANSLATE_NOOP("Heroes", "Bone Collection"),
    QT_TRANSLATE_NOOP("Heroes", "Bottled Spark"), QT_TRANSLATE_NOOP("Heroes", "Brood"),
    QT_TRANSLATE_NOOP("Heroes", "Case Law"), QT_TRANSLATE_NOOP("Heroes", "Chill"),
    QT_TRANSLATE_NOOP("Heroes", "Comet Shard"), QT_TRANSLATE_NOOP("Heroes", "Conjurer"),
    QT_TRANSLATE_NOOP("Heroes", "Crown of Thorns"), QT_TRANSLATE_NOOP("Heroes", "Cutlasses"),
    QT_TRANSLATE_NOOP("Heroes", "Druid"), QT_TRANSLATE_NOOP("Heroes", "Echo Stone"),
    QT_TRANSLATE_NOOP("Heroes", "Elder Tree"), QT_TRANSLATE_NOOP("Heroes", "Endless Host"),
    QT_TRANSLATE_NOOP("Heroes", "Explorer"), QT_TRANSLATE_NOOP("Heroes", "Fiery Breath"),
    QT_TRANSLATE_NOOP("Heroes", "Fireworks"), QT_TRANSLATE_NOOP("Heroes", "Fresh Straw"),
    QT_TRANSLATE_NOOP("Heroes", "Frog Spell"), QT_TRANSLATE_NOOP("Heroes", "Frostbite"),
    QT_TRANSLATE_NOOP("Heroes", "Giants"), QT_TRANSLATE_NOOP("Heroes", "Glimmering Lamp"),
    QT_TRANSLATE_NOOP("Heroes", "Goblin Cook"), QT_TRANSLATE_NOOP("Heroes", "Golden Harp"),
    QT_TRANSLATE_NOOP("Heroes", "Golden Shears"), QT_TRANSLATE_NOOP("Heroes", "Growth"),
    QT_TRANSLATE_NOOP("Heroes", "Growth Rings"), QT_TRANSLATE_NOOP("Heroes", "Hacker"),
    QT_TRANSLATE_NOOP("Heroes", "Harvest Basket"), QT_TRANSLATE_NOOP("Heroes", "Hat Trick"),
    QT_TRANSLATE_NOOP("Heroes", "Hatch"), QT_TRANSLATE_NOOP("Heroes", "Hex Doll"),
    QT_TRANSLATE_NOOP("Heroes", "Ice Empress"), QT_TRANSLATE_NOOP("Heroes", "Jester"),
    QT_TRANSLATE_NOOP("Heroes", "Last Laugh"), QT_TRANSLATE_NOOP("Heroes", "Leech"),
    QT_TRANSLATE_NOOP("Heroes", "Library"), QT_TRANSLATE_NOOP("Heroes", "Lich"),
    QT_TRANSLATE_NOOP("Heroes", "Lucky Charm"), QT_TRANSLATE_NOOP("Heroes", "Mainframe"),
    QT_TRANSLATE_NOOP("Heroes", "Minotaur"), QT_TRANSLATE_NOOP("Heroes", "Mire"),
    QT_TRANSLATE_NOOP("Heroes", "Moth Mother"), QT_TRANSLATE_NOOP("Heroes", "Nettle Bed"),
    QT_TRANSLATE_NOOP("Heroes", "Northern Lights"), QT_TRANSLATE_NOOP("Heroes", "Nurture"),
    QT_TRANSLATE_NOOP("Heroes", "Old Sigil"), QT_TRANSLATE_NOOP("Heroes", "Overclock"),
    QT_TRANSLATE_NOOP("Heroes", "Owl Judge"), QT_TRANSLATE_NOOP("Heroes", "Pepper Mill"),
    QT_TRANSLATE_NOOP("Heroes", "Pharaoh"), QT_TRANSLATE_NOOP("Heroes", "Ping"),
    QT_TRANSLATE_NOOP("Heroes", "Pirate Queen"), QT_TRANSLATE_NOOP("Heroes", "Provisions"),
    QT_TRANSLATE_NOOP("Heroes", "Rage"), QT_TRANSLATE_NOOP("Heroes", "Rally"),
    QT_TRANSLATE_NOOP("Heroes", "Red Dragon"), QT_TRANSLATE_NOOP("Heroes", "Research"),
    QT_TRANSLATE_NOOP("Heroes", "Riptide"), QT_TRANSLATE_NOOP("Heroes", "Royal Jelly"),
    QT_TRANSLATE_NOOP("Heroes", "Sacrifice"), QT_TRANSLATE_NOOP("Heroes", "Scarecrow"),
    QT_TRANSLATE_NOOP("Heroes", "Scholar"), QT_TRANSLATE_NOOP("Heroes", "Sea Tyrant"),
    QT_TRANSLATE_NOOP("Heroes", "Seed Packet"), QT_TRANSLATE_NOOP("Heroes", "Sexton"),
    QT_TRANSLATE_NOOP("Heroes", "Silver Can"), QT_TRANSLATE_NOOP("Heroes", "Soul Tax"),
    QT_TRANSLATE_NOOP("Heroes", "Soup Kettle"), QT_TRANSLATE_NOOP("Heroes", "Spare Parts"),
    QT_TRANSLATE_NOOP("Heroes", "Spellcraft"), QT_TRANSLATE_NOOP("Heroes", "Split Atom"),
    QT_TRANSLATE_NOOP("Heroes", "Stampede"), QT_TRANSLATE_NOOP("Heroes", "Stockpot"),
    QT_TRANSLATE_NOOP("Heroes", "Storm Djinn"), QT_TRANSLATE_NOOP("Heroes", "Swamp Hag"),
    QT_TRANSLATE_NOOP("Heroes", "Swarms"), QT_TRANSLATE_NOOP("Heroes", "Tailwind"),
    QT_TRANSLATE_NOOP("Heroes", "Taproot"), QT_TRANSLATE_NOOP("Heroes", "The Hunt"),
    QT_TRANSLATE_NOOP("Heroes", "Thunderclap"), QT_TRANSLATE_NOOP("Heroes", "Tin General"),
    QT_TRANSLATE_NOOP("Heroes", "Toad Baron"), QT_TRANSLATE_NOOP("Heroes", "Undying"),
    QT_TRANSLATE_NOOP("Heroes", "Vengeance"), QT_TRANSLATE_NOOP("Heroes", "Walls"),
    QT_TRANSLATE_NOOP("Heroes", "War Bugle"), QT_TRANSLATE_NOOP("Heroes", "Winter"),
    QT_TRANSLATE_NOOP("Heroes", "Wolf Lord"),
});
// clang-format on

QString effectsText(const std::vector<CardEffect>& effects, const Lore* lore) {
    static const Lore builtIn = cardPool().lore();
    return CardText::rules(effects, true, (lore != nullptr ? *lore : builtIn).tokens).join(u' ');
}

} // namespace

bool HeroText::isTranslated(const std::string& name) {
    return std::ranges::count(kHeroWords, name) > 0;
}

QString HeroText::name(const std::string& name) {
    return isTranslated(name) ? QCoreApplication::translate("Heroes", name.c_str()) : toDisplay(name);
}

QString HeroText::power(const Power& power, const Lore* lore) {
    return effectsText(power.effects, lore);
}

QString HeroText::rule(const Rule& rule, const Lore* lore) {
    const QString text = effectsText(rule.effects, lore);
    return std::ranges::count(rule.effects, When::Play, &CardEffect::when) > 0 ? tr("As the game begins: %1").arg(text)
                                                                               : text;
}

QStringList HeroText::description(const Hero& hero, const Lore* lore) {
    QStringList lines;
    if (hero.power) {
        lines << tr("%1 (%2 energy, once a turn): %3")
                     .arg(name(hero.power->name), QString::number(hero.power->cost), power(*hero.power, lore));
    }
    for (const Rule& each : hero.rules) {
        lines << tr("%1. %2").arg(name(each.name), rule(each, lore));
    }
    return lines;
}

} // namespace parlour::mlstone
