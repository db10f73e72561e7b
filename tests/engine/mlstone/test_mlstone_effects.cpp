#include "engine/mlstone/decks.h"
#include "engine/mlstone/hidden_cards.h"
#include "engine/mlstone/opponent.h"
#include "engine/mlstone/random_games.h"

#include <QTest>

#include <set>

using namespace parlour;
using namespace parlour::mlstone;

namespace {

constexpr Target kEnemyHero{Side::Ai, kHero};

using Row = std::vector<std::pair<std::string, int>>;
using Effects = std::map<std::string, std::vector<CardEffect>>;

/// The Player holds a free "card". Creatures have 1 attack, and the token is a 1/1 "chick".
State tableOf(bool isSpell, const Effects& effects, const Row& own = {}, const Row& enemy = {}) {
    Lore lore{{}, {{"chick", {0, false, "chick", 1, 1}}}};
    for (const auto& [name, list] : effects) {
        lore.traits[name].effects = list;
    }
    State state;
    state.setLore({lore, lore});
    state.camps.player.hand = {{0, isSpell, "card", 0, isSpell ? 0 : 1}, {9, false, "reserve", 1, 1}};
    for (const Side side : kSides) {
        for (const auto& [name, health] : side == Side::Player ? own : enemy) {
            state.camps[side].creatures.push_back(freshCreature(state, name, 1, health));
        }
    }
    state.numberPieces();
    return state;
}

Row rowOf(const Camp& camp) {
    Row row;
    for (const Creature& creature : camp.creatures) {
        row.emplace_back(creature.name, creature.health);
    }
    return row;
}

CardEffect chicks(When when, int amount = 1) {
    return {when, What::Summon, Whom::Self, amount, "chick"};
}

std::vector<std::string> triggered(const State& state, const Action& action) {
    const Step step = perform(state, action).value();
    std::vector<std::string> names;
    for (const Event& event : step.events) {
        if (event.kind == Event::Kind::Triggered) {
            names.push_back(event.piece.name);
        }
    }
    return names;
}

/// What a view would show that follows only the events: health by piece.
void follow(std::map<PieceId, int>& health, const Event& event) {
    using enum Event::Kind;
    if (event.kind == Died) {
        health.erase(event.piece.id);
    } else if (event.kind == Played || event.kind == Summoned) {
        health[event.piece.id] = kMaxNumber;
    } else if (event.kind == Damaged || event.kind == Fatigued || event.kind == Destroyed) {
        health.at(event.piece.id) -= event.amount;
    } else if ((event.kind == Healed || event.kind == HealthChanged) && health.at(event.piece.id) < kMaxCardNumber) {
        health.at(event.piece.id) += event.amount;
    }
}

std::map<PieceId, int> healthOf(const State& state) {
    std::map<PieceId, int> health;
    for (const Target target : allTargets(state)) {
        const Camp& camp = state.camps[target.side];
        health[idOf(state, target)] = target.isHero() ? camp.health : at(camp.creatures, target.index).health;
    }
    return health;
}

} // namespace

class TestEffects : public QObject {
    Q_OBJECT

private slots:
    void eachWhomReachesItsOwn() {
        // The health that is left to both heroes, the Player's row with the card last, and the AI's row.
        const std::map<Whom, std::vector<int>> expected{{Whom::Self, {30, 30, 5, 3, 4, 6}},
                                                        {Whom::Target, {30, 30, 5, 3, 1, 3, 6}},
                                                        {Whom::OwnHero, {29, 30, 5, 3, 1, 4, 6}},
                                                        {Whom::EnemyHero, {30, 29, 5, 3, 1, 4, 6}},
                                                        {Whom::OwnCreatures, {30, 30, 4, 2, 1, 4, 6}},
                                                        {Whom::EnemyCreatures, {30, 30, 5, 3, 1, 3, 5}},
                                                        {Whom::AllCreatures, {30, 30, 4, 2, 1, 3, 5}},
                                                        {Whom::WeakestAlly, {30, 30, 5, 2, 1, 4, 6}},
                                                        {Whom::StrongestEnemy, {30, 30, 5, 3, 1, 4, 5}}};
        for (const Whom whom : kWhoms) {
            const State state = tableOf(false, {{"card", {{When::Play, What::Damage, whom, 1}}}}, {{"a", 5}, {"b", 3}},
                                        {{"c", 4}, {"d", 6}});
            const State next =
                after(state, {whom == Whom::Target ? Action::play(0, Target{Side::Ai, 0}) : Action::play(0)});
            std::vector<int> health;
            for (const Target target : allTargets(next)) {
                health.push_back(healthOf(next).at(idOf(next, target)));
            }
            QCOMPARE(health, expected.at(whom));
        }
    }

