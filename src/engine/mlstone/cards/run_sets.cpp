#include "engine/mlstone/heroes.h"

// After a change here, measure the balance again: see docs/internals/runs.md. Kept runs hold these names, so none may
// go. A new name also needs its place in language/mlstone/hero_text.cpp.

namespace parlour::mlstone {
namespace {

constexpr Whom kIt = Whom::Target;

CardEffect summoning(When when, const char* token, int amount = 1) {
    return {when, What::Summon, Whom::Self, amount, token};
}

std::vector<CardEffect> growing(When when, Whom whom, int attack, int health) {
    return {{when, What::Attack, whom, attack}, {when, What::Health, whom, health}};
}

Hero withPower(const char* name, int cost, const char* power, std::vector<CardEffect> effects) {
    return {name, Power{cost, power, std::move(effects)}};
}

Hero withRule(const char* name, const char* rule, std::vector<CardEffect> effects) {
    return {name, {}, {{rule, std::move(effects)}}};
}

} // namespace

std::span<const HeroDesign> builtInHeroes() {
    using enum When;
    using enum What;
    using enum Whom;
    static const std::vector<HeroDesign> all{
        {withPower("Apiarist", 2, "Hatch", {summoning(Play, "Bee")}),
         "hive",
         25,
         {"Worker Bee", "Worker Bee", "Firefly", "Cocoon", "Grasshopper", "Honey Pot", "Spider", "Spider", "Mantis",
          "Centipede"},
         {"Swarms", "Rally", "Vengeance", "Stampede", "Armour"}},
        {withPower("Sexton", 2, "Leech", {{Play, Damage, kIt, 1}, {Play, Heal, OwnHero, 1}}),
         "crypt",
         28,
         {"Bat", "Bat", "Dagger", "Skeleton", "Skeleton", "Black Cat", "Coffin", "Pumpkin", "Vampire", "Mummy"},
         {"Sacrifice", "Vengeance", "Undying", "Swarms", "Spellcraft"}},
        {withPower("Druid", 2, "Nurture", growing(Play, kIt, 1, 1)),
         "grove",
         21,
         {"Acorn", "Snail", "Sunshine", "Tadpole", "Toadstool", "Squirrel", "Cactus", "Flytrap", "Flytrap", "Stag"},
         {"Growth", "Blessings", "Swarms", "Rally", "Stampede"}},
        {withPower("Explorer", 2, "Chill", {{Play, Attack, kIt, -1}, {Play, Damage, kIt, 1}}),
         "frost",
         30,
         {"Stoat", "Wisp", "Penguin", "Penguin", "Coyote", "Icicle", "Snowman", "Walrus", "Snow Leopard", "Narwhal"},
         {"Winter", "Giants", "Undying", "Stampede", "Armour"}},
        {withPower("Scholar", 2, "Research", {{Play, Draw, OwnHero, 1}}),
         "study",
         20,
         {"Quill", "Bookworm", "Bookworm", "Inkwell", "Inkwell", "Carrier Pigeon", "Crystal Ball", "Paper Plane",
          "Globe", "Hourglass"},
         {"Library", "Spellcraft", "Fireworks", "Winter", "Walls"}},
        {withPower("Hacker", 2, "Ping", {{Play, Damage, EnemyHero, 2}}),
         "hackers",
         26,
         {"Null Pointer", "Null Pointer", "Lambda", "Rubber Duck", "Memory Leak", "fork()", "Tail Call",
          "Zombie Process", "Daemon", "Fork Bomb"},
         {"Spellcraft", "Fireworks", "Undying", "Library", "Sacrifice"}}};
    return all;
}

std::span<const CardTheme> themes() {
    static const std::vector<CardTheme> all{
        {"Swarms", {"Worker Bee", "Grasshopper", "fork()", "Swarm", "Beehive", "Beekeeper", "Queen Bee"}},
        {"Rally", {"Honey Pot", "Grasshopper", "Rainbow", "Mantis", "Stag Beetle", "Honeycomb", "Apple Tree"}},
        {"Sacrifice", {"Dagger", "Acorn", "Scythe", "Tadpole", "Cocoon", "Ghost", "Garbage Collector"}},
        {"Vengeance", {"Bat", "Black Cat", "Tombstone", "Coffin", "Gravedigger", "Vampire", "Centipede"}},
        {"Undying", {"Candle", "Skeleton", "Pumpkin", "Zombie Process", "Fork Bomb", "Mummy", "Bone Dragon"}},
        {"Growth", {"Snail", "Toadstool", "Sunflower", "Beehive", "Stag", "Apple Tree", "Old Oak"}},
        {"Blessings", {"Sunshine", "Cog", "Squirrel", "Spectacles", "Magic Number", "Beanstalk", "Unicorn"}},
        {"Walls", {"Pikeman", "Igloo", "Cactus", "Gatekeeper", "Walrus", "Gargoyle", "Castellan"}},
        {"Giants", {"Wolverine", "Weather Witch", "Polar Bear", "Thunderbird", "Yeti", "Stone Giant", "Mammoth"}},
        {"Winter", {"Penguin", "Icicle", "Spider", "Snowman", "Blizzard", "Narwhal", "Polar Bear"}},
        {"Fireworks", {"Null Pointer", "Firefly", "Hail", "Lightning", "Magic Wand", "Cloudburst", "Stack Overflow"}},
        {"Library", {"Bookworm", "Carrier Pigeon", "Crystal Ball", "Top Hat", "Globe", "Wizard", "Sphinx"}},
        {"Spellcraft", {"Coffee", "Lambda", "Quill", "Rubber Duck", "fork()", "Daemon", "Spaghetti Code"}},
        {"Stampede", {"Stoat", "Fox", "Dragonfly", "Grey Wolf", "Tail Call", "Snow Leopard", "Pack Leader"}},
        {"Armour", {"Cog", "Tin Soldier", "Brass Owl", "Cuckoo", "Iron Butler", "Automaton", "Castellan"}}};
    return all;
}

std::span<const Treasure> treasures() {
    using enum When;
    using enum What;
    using enum Whom;
    static const std::vector<Treasure> all{
        {{"War Bugle", {{AllyPlayed, Attack, kIt, 1}}}, "Bugle"},
        {{"Silver Can", {{AllyPlayed, Health, kIt, 1}, {AllyPlayed, Heal, OwnHero, 1}}}, "Watering Can"},
        {{"Tailwind", {{AllyPlayed, Ready, kIt, 1}, {AllyPlayed, Damage, OwnHero, 2}}}, "Zephyr"},
        {{"Royal Jelly", growing(AllySummoned, kIt, 1, 1)}, "Honey Pot"},
        {{"Battle Fiddle", {{AllyAttacks, Attack, kIt, 1}}}, "Fiddle"},
        {{"Lucky Charm", {{TurnEnd, Shield, WeakestAlly, 1}}}, "Charm"},
        {{"Taproot", {{TurnEnd, Health, OwnCreatures, 1}}}, "Deep Roots"},
        {{"Soup Kettle", {{TurnEnd, Heal, OwnHero, 2}, {TurnEnd, Heal, WeakestAlly, 2}}}, "Hot Soup"},
        {{"Bottled Spark", {{TurnStart, Energy, OwnHero, 1}, {TurnStart, Damage, OwnHero, 1}}}, "Spark"},
        {{"Echo Stone", {{SpellCast, Energy, OwnHero, 2}, {SpellCast, Draw, OwnHero, 1}}}, "Echo"},
        {{"Old Sigil", {{SpellCast, Damage, StrongestEnemy, 5}}}, "Sigil"},
        {{"Comet Shard", {{SpellCast, Damage, EnemyCreatures, 1}, {SpellCast, Damage, EnemyHero, 2}}}, "Comet"},
        {{"Frog Spell", {summoning(SpellCast, "Frog")}}, "Frog"},
        {{"Black Omen", {{AllyDeath, Damage, EnemyHero, 1}, {AllyDeath, Heal, OwnHero, 1}}}, "Omen"},
        {{"Crown of Thorns", {{AllyDeath, Damage, StrongestEnemy, 1}}}, "Thorn"},
        {{"Harvest Basket", {{AllyDeath, Health, OwnCreatures, 1}}}, "Harvest"},
        {{"Hex Doll", {{EnemyPlayed, Attack, kIt, -1}}}, "Hex"},
        {{"Nettle Bed", {{EnemyPlayed, Damage, kIt, 1}}}, "Nettle"},
        {{"Barbed Harpoon", {{EnemyDeath, Damage, EnemyHero, 2}}}, "Harpoon"},
        {{"Bone Collection", {summoning(EnemyDeath, "Skull")}}, "Skull"},
        {{"Golden Harp", {{PowerUsed, Energy, OwnHero, 3}}}, "Harp"},
        {{"Glimmering Lamp", {{PowerUsed, Draw, OwnHero, 1}, {PowerUsed, Energy, OwnHero, 1}}}, "Glimmer"},
        {{"Pepper Mill", {{PowerUsed, Attack, OwnCreatures, 1}}}, "Pepper"},
        {{"Golden Shears", {{PowerUsed, Damage, EnemyCreatures, 1}}}, "Shears"},
        {{"Northern Lights", {{CardDrawn, Attack, WeakestAlly, 1}}}, "Aurora"},
        {{"Split Atom", {{CardDrawn, Damage, StrongestEnemy, 1}}}, "Atom"},
        {{"Provisions", {{Play, Draw, OwnHero, 2}, {Play, Heal, OwnHero, 10}}}, "Ship's Biscuit"},
        {{"Seed Packet", {summoning(Play, "Sapling", 2)}}, "Sapling"}};
    return all;
}

std::span<const Boss> bosses() {
    using enum When;
    using enum What;
    using enum Whom;
    static const std::vector<Boss> all{
        {withRule("Conjurer", "Hat Trick", {summoning(Play, "Rabbit", 2)}), 0, 100, {"Library", "Blessings"}},
        {withRule("Scarecrow", "Fresh Straw", {{TurnEnd, Heal, OwnHero, 1}}), 0, 100, {"Growth", "Walls"}},
        {withRule("Toad Baron", "Bodyguard", {summoning(Play, "Frog")}), 0, 100, {"Sacrifice", "Growth"}},
        {withRule("Jester", "Last Laugh", {{SpellCast, Damage, EnemyHero, 2}}), 0, 100, {"Spellcraft", "Blessings"}},
        {withRule("Goblin Cook", "Stockpot", {{AllyDeath, Heal, OwnHero, 1}}), 0, 100, {"Swarms", "Sacrifice"}},
        {withRule("Pirate Queen", "Cutlasses", {{AllyPlayed, Attack, kIt, 1}}), 1, 100, {"Stampede", "Walls"}},
        {withRule("Tin General", "Spare Parts", {{TurnEnd, Shield, WeakestAlly, 1}}), 1, 100, {"Armour", "Growth"}},
        {withRule("Moth Mother", "Brood", {summoning(EnemyDeath, "Bee")}), 1, 100, {"Swarms", "Rally"}},
        {withRule("Swamp Hag", "Mire", {{EnemyPlayed, Attack, kIt, -1}}), 1, 100, {"Sacrifice", "Undying"}},
        {withRule("Owl Judge", "Case Law", {{TurnStart, Draw, OwnHero, 1}}), 1, 100, {"Library", "Walls", "Winter"}},
        {withRule("Wolf Lord", "The Hunt", {{AllyPlayed, Ready, kIt, 1}}), 2, 100, {"Undying", "Vengeance"}},
        {withRule("Ice Empress", "Frostbite", {{TurnEnd, Attack, StrongestEnemy, -1}}), 2, 100, {"Winter", "Giants"}},
        {withRule("Pharaoh", "Endless Host", {summoning(TurnEnd, "Skull")}), 2, 80, {"Vengeance", "Sacrifice"}},
        {withRule("Storm Djinn", "Thunderclap", {{SpellCast, Damage, EnemyCreatures, 1}}),
         2,
         80,
         {"Fireworks", "Spellcraft", "Giants"}},
        {withRule("Minotaur", "Rage", {{AllyAttacks, Attack, kIt, 1}}), 2, 100, {"Armour", "Swarms"}},
        {withRule("Lich", "Soul Tax", {{AllyDeath, Damage, EnemyHero, 2}}), 3, 80, {"Undying", "Vengeance", "Swarms"}},
        {withRule("Red Dragon", "Fiery Breath", {{TurnEnd, Damage, EnemyCreatures, 1}}),
         3,
         80,
         {"Giants", "Fireworks", "Stampede"}},
        {withRule("Mainframe", "Overclock", {{TurnStart, Energy, OwnHero, 1}, {TurnStart, Draw, OwnHero, 1}}),
         3,
         100,
         {"Library", "Armour"}},
        {withRule("Elder Tree", "Growth Rings", growing(TurnEnd, OwnCreatures, 1, 1)),
         3,
         100,
         {"Growth", "Blessings", "Rally"}},
        {withRule("Sea Tyrant", "Riptide", {{EnemyPlayed, Damage, kIt, 2}}), 3, 100, {"Winter", "Undying"}}};
    return all;
}

} // namespace parlour::mlstone
