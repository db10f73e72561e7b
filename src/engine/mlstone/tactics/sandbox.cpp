#include "engine/mlstone/hidden_cards.h"
#include "engine/mlstone/tactics/appraisal.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

/// Prices stop at numbers this large, so that their sums fit an int.
constexpr int kLargestPriced = 100;

int priceOfBody(int attack, int health) {
    attack = std::min(attack, kLargestPriced);
    health = std::min(health, kLargestPriced);
    return 6 + (9 * attack) + (7 * health) + (3 * std::min(attack, health));
}

/// For its owner, on a table that is not known.
int priceOf(const Sketch::Effect& effect) {
    constexpr int kCard = 22;
    constexpr int kCreature = 60;
    const int amount = std::clamp(effect.amount, -kLargestPriced, kLargestPriced);
    const bool isHero = effect.whom == Whom::OwnHero || effect.whom == Whom::EnemyHero;
    int benefit = 0;
    switch (effect.what) {
    case What::Summon:
        return std::min(amount, kFullRow) * priceOfBody(effect.summoned.attack, effect.summoned.health) * 8 / 10;
    case What::Draw:
        return std::min(amount, 4) * (effect.isForEnemy() ? -kCard : kCard);
    case What::Energy:
        return std::min(amount, 4) * 4;
    case What::Damage:
        benefit = -amount * (isHero ? 4 : 9);
        break;
    case What::Heal:
    case What::Health:
        benefit = amount * (isHero ? 3 : 7);
        break;
    case What::Attack:
        benefit = amount * 10;
        break;
    case What::Shield:
    case What::Ready:
        benefit = 14;
        break;
    case What::Destroy:
        benefit = effect.whom == Whom::WeakestAlly ? -kCreature / 4 : -kCreature;
        break;
    }
    if (effect.whom == Whom::Target || effect.whom == Whom::AllCreatures) {
        return std::abs(benefit);
    }
    const bool isGroup = effect.whom == Whom::OwnCreatures || effect.whom == Whom::EnemyCreatures;
    return (effect.isForEnemy() ? -benefit : benefit) * (isGroup ? 2 : 1);
}

int& priceFor(When when, Species& species) {
    if (when == When::Play || when == When::Death) {
        return when == When::Play ? species.onPlay : species.onDeath;
    }
    return when == When::TurnEnd || when == When::TurnStart || when == When::CardDrawn ? species.eachTurn
                                                                                       : species.onOccasion;
}

int priceInHand(const Sketch::Card& card) {
    const Species& species = *card.name;
    if (card.spell) {
        return (12 * std::min(card.attack, kLargestPriced)) + (3 * std::min(card.health, kLargestPriced)) +
               species.onPlay;
    }
    const int abilities = (species.abilities.shield ? 16 : 0) + (species.abilities.charge ? 10 : 0);
    return priceOfBody(card.attack, card.health) + abilities + species.onPlay + species.onDeath +
           (2 * species.eachTurn) + species.onOccasion;
}

} // namespace

Sandbox::Sandbox(const State& game, Side viewer) {
    State seen = seenBy(game, viewer);
    seen.numberPieces();
    m_start = {{},          &m_heroes,   seen.toMove,    seen.turn,
               seen.energy, seen.nextId, seen.powerUsed, seen.hasDecks() ? &kWithDecks : &kWithOpenHands};
    for (const Side side : kSides) {
        const Camp& camp = seen.camps[side];
        Sketch::Camp& sketched = m_start.camps[side];
        sketched.health = camp.health;
        sketched.fatigue = camp.fatigue;
        for (const Creature& creature : camp.creatures) {
            sketched.creatures.push_back({&speciesOf(seen, side, creature.name), creature.attack, creature.health,
                                          creature.fullHealth, creature.ready, creature.shielded, creature.id});
        }
        for (const Card& card : camp.hand) {
            sketched.hand.push_back(sketchOf(seen, side, card));
        }
        if (camp.deck) {
            for (const Card& card : *camp.deck) {
                m_unseen[side].push_back(sketchOf(seen, side, card));
            }
            sketched.deck.emplace();
        }
        addHero(seen, side);
        hide(side, side != viewer && seen.hasDecks());
    }
}

