#include "language/mlstone/card_text.h"
#include "language/mlstone/wording.h"

#include <algorithm>
#include <string_view>

namespace parlour::mlstone {
namespace {

/// The built-in cards, sorted, except those that are named by a piece of C or Lisp.
// clang-format off
constexpr auto kTranslatedNames = std::to_array<std::string_view>({
    QT_TRANSLATE_NOOP("Cards", "Acorn"), QT_TRANSLATE_NOOP("Cards", "Ambush"),
    QT_TRANSLATE_NOOP("Cards", "Ant"), QT_TRANSLATE_NOOP("Cards", "Aphid"),
    QT_TRANSLATE_NOOP("Cards", "Apple Tree"), QT_TRANSLATE_NOOP("Cards", "Archer"),
    QT_TRANSLATE_NOOP("Cards", "Atom"), QT_TRANSLATE_NOOP("Cards", "Aurora"),
    QT_TRANSLATE_NOOP("Cards", "Automaton"), QT_TRANSLATE_NOOP("Cards", "Avalanche"),
    QT_TRANSLATE_NOOP("Cards", "Badger"), QT_TRANSLATE_NOOP("Cards", "Baker"),
    QT_TRANSLATE_NOOP("Cards", "Basilisk"), QT_TRANSLATE_NOOP("Cards", "Bat"),
    QT_TRANSLATE_NOOP("Cards", "Beanstalk"), QT_TRANSLATE_NOOP("Cards", "Bear"),
    QT_TRANSLATE_NOOP("Cards", "Bee"), QT_TRANSLATE_NOOP("Cards", "Beehive"),
    QT_TRANSLATE_NOOP("Cards", "Beekeeper"), QT_TRANSLATE_NOOP("Cards", "Beetle"),
    QT_TRANSLATE_NOOP("Cards", "Bindweed"), QT_TRANSLATE_NOOP("Cards", "Bite"),
    QT_TRANSLATE_NOOP("Cards", "Black Cat"), QT_TRANSLATE_NOOP("Cards", "Blizzard"),
    QT_TRANSLATE_NOOP("Cards", "Boar"), QT_TRANSLATE_NOOP("Cards", "Bone Dragon"),
    QT_TRANSLATE_NOOP("Cards", "Bookworm"), QT_TRANSLATE_NOOP("Cards", "Bosun"),
    QT_TRANSLATE_NOOP("Cards", "Bramble"), QT_TRANSLATE_NOOP("Cards", "Brass Owl"),
    QT_TRANSLATE_NOOP("Cards", "Broadside"), QT_TRANSLATE_NOOP("Cards", "Bug"),
    QT_TRANSLATE_NOOP("Cards", "Bugle"), QT_TRANSLATE_NOOP("Cards", "Bus Error Fireball"),
    QT_TRANSLATE_NOOP("Cards", "Butcher"), QT_TRANSLATE_NOOP("Cards", "Butterfly"),
    QT_TRANSLATE_NOOP("Cards", "C slug"), QT_TRANSLATE_NOOP("Cards", "Cabin Boy"),
    QT_TRANSLATE_NOOP("Cards", "Cactus"), QT_TRANSLATE_NOOP("Cards", "Candle"),
    QT_TRANSLATE_NOOP("Cards", "Captain"), QT_TRANSLATE_NOOP("Cards", "Carrier Pigeon"),
    QT_TRANSLATE_NOOP("Cards", "Castellan"), QT_TRANSLATE_NOOP("Cards", "Catapult"),
    QT_TRANSLATE_NOOP("Cards", "Cauldron"), QT_TRANSLATE_NOOP("Cards", "Cello"),
    QT_TRANSLATE_NOOP("Cards", "Centipede"), QT_TRANSLATE_NOOP("Cards", "Charm"),
    QT_TRANSLATE_NOOP("Cards", "Child Process"), QT_TRANSLATE_NOOP("Cards", "Clock Tower"),
    QT_TRANSLATE_NOOP("Cards", "Cloudburst"), QT_TRANSLATE_NOOP("Cards", "Cocoon"),
    QT_TRANSLATE_NOOP("Cards", "Coffee"), QT_TRANSLATE_NOOP("Cards", "Coffin"),
    QT_TRANSLATE_NOOP("Cards", "Cog"), QT_TRANSLATE_NOOP("Cards", "Comet"),
    QT_TRANSLATE_NOOP("Cards", "Cons Cell"), QT_TRANSLATE_NOOP("Cards", "Core Dump"),
    QT_TRANSLATE_NOOP("Cards", "Coyote"), QT_TRANSLATE_NOOP("Cards", "Crab"),
    QT_TRANSLATE_NOOP("Cards", "Crossbow"), QT_TRANSLATE_NOOP("Cards", "Crumbs"),
    QT_TRANSLATE_NOOP("Cards", "Crystal Ball"), QT_TRANSLATE_NOOP("Cards", "Cub"),
    QT_TRANSLATE_NOOP("Cards", "Cuckoo"), QT_TRANSLATE_NOOP("Cards", "Daemon"),
    QT_TRANSLATE_NOOP("Cards", "Dagger"), QT_TRANSLATE_NOOP("Cards", "Deckhand"),
    QT_TRANSLATE_NOOP("Cards", "Deep Breath"), QT_TRANSLATE_NOOP("Cards", "Deep Roots"),
    QT_TRANSLATE_NOOP("Cards", "Dishwasher"), QT_TRANSLATE_NOOP("Cards", "Double Bass"),
    QT_TRANSLATE_NOOP("Cards", "Dragonfly"), QT_TRANSLATE_NOOP("Cards", "Echo"),
    QT_TRANSLATE_NOOP("Cards", "Eclipse"), QT_TRANSLATE_NOOP("Cards", "Falcon"),
    QT_TRANSLATE_NOOP("Cards", "Fanfare"), QT_TRANSLATE_NOOP("Cards", "Ferret"),
    QT_TRANSLATE_NOOP("Cards", "Fiddle"), QT_TRANSLATE_NOOP("Cards", "Firefly"),
    QT_TRANSLATE_NOOP("Cards", "Flambe"), QT_TRANSLATE_NOOP("Cards", "Flytrap"),
    QT_TRANSLATE_NOOP("Cards", "Fog Bank"), QT_TRANSLATE_NOOP("Cards", "Fork Bomb"),
    QT_TRANSLATE_NOOP("Cards", "Fortissimo"), QT_TRANSLATE_NOOP("Cards", "Fox"),
    QT_TRANSLATE_NOOP("Cards", "Frog"), QT_TRANSLATE_NOOP("Cards", "Garbage Collector"),
    QT_TRANSLATE_NOOP("Cards", "Gardener"), QT_TRANSLATE_NOOP("Cards", "Gargoyle"),
    QT_TRANSLATE_NOOP("Cards", "Gatekeeper"), QT_TRANSLATE_NOOP("Cards", "Ghost"),
    QT_TRANSLATE_NOOP("Cards", "Giant Turtle"), QT_TRANSLATE_NOOP("Cards", "Glimmer"),
    QT_TRANSLATE_NOOP("Cards", "Globe"), QT_TRANSLATE_NOOP("Cards", "Gnome"),
    QT_TRANSLATE_NOOP("Cards", "Golem"), QT_TRANSLATE_NOOP("Cards", "Grasshopper"),
    QT_TRANSLATE_NOOP("Cards", "Gravedigger"), QT_TRANSLATE_NOOP("Cards", "Grey Wolf"),
    QT_TRANSLATE_NOOP("Cards", "Hail"), QT_TRANSLATE_NOOP("Cards", "Harp"),
    QT_TRANSLATE_NOOP("Cards", "Harpoon"), QT_TRANSLATE_NOOP("Cards", "Harvest"),
    QT_TRANSLATE_NOOP("Cards", "Head Chef"), QT_TRANSLATE_NOOP("Cards", "Hedgehog"),
    QT_TRANSLATE_NOOP("Cards", "Heron"), QT_TRANSLATE_NOOP("Cards", "Hex"),
    QT_TRANSLATE_NOOP("Cards", "High Tide"), QT_TRANSLATE_NOOP("Cards", "Honey Pot"),
    QT_TRANSLATE_NOOP("Cards", "Honeycomb"), QT_TRANSLATE_NOOP("Cards", "Hot Cocoa"),
    QT_TRANSLATE_NOOP("Cards", "Hot Soup"), QT_TRANSLATE_NOOP("Cards", "Hourglass"),
    QT_TRANSLATE_NOOP("Cards", "Icicle"), QT_TRANSLATE_NOOP("Cards", "Igloo"),
    QT_TRANSLATE_NOOP("Cards", "Imp"), QT_TRANSLATE_NOOP("Cards", "Inkwell"),
    QT_TRANSLATE_NOOP("Cards", "Iron Butler"), QT_TRANSLATE_NOOP("Cards", "Jackal"),
    QT_TRANSLATE_NOOP("Cards", "Kraken"), QT_TRANSLATE_NOOP("Cards", "Ladybird"),
    QT_TRANSLATE_NOOP("Cards", "Lambda"), QT_TRANSLATE_NOOP("Cards", "Late Frost"),
    QT_TRANSLATE_NOOP("Cards", "Lightning"), QT_TRANSLATE_NOOP("Cards", "Lullaby"),
    QT_TRANSLATE_NOOP("Cards", "Lynx"), QT_TRANSLATE_NOOP("Cards", "ML Monster"),
    QT_TRANSLATE_NOOP("Cards", "Magic Number"), QT_TRANSLATE_NOOP("Cards", "Magic Wand"),
    QT_TRANSLATE_NOOP("Cards", "Magpie"), QT_TRANSLATE_NOOP("Cards", "Mammoth"),
    QT_TRANSLATE_NOOP("Cards", "Mantis"), QT_TRANSLATE_NOOP("Cards", "Masonry"),
    QT_TRANSLATE_NOOP("Cards", "Memory Leak"), QT_TRANSLATE_NOOP("Cards", "Mirage"),
    QT_TRANSLATE_NOOP("Cards", "Mole"), QT_TRANSLATE_NOOP("Cards", "Moray"),
    QT_TRANSLATE_NOOP("Cards", "Mouse"), QT_TRANSLATE_NOOP("Cards", "Mummy"),
    QT_TRANSLATE_NOOP("Cards", "Narwhal"), QT_TRANSLATE_NOOP("Cards", "Navigator"),
    QT_TRANSLATE_NOOP("Cards", "Nettle"), QT_TRANSLATE_NOOP("Cards", "Newt"),
    QT_TRANSLATE_NOOP("Cards", "Nibble"), QT_TRANSLATE_NOOP("Cards", "Null Pointer"),
    QT_TRANSLATE_NOOP("Cards", "Ogre"), QT_TRANSLATE_NOOP("Cards", "Oil Can"),
    QT_TRANSLATE_NOOP("Cards", "Old Oak"), QT_TRANSLATE_NOOP("Cards", "Omen"),
    QT_TRANSLATE_NOOP("Cards", "Otter"), QT_TRANSLATE_NOOP("Cards", "Pack Leader"),
    QT_TRANSLATE_NOOP("Cards", "Paper Plane"), QT_TRANSLATE_NOOP("Cards", "Parenthesis"),
    QT_TRANSLATE_NOOP("Cards", "Penguin"), QT_TRANSLATE_NOOP("Cards", "Pepper"),
    QT_TRANSLATE_NOOP("Cards", "Petrel"), QT_TRANSLATE_NOOP("Cards", "Pikeman"),
    QT_TRANSLATE_NOOP("Cards", "Pizzicato"), QT_TRANSLATE_NOOP("Cards", "Polar Bear"),
    QT_TRANSLATE_NOOP("Cards", "Pumpkin"), QT_TRANSLATE_NOOP("Cards", "Queen Bee"),
    QT_TRANSLATE_NOOP("Cards", "Quill"), QT_TRANSLATE_NOOP("Cards", "Rabbit"),
    QT_TRANSLATE_NOOP("Cards", "Rainbow"), QT_TRANSLATE_NOOP("Cards", "Rat King"),
    QT_TRANSLATE_NOOP("Cards", "Raven"), QT_TRANSLATE_NOOP("Cards", "Robin"),
    QT_TRANSLATE_NOOP("Cards", "Rolling Pin"), QT_TRANSLATE_NOOP("Cards", "Rubber Duck"),
    QT_TRANSLATE_NOOP("Cards", "Rune"), QT_TRANSLATE_NOOP("Cards", "Sapling"),
    QT_TRANSLATE_NOOP("Cards", "Scarecrow"), QT_TRANSLATE_NOOP("Cards", "Scroll"),
    QT_TRANSLATE_NOOP("Cards", "Scythe"), QT_TRANSLATE_NOOP("Cards", "Seal"),
    QT_TRANSLATE_NOOP("Cards", "Shears"), QT_TRANSLATE_NOOP("Cards", "Ship's Biscuit"),
    QT_TRANSLATE_NOOP("Cards", "Sigil"), QT_TRANSLATE_NOOP("Cards", "Skeleton"),
    QT_TRANSLATE_NOOP("Cards", "Skull"), QT_TRANSLATE_NOOP("Cards", "Snail"),
    QT_TRANSLATE_NOOP("Cards", "Snow Leopard"), QT_TRANSLATE_NOOP("Cards", "Snowball"),
    QT_TRANSLATE_NOOP("Cards", "Snowflake"), QT_TRANSLATE_NOOP("Cards", "Snowman"),
    QT_TRANSLATE_NOOP("Cards", "Spaghetti Code"), QT_TRANSLATE_NOOP("Cards", "Spark"),
    QT_TRANSLATE_NOOP("Cards", "Spectacles"), QT_TRANSLATE_NOOP("Cards", "Sphinx"),
    QT_TRANSLATE_NOOP("Cards", "Spider"), QT_TRANSLATE_NOOP("Cards", "Spilt Milk"),
    QT_TRANSLATE_NOOP("Cards", "Sprite"), QT_TRANSLATE_NOOP("Cards", "Squire"),
    QT_TRANSLATE_NOOP("Cards", "Squirrel"),
    QT_TRANSLATE_NOOP("Cards", "Stack Overflow"), QT_TRANSLATE_NOOP("Cards", "Stag"),
    QT_TRANSLATE_NOOP("Cards", "Stag Beetle"), QT_TRANSLATE_NOOP("Cards", "Static"),
    QT_TRANSLATE_NOOP("Cards", "Steam Jet"), QT_TRANSLATE_NOOP("Cards", "Sting"),
    QT_TRANSLATE_NOOP("Cards", "Stoat"), QT_TRANSLATE_NOOP("Cards", "Stone Giant"),
    QT_TRANSLATE_NOOP("Cards", "Sunflower"), QT_TRANSLATE_NOOP("Cards", "Sunshine"),
    QT_TRANSLATE_NOOP("Cards", "Swarm"), QT_TRANSLATE_NOOP("Cards", "Swordfish"),
    QT_TRANSLATE_NOOP("Cards", "Tadpole"), QT_TRANSLATE_NOOP("Cards", "Tail Call"),
    QT_TRANSLATE_NOOP("Cards", "Telescope"), QT_TRANSLATE_NOOP("Cards", "Thorn"),
    QT_TRANSLATE_NOOP("Cards", "Thunderbird"), QT_TRANSLATE_NOOP("Cards", "Tin Soldier"),
    QT_TRANSLATE_NOOP("Cards", "Tinker"), QT_TRANSLATE_NOOP("Cards", "Toadstool"),
    QT_TRANSLATE_NOOP("Cards", "Tombstone"), QT_TRANSLATE_NOOP("Cards", "Toot"),
    QT_TRANSLATE_NOOP("Cards", "Top Hat"), QT_TRANSLATE_NOOP("Cards", "Tornado"),
    QT_TRANSLATE_NOOP("Cards", "Tremolo"), QT_TRANSLATE_NOOP("Cards", "Troll"),
    QT_TRANSLATE_NOOP("Cards", "Trombone"), QT_TRANSLATE_NOOP("Cards", "Trumpet"),
    QT_TRANSLATE_NOOP("Cards", "Tuba"), QT_TRANSLATE_NOOP("Cards", "Undertow"),
    QT_TRANSLATE_NOOP("Cards", "Unicorn"), QT_TRANSLATE_NOOP("Cards", "Vampire"),
    QT_TRANSLATE_NOOP("Cards", "Viola"), QT_TRANSLATE_NOOP("Cards", "Walrus"),
    QT_TRANSLATE_NOOP("Cards", "Wasp"), QT_TRANSLATE_NOOP("Cards", "Watchman"),
    QT_TRANSLATE_NOOP("Cards", "Watering Can"), QT_TRANSLATE_NOOP("Cards", "Weather Witch"),
    QT_TRANSLATE_NOOP("Cards", "Whisper"), QT_TRANSLATE_NOOP("Cards", "Wisp"),
    QT_TRANSLATE_NOOP("Cards", "Wizard"), QT_TRANSLATE_NOOP("Cards", "Wolverine"),
    QT_TRANSLATE_NOOP("Cards", "Worker Bee"), QT_TRANSLATE_NOOP("Cards", "Wyvern"),
    QT_TRANSLATE_NOOP("Cards", "Yeti"), QT_TRANSLATE_NOOP("Cards", "Zephyr"),
    QT_TRANSLATE_NOOP("Cards", "Zombie Process")});
// clang-format on
static_assert(std::ranges::is_sorted(kTranslatedNames));

} // namespace

bool CardText::isTranslated(const std::string& name) {
    return std::ranges::binary_search(kTranslatedNames, std::string_view(name));
}

QString CardText::name(const std::string& name) {
    if (const std::string plain = name.substr(0, name.size() - 1); name.ends_with('+') && isTranslated(plain)) {
        return CardText::name(plain) + u'+';
    }
    return isTranslated(name) ? QCoreApplication::translate("Cards", name.c_str()) : toDisplay(name);
}

} // namespace parlour::mlstone
