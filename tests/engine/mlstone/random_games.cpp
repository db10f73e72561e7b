#include "engine/mlstone/random_games.h"

#include <span>

namespace parlour::mlstone {
namespace {

std::string randomName(Random& random) {
    return random.pick(std::array{"plain", "Plain", "AI", "on \"with\" \\ #2", "wall", "runner", "knight", "paladin"});
}

std::vector<Card> randomCards(Random& random, int most) {
    std::vector<Card> cards(random.between(0, most));
    for (Card& card : cards) {
        const bool spell = random.below(2) == 0;
        card = {random.between(0, 4), spell, randomName(random), random.between(0, 4),
                random.between(spell ? 0 : 1, 3)};
    }
    return cards;
}

CardEffect randomEffect(std::span<const When> whens, std::span<const What> whats, Random& random) {
    CardEffect effect{random.pick(whens), random.pick(whats), random.pick(kWhoms), random.between(0, 3)};
    effect.when = random.below(3) == 0 ? When::Play : effect.when;
    if (effect.what == What::Summon) {
        effect.whom = Whom::Self;
        effect.token = random.below(2) == 0 ? "plain" : "runner";
    } else if (random.below(8) == 0) {
        effect.amount = random.pick(std::array{leastAmount(effect.what), kMaxCardNumber});
    }
    return effect;
}

Lore withRandomEffects(Lore lore, Random& random) {
    lore.tokens = {{"plain", {0, false, "plain", 1, 1}}, {"runner", {0, false, "runner", 2, 1}}};
    for (int left = random.between(3, 12); left > 0; --left) {
        const CardEffect effect = randomEffect(kWhens, kWhats, random);
        lore.traits[randomName(random)].effects.push_back(effect);
    }
    return lore;
}

} // namespace

State smallRandomState(Random& random, int mostCards) {
    State state;
    state.abilities = {{"wall", {.taunt = true}},
                       {"runner", {.charge = true}},
                       {"knight", {.shield = true}},
                       {"paladin", {true, true, true}}};
    state.turn = state.energy = random.between(1, 4);
    for (const Side side : kSides) {
        Camp& camp = state.camps[side];
        camp.health = random.between(3, 12);
        camp.hand = randomCards(random, mostCards);
        for (int left = random.between(0, 2); left > 0; --left) {
            const std::string name = randomName(random);
            const int attack = random.between(0, 3);
            camp.creatures.push_back(freshCreature(state, name, attack, random.between(1, 4)));
        }
    }
    return state;
}

State smallDeckState(Random& random) {
    State state = smallRandomState(random);
    for (const Side side : kSides) {
        state.camps[side].deck = randomCards(random, 3);
    }
    return state;
}

State wildState(Random& random, int mostCards) {
    State state = smallRandomState(random, mostCards);
    for (const Side side : kSides) {
        if (random.below(3) > 0) {
            state.camps[side].deck = randomCards(random, 6);
        }
    }
    const Lore lore = withRandomEffects(state.loreOf(Side::Player), random);
    state.setLore({lore, random.below(2) == 0 ? lore : withRandomEffects(state.loreOf(Side::Ai), random)});
    state.numberPieces();
    return state;
}

State wildHeroesState(Random& random) {
    State state = wildState(random);
    PerSide<Hero> heroes;
    for (const Side side : kSides) {
        heroes[side] = {"hero",
                        Power{random.below(3), "power", {randomEffect(std::array{When::Play}, kAllWhats, random)}}};
        for (const char* name : {"first", "second", "third"}) {
            heroes[side].rules.push_back({name, {randomEffect(kAllWhens, kAllWhats, random)}});
        }
    }
    state.setLore({state.loreOf(Side::Player), state.loreOf(Side::Ai)}, heroes);
    return state;
}

} // namespace parlour::mlstone