    void theDeadActInOrderAndChainsComeFirst() {
        const CardEffect nothing{When::Death, What::Heal, Whom::OwnHero, 1};
        const State state = tableOf(true,
                                    {{"card", {{When::Play, What::Damage, Whom::AllCreatures, 1}}},
                                     {"keg", {{When::Death, What::Damage, Whom::EnemyCreatures, 1}}},
                                     {"own", {nothing}},
                                     {"foe", {nothing}},
                                     {"tough", {nothing}}},
                                    {{"keg", 1}, {"own", 1}}, {{"foe", 1}, {"tough", 2}});
        QCOMPARE(triggered(state, Action::play(0, kEnemyHero)),
                 (std::vector<std::string>{"card", "keg", "tough", "own", "foe"}));
    }

    void anEffectDoesNotPassToTheNeighbourOfADeadTarget() {
        State state =
            tableOf(true, {{"card", {{When::Play, What::Damage, Whom::Target, 1}}}}, {}, {{"a", 1}, {"b", 5}});
        state.camps.player.hand[0].attack = 1;
        QCOMPARE(rowOf(after(state, {Action::play(0, Target{Side::Ai, 0})}).camps.ai), (Row{{"b", 5}}));
    }

    void aShieldStopsDamageButNotDestruction() {
        for (const What what : {What::Damage, What::Destroy}) {
            State state = tableOf(false, {{"card", {{When::Play, what, Whom::EnemyCreatures, 9}}}}, {}, {{"a", 2}});
            state.camps.ai.creatures[0].shielded = true;
            QCOMPARE(effectsOf(state, Action::play(0)),
                     (std::vector<Effect>{
                         {{Side::Ai, 0}, what == What::Damage ? 0 : -2, what == What::Destroy, what == What::Damage}}));
        }
    }

    void tokensRestUntilTheirOwnersNextTurn() {
        const State state = tableOf(false, {{"card", {chicks(When::Play)}}, {"egg", {chicks(When::Death)}}}, {{"a", 5}},
                                    {{"egg", 1}, {"b", 2}});
        const State next = after(state, {Action::play(0), Action::attack(0, {Side::Ai, 0})});
        QCOMPARE(whyIllegal(next, Action::attack(2, kEnemyHero)), Illegal::NotReady);
        QCOMPARE(rowOf(next.camps.ai), (Row{{"b", 2}, {"chick", 1}}));
        QCOMPARE(after(next, {Action::end(), Action::attack(1, {Side::Player, kHero})}).camps.player.health, 29);
    }

    void chainsAndRowsEnd() {
        const State state = tableOf(false, {{"card", {chicks(When::Play, kMaxCardNumber)}}});
        QCOMPARE(count(after(state, {Action::play(0)}).camps.player.creatures), kFullRow);

        const CardEffect blast{When::Death, What::Damage, Whom::AllCreatures, 1};
        const State loop = tableOf(false, {{"chick", {chicks(When::Death, 2), blast}}}, {{"a", 5}}, {{"chick", 1}});
        const Action attack = Action::attack(0, {Side::Ai, 0});
        QVERIFY(count(triggered(loop, attack)) >= kMaxEffectsAnAction / 2);
        QVERIFY(count(triggered(loop, attack)) <= kMaxEffectsAnAction);
    }

    void aTurnEndsEvenWithAnUndyingCharger() {
        State state = tableOf(false, {{"chick", {chicks(When::Death)}}}, {{"chick", 1}}, {{"wall", kMaxNumber}});
        state.abilities = {{"chick", {.charge = true}}, {"wall", {.taunt = true}}};
        for (const Level level : kLevels) {
            QCOMPARE(after(state, planTurn(state, level, 1)).toMove, Side::Ai);
        }
    }

    void heroesFallAtOnceOrTogether() {
        const CardEffect own{When::Play, What::Damage, Whom::OwnHero, 30};
        const CardEffect enemy{When::Play, What::Damage, Whom::EnemyHero, 30};
        const CardEffect cure{When::Play, What::Heal, Whom::OwnHero, 30};
        QCOMPARE(outcome(after(tableOf(false, {{"card", {enemy, own}}}), {Action::play(0)})), Outcome::Tie);
        QCOMPARE(outcome(after(tableOf(false, {{"card", {own, cure}}}), {Action::play(0)})), Outcome::AiWon);
        State state = tableOf(true, {{"card", {own}}});
        state.camps.player.hand[0].attack = 30;
        QCOMPARE(outcome(after(state, {Action::play(0, kEnemyHero)})), Outcome::PlayerWon);
    }

