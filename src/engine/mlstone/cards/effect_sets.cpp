#include "engine/mlstone/cards/sets.h"

// After a change here, measure the balance again: see docs/internals/cards.md.

namespace parlour::mlstone::sets {

using enum When;
using enum What;
using enum Whom;

/// Many small creatures, and cards that strengthen them all.
DeckList hive() {
    return twoOfEach("hive",
                     {creature(1, "Worker Bee", 1, 2).summons(Death, "Bee"),
                      creature(1, "Firefly", 2, 1).on(Play, Damage, Target, 1),
                      creature(2, "Cocoon", 0, 2, kTaunt).summons(Death, "Butterfly"),
                      creature(2, "Grasshopper", 2, 2).summons(Play, "Bee"),
                      spell(2, "Honey Pot", 0, 2).on(Play, Attack, OwnCreatures, 1),
                      creature(2, "Dragonfly", 2, 1, kCharge).draws(Death),
                      creature(3, "Beehive", 1, 5).summons(TurnEnd, "Bee"), spell(3, "Swarm").summons(Play, "Bee", 4),
                      creature(3, "Spider", 3, 4).on(Play, Attack, StrongestEnemy, -1),
                      creature(4, "Mantis", 4, 4).on(Play, Attack, OwnCreatures, 1),
                      creature(4, "Stag Beetle", 3, 5, kTaunt).on(Play, Health, OwnCreatures, 1),
                      spell(4, "Honeycomb").grows(Play, OwnCreatures, 1, 1).draws(Play),
                      creature(5, "Beekeeper", 5, 4).summons(Play, "Bee", 2),
                      creature(5, "Centipede", 5, 5).on(AllyDeath, Attack, Self, 1),
                      creature(6, "Queen Bee", 4, 6).summons(TurnEnd, "Bee", 2)},
                     {creature(0, "Bee", 1, 1), creature(0, "Butterfly", 3, 2)});
}

/// Creatures that are worth more dead, and cards that spend them.
DeckList crypt() {
    return twoOfEach(
        "crypt",
        {creature(1, "Candle", 1, 1).draws(Death), creature(1, "Bat", 2, 1).on(Death, Damage, EnemyHero, 1),
         spell(1, "Dagger", 5).on(Play, Destroy, WeakestAlly), creature(2, "Skeleton", 2, 2).summons(Death, "Skull"),
         creature(2, "Black Cat", 2, 3).on(AllyDeath, Attack, Self, 1),
         spell(2, "Cauldron").on(Play, Destroy, WeakestAlly).draws(Play, 3),
         creature(3, "Coffin", 1, 3, kTaunt).summons(Death, "Skull", 2),
         creature(3, "Pumpkin", 3, 2).on(Death, Damage, EnemyCreatures, 1),
         creature(3, "Ghost", 5, 4).on(Play, Destroy, WeakestAlly),
         creature(3, "Tombstone", 2, 5).on(AllyDeath, Damage, EnemyHero, 2),
         creature(4, "Gravedigger", 3, 4).draws(AllyDeath),
         spell(2, "Scythe").on(Play, Destroy, WeakestAlly).on(Play, Destroy, StrongestEnemy),
         creature(5, "Mummy", 4, 5, kTaunt).on(Death, Damage, StrongestEnemy, 4),
         creature(5, "Vampire", 5, 5).on(AllyDeath, Damage, EnemyHero, 1).on(AllyDeath, Heal, OwnHero, 1),
         creature(6, "Bone Dragon", 6, 6).summons(Death, "Skull", 3)},
        {creature(0, "Skull", 1, 1)});
}

/// Creatures that start small and grow for as long as they live.
DeckList grove() {
    return twoOfEach(
        "grove",
        {creature(1, "Acorn", 0, 1, kTaunt).summons(Death, "Sapling"),
         creature(1, "Snail", 1, 1).on(TurnEnd, Health, Self, 1), spell(1, "Sunshine").grows(Play, Target, 2, 2),
         creature(2, "Tadpole", 1, 1).summons(Death, "Frog"),
         creature(2, "Toadstool", 1, 3).on(TurnEnd, Attack, Self, 1),
         creature(2, "Squirrel", 2, 2).grows(Play, Target, 1, 1),
         creature(3, "Sunflower", 1, 4).grows(TurnEnd, WeakestAlly, 1, 1),
         creature(3, "Cactus", 2, 4, kTaunt).on(TurnEnd, Damage, EnemyHero, 1),
         spell(3, "Rainbow").on(Play, Health, OwnCreatures, 2).draws(Play),
         spell(4, "Beanstalk").grows(Play, Target, 4, 4).draws(Play),
         creature(4, "Flytrap", 3, 3).on(Play, Damage, Target, 2), creature(4, "Stag", 4, 4).grows(TurnEnd, Self, 1, 1),
         creature(5, "Apple Tree", 4, 6).on(TurnEnd, Health, OwnCreatures, 1).on(TurnEnd, Heal, OwnHero, 1),
         creature(5, "Unicorn", 4, 3, kShield).grows(Play, Target, 2, 2),
         creature(7, "Old Oak", 5, 7, kTaunt).summons(TurnEnd, "Sapling")},
        {creature(0, "Sapling", 1, 2), creature(0, "Frog", 3, 2)});
}

/// Weakens and clears the table, and wins late with a few giants.
DeckList frost() {
    return twoOfEach("frost",
                     {spell(1, "Snowball", 1).on(Play, Attack, Target, -1),
                      spell(2, "Snowflake").on(Play, Attack, Target, -2).draws(Play),
                      creature(2, "Penguin", 2, 2).on(Play, Attack, Target, -1), spell(2, "Icicle", 3),
                      spell(2, "Hot Cocoa", 0, 5).draws(Play),
                      creature(3, "Snowman", 2, 3, kTaunt).on(Death, Attack, StrongestEnemy, -2),
                      creature(3, "Igloo", 1, 6, kTaunt).on(TurnEnd, Heal, OwnHero, 1),
                      creature(3, "Seal", 2, 2).draws(Play), spell(5, "Blizzard").on(Play, Damage, EnemyCreatures, 2),
                      creature(4, "Walrus", 3, 5, kTaunt).on(Play, Heal, OwnHero, 2),
                      creature(5, "Narwhal", 4, 3).on(Play, Damage, Target, 2),
                      spell(8, "Avalanche").on(Play, Destroy, AllCreatures),
                      creature(6, "Polar Bear", 5, 6).on(Play, Attack, Target, -3),
                      creature(7, "Yeti", 3, 4).on(Play, Destroy, StrongestEnemy),
                      creature(8, "Mammoth", 6, 7, kTaunt).on(Play, Heal, OwnHero, 4)});
}

/// Draws through the deck, with creatures that profit from every card drawn.
DeckList study() {
    return twoOfEach(
        "study",
        {spell(1, "Quill", 2).draws(Play), creature(1, "Bookworm", 0, 3).on(CardDrawn, Attack, Self, 1),
         creature(1, "Inkwell", 2, 2).on(CardDrawn, Heal, OwnHero, 1), spell(2, "Paper Plane", 2).draws(Play),
         spell(2, "Scroll").draws(Play, 2), spell(2, "Spectacles").grows(Play, Target, 1, 2).draws(Play),
         creature(2, "Carrier Pigeon", 2, 2).draws(Play), creature(3, "Hourglass", 2, 4, kTaunt).draws(Death, 2),
         creature(3, "Crystal Ball", 2, 4).on(CardDrawn, Damage, EnemyHero, 1),
         creature(4, "Top Hat", 2, 5).summons(CardDrawn, "Rabbit"), spell(3, "Magic Wand", 4).draws(Play),
         creature(4, "Globe", 3, 5, kTaunt).on(CardDrawn, Health, Self, 1),
         spell(4, "Telescope").draws(Play, 2).on(Play, Damage, EnemyCreatures, 1),
         creature(5, "Wizard", 4, 6).on(CardDrawn, Damage, StrongestEnemy, 1),
         creature(6, "Sphinx", 5, 7, kTaunt).draws(TurnEnd)},
        {creature(0, "Rabbit", 1, 1)});
}

/// Cheap spells in chains, and power that comes with a bug in it.
DeckList hackers() {
    return twoOfEach(
        "hackers",
        {spell(0, "Coffee").on(Play, Energy, OwnHero, 1), spell(1, "Null Pointer", 4).on(Play, Damage, OwnHero, 2),
         creature(1, "Lambda", 1, 1).grows(SpellCast, Self, 1, 1), creature(2, "Rubber Duck", 1, 3).draws(SpellCast),
         creature(2, "Memory Leak", 3, 4).on(TurnEnd, Damage, OwnHero, 1),
         spell(2, "fork()").summons(Play, "Child Process", 2), spell(3, "Magic Number").grows(Play, Target, 4, 2),
         creature(3, "Tail Call", 3, 2, kCharge).draws(Death),
         creature(3, "Zombie Process", 3, 3).summons(Death, "Child Process"),
         spell(4, "Core Dump").on(Play, Damage, AllCreatures, 2).draws(Play),
         creature(4, "Daemon", 3, 5).on(SpellCast, Damage, EnemyHero, 2),
         creature(4, "Spaghetti Code", 3, 5, kTaunt).summons(SpellCast, "Bug"),
         creature(5, "Fork Bomb", 4, 3).summons(Death, "Child Process", 3),
         spell(5, "Stack Overflow", 6).on(Play, Damage, EnemyHero, 3),
         creature(5, "Garbage Collector", 4, 5).on(Play, Destroy, WeakestAlly).on(Play, Damage, StrongestEnemy, 4)},
        {creature(0, "Bug", 1, 1), creature(0, "Child Process", 2, 1)});
}

} // namespace parlour::mlstone::sets