Sketch::Card Sandbox::sketchOf(const State& game, Side side, const Card& card) {
    Sketch::Card sketched{card.cost, card.spell, &speciesOf(game, side, card.name), card.attack, card.health, card.id};
    sketched.worth = priceInHand(sketched);
    return sketched;
}

const Species& Sandbox::speciesOf(const State& game, Side side, const std::string& name) {
    const Species*& known = m_names[side][name];
    if (known == nullptr) {
        Species& species = m_species.emplace_back(Species{count(m_species), game.abilitiesOf(side, name)});
        known = &species;
        learn(game, side, game.rulebook.traitsOf(side, name).effects, species);
    }
    return *known;
}

void Sandbox::learn(const State& game, Side side, const std::vector<CardEffect>& effects, Species& species) {
    constexpr int kDearest = 10'000;
    for (const CardEffect& effect : effects) {
        Sketch::Effect known{effect, {}};
        if (effect.what == What::Summon) {
            known.summoned = sketchOf(game, side, game.rulebook.lore(side).tokens.at(effect.token));
        }
        int& price = priceFor(effect.when, species);
        price = std::clamp(price + priceOf(known), -kDearest, kDearest);
        species.helpsTarget = species.helpsTarget || (effect.isAimed() && !effect.isHarmful());
        species.harmsTarget = species.harmsTarget || (effect.isAimed() && effect.isHarmful());
        species.effects.push_back(std::move(known));
        m_heroes[side].triggers |= bitOf(effect.when);
    }
}

void Sandbox::addHero(const State& game, Side side) {
    const auto ruleOf = [&](const std::vector<CardEffect>& effects, int cost) {
        Species& species = m_species.emplace_back(Species{count(m_species)});
        learn(game, side, effects, species);
        return Sketch::Rule{&species, species.effects, cost};
    };
    const Hero& hero = game.hero(side);
    if (hero.power) {
        m_heroes[side].power = ruleOf(hero.power->effects, hero.power->cost);
    }
    for (const Rule& rule : hero.rules) {
        m_heroes[side].rules.push_back(ruleOf(rule.effects, 0));
    }
}

void Sandbox::hide(Side side, bool withHand) {
    Sketch::Camp& camp = m_start.camps[side];
    auto& unseen = m_unseen[side];
    const std::size_t inDeck = unseen.size();
    if (withHand) {
        unseen.insert(unseen.end(), camp.hand.begin(), camp.hand.end());
    }
    Sketch::Card blank{kMaxNumber + 1, true, &m_species.emplace_back(Species{count(m_species)})};
    for (const Sketch::Card& card : unseen) {
        blank.worth += card.worth;
    }
    blank.worth /= std::max(1, count(unseen));
    m_blanks[side].assign(inDeck, blank);
    if (camp.deck) {
        camp.deck = m_blanks[side];
    }
    for (Sketch::Card& card : camp.hand) {
        blank.id = card.id;
        card = withHand ? blank : card;
    }
}

Sandbox::Guess Sandbox::guess(Random& random) const {
    Guess order = m_unseen;
    random.shuffle(order.player);
    random.shuffle(order.ai);
    return order;
}

void reveal(Sketch& sketch, const Sandbox::Guess& guess) {
    for (const Side side : kSides) {
        // From the bottom up, so that a card stays the same one however many have been drawn before it.
        Sketch::Camp& camp = sketch.camps[side];
        int next = 0;
        if (camp.deck) {
            camp.deck = std::span(guess[side]).first(camp.deck->size());
            next = count(*camp.deck);
        }
        for (int place = count(camp.hand) - 1; place >= 0; --place) {
            if (Sketch::Card& card = at(camp.hand, place); card.isBlank()) {
                const PieceId id = card.id;
                card = at(guess[side], next++);
                card.id = id;
            }
        }
    }
}

} // namespace parlour::mlstone
