#include "language/mlstone/hero_text.h"

#include "engine/mlstone/decks.h"
#include "engine/mlstone/heroes.h"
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

const Lore& loreOrBuiltIn(const Lore* lore) {
    static const Lore builtIn = cardPool().lore();
    return lore != nullptr ? *lore : builtIn;
}

QString effectsText(const std::vector<CardEffect>& effects, const Lore* lore) {
    return CardText::rules(effects, true, loreOrBuiltIn(lore).tokens).join(u' ');
}

/// %1 is the boss, %2 and %4 are the amounts of the first and the last effect, and %3 is what is summoned.
QString bossSentence(const std::string& rule) {
    const std::map<std::string, QString> sentences{
        {"Hat Trick", HeroText::tr("%1 starts with %2 × %3.")},
        {"Fresh Straw", HeroText::tr("After each of its turns, %1 heals by %2.")},
        {"Bodyguard", HeroText::tr("%1 starts with %3.")},
        {"Last Laugh", HeroText::tr("After %1 casts a spell, you take %2 damage.")},
        {"Stockpot", HeroText::tr("When one of its creatures dies, %1 heals by %2.")},
        {"Cutlasses", HeroText::tr("Each creature that %1 plays gets +%2 attack.")},
        {"Spare Parts", HeroText::tr("After each of its turns, %1 gives its weakest creature a Shield.")},
        {"Brood", HeroText::tr("When one of your creatures dies, %1 summons %3.")},
        {"Mire", HeroText::tr("Each creature that you play loses %2 attack.")},
        {"Case Law", HeroText::tr("%1 draws %2 more in each of its turns.")},
        {"The Hunt", HeroText::tr("Each creature that %1 plays can attack at once.")},
        {"Frostbite", HeroText::tr("After %1’s turn, your strongest creature loses %2 attack.")},
        {"Endless Host", HeroText::tr("After each of its turns, %1 summons %3.")},
        {"Thunderclap", HeroText::tr("After %1 casts a spell, your creatures take %2 damage.")},
        {"Rage", HeroText::tr("When a creature of %1’s attacks, it gets +%2 attack.")},
        {"Soul Tax", HeroText::tr("When a creature of %1’s dies, you take %2 damage.")},
        {"Fiery Breath", HeroText::tr("After %1’s turn, your creatures take %2 damage.")},
        {"Overclock", HeroText::tr("In each of its turns, %1 has %2 more energy and draws %4 more.")},
        {"Growth Rings", HeroText::tr("After %1’s turn, its creatures get +%2/+%4.")},
        {"Riptide", HeroText::tr("Each creature that you play takes %2 damage.")}};
    const auto found = sentences.find(rule);
    return found == sentences.end() ? QString() : found->second;
}

/// Empty unless the rule is a built-in boss's, unchanged.
QString bossRuleText(const Rule& rule, const Lore* lore) {
    const auto all = bosses();
    const auto boss = std::ranges::find_if(all, [&rule](const Boss& each) { return each.hero.rules.front() == rule; });
    if (boss == all.end()) {
        return {};
    }
    const CardEffect& first = rule.effects.front();
    const auto& tokens = loreOrBuiltIn(lore).tokens;
    QString token = CardText::name(first.token);
    if (const auto found = tokens.find(first.token); found != tokens.end()) {
        token += QStringLiteral(" (%1/%2)").arg(found->second.attack).arg(found->second.health);
    }
    // Not arg(), since each sentence has only some of the places.
    return bossSentence(rule.name)
        .replace("%1", HeroText::name(boss->hero.name))
        .replace("%2", QString::number(std::abs(first.amount)))
        .replace("%3", token)
        .replace("%4", QString::number(rule.effects.back().amount));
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
    if (QString faced = bossRuleText(rule, lore); !faced.isEmpty()) {
        return faced;
    }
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