    void listenersHearOnlyTheirOwner() {
        const auto grows = [](When when, int amount) { return CardEffect{when, What::Health, Whom::Self, amount}; };
        State state = tableOf(
            true,
            {{"card", {{When::Play, What::Draw, Whom::OwnHero, 2}, {When::Play, What::Destroy, Whom::WeakestAlly}}},
             {"ear",
              {grows(When::CardDrawn, 10), grows(When::SpellCast, 100), grows(When::AllyDeath, 1000),
               grows(When::TurnEnd, 10000)}}},
            {{"ear", 5}, {"victim", 1}}, {{"ear", 5}});
        state.camps.player.deck = {{9, false, "top", 1, 1}};
        const State next = after(state, {Action::play(0, kEnemyHero), Action::end()});
        QCOMPARE(rowOf(next.camps.player), (Row{{"ear", 11115}}));
        QCOMPARE(rowOf(next.camps.ai), (Row{{"ear", 5}}));
        QCOMPARE(next.camps.player.health, 29);
    }

    void anEffectKeepsTheGameOpen() {
        State state = tableOf(true, {{"card", {{When::Play, What::Energy, Whom::OwnHero, 2}}}});
        state.camps.player.hand.pop_back();
        QCOMPARE(outcome(state), Outcome::Open);
        const State next = after(state, {Action::play(0, kEnemyHero)});
        QCOMPARE(next.energy, 3);
        QCOMPARE(outcome(next), Outcome::Tie);
    }

    void eventsTellAllThatHappens() {
        Random random(1);
        for (int game = 0; game < 60; ++game) {
            State state =
                game % 2 == 0 ? wildState(random) : dealGame(random.pick(effectDecks()), cardPool(), random.next());
            for (int step = 0; step < 150 && !isOver(state); ++step) {
                auto shown = healthOf(state);
                const Step next = perform(state, random.pick(legalActions(state))).value();
                for (const Event& event : next.events) {
                    follow(shown, event);
                }
                const auto real = healthOf(next.state);
                QCOMPARE(real.size(), allTargets(next.state).size());
                QCOMPARE(shown.size(), real.size());
                for (const auto& [id, health] : real) {
                    QVERIFY(shown.contains(id) && (!placeOf(state, id) || shown[id] == health));
                }
                state = next.state;
            }
        }
    }

    void twoDecksMayUseOneName() {
        const CardDesign wall{{1, false, "imp", 1, 1}, {{.taunt = true}}};
        const CardDesign bomb{{1, false, "imp", 1, 1}, {{}, {{When::Play, What::Damage, Whom::EnemyHero, 5}}}};
        const State state = after(dealGame({"a", {{wall, 20}}}, {"b", {{bomb, 20}}}, 1),
                                  {Action::play(0), Action::end(), Action::play(0)});
        QCOMPARE(state.camps.player.health, kStartingHealth - 5);
        QVERIFY(state.camps.ai.health == kStartingHealth && count(state.camps.ai.creatures) == 2);
        QVERIFY(state.abilitiesOf(Side::Player, "imp").taunt && !state.abilitiesOf(Side::Ai, "imp").taunt);
    }

    void builtInCardsAreDistinctAndSensible() {
        std::set<std::string> names;
        for (const DeckList& deck : builtInDecks()) {
            for (const auto& [design, copies] : deck.entries) {
                QVERIFY2(names.insert(design.card.name).second, design.card.name.c_str());
                for (const CardEffect& effect : design.traits.effects) {
                    QCOMPARE(
                        std::ranges::count(sensibleWhoms(effect.when, effect.what, design.card.spell), effect.whom), 1);
                }
            }
        }
        QCOMPARE(count(names), 40 + 90);
    }

    void aMulliganSwapsJustTheChosenCards() {
        const State dealt = dealGame(cardPool(), cardPool(), 3);
        const auto& [hand, deck] = std::pair(dealt.camps.ai.hand, dealt.camps.ai.deck.value());
        const State next = mulligan(dealt, Side::Ai, std::array{0, 2}, 1);
        auto expected = hand;
        expected[0] = deck[0];
        expected[2] = deck[1];
        QVERIFY(next.camps.ai.hand == expected && next.camps.player == dealt.camps.player);
        QVERIFY(seenBy(next, Side::Player) == seenBy(dealt, Side::Player));
        QVERIFY(next.camps.ai.hand[0].id >= dealt.nextId && next.camps.ai.hand[1].id == hand[1].id);
        QCOMPARE(std::ranges::count(deckContents(next, Side::Ai), CardCount{hand[0], 1}), 1);
    }

    void statesUnpackIntoTheirPositions() {
        auto [camps, abilities, toMove, turn, energy] = tableOf(false, {}, {{"a", 2}});
        auto& [cost, spell, name, attack, health] = camps.player.hand[0];
        cost = 7;
        const auto& [title, strength, left, full, ready, shielded] = camps.player.creatures[0];
        QCOMPARE(camps.player.hand[0], (Card{7, false, "card", 0, 1}));
        QVERIFY(title == "a" && left == 2 && turn == 1);
    }
};

QTEST_APPLESS_MAIN(TestEffects)
#include "test_mlstone_effects.moc"
