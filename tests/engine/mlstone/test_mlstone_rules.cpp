#include "engine/mlstone/classic.h"
#include "engine/mlstone/deals.h"
#include "engine/mlstone/decks.h"
#include "engine/mlstone/opponent.h"
#include "engine/mlstone/random_games.h"

#include <QTest>

#include <set>

using namespace parlour;
using namespace parlour::mlstone;

namespace {

constexpr Target kPlayer{Side::Player, kHero};
constexpr Target kAi{Side::Ai, kHero};
constexpr Target kFirstMinion{Side::Player, 0};
constexpr Target kFirstMonster{Side::Ai, 0};
constexpr Target kSecondMonster{Side::Ai, 1};
enum HandPlace { Pup, Mend, Bolt, Drain, Giant };

State table(const std::map<std::string, Abilities>& abilities = {}) {
    State state;
    state.abilities = abilities;
    state.turn = state.energy = 3;
    state.camps.player = {12,
                          {{2, false, "pup", 2, 2},
                           {1, true, "mend", 0, 2},
                           {1, true, "bolt", 4, 0},
                           {1, true, "drain", 2, 3},
                           {4, false, "giant", 4, 4}},
                          {freshCreature(state, "switch", 3, 3)},
                          {}};
    state.camps.ai = {9, {}, {freshCreature(state, "defun", 3, 2), freshCreature(state, "wall", 1, 6)}, {}};
    return state;
}

} // namespace

class TestRules : public QObject {
    Q_OBJECT

private slots:
    void creaturesWaitATurnAndAttackOnce() {
        State state = after(table(), {Action::play(Pup), Action::attack(0, kAi)});
        QCOMPARE(state.energy, 1);
        QCOMPARE(state.camps.ai.health, 6);
        QCOMPARE(whyIllegal(state, Action::attack(0, kAi)), Illegal::NotReady);
        QCOMPARE(whyIllegal(state, Action::attack(1, kAi)), Illegal::NotReady);
        state = after(state, {Action::end(), Action::end()});
        QCOMPARE(state.energy, 4);
        QCOMPARE(unusedAttacks(state), 2);
    }

    void fightersHurtEachOther() {
        const State both = after(table(), {Action::attack(0, kFirstMonster)});
        QVERIFY(both.camps.player.creatures.empty());
        QCOMPARE(count(both.camps.ai.creatures), 1);
        const State neither = after(table(), {Action::attack(0, kSecondMonster)});
        QCOMPARE(neither.camps.player.creatures[0].health, 2);
        QCOMPARE(neither.camps.ai.creatures[1].health, 3);
    }

    void spellsDamageAndHeal() {
        const State drained = after(table(), {Action::play(Drain, kSecondMonster)});
        QCOMPARE(drained.camps.player.health, 15);
        QCOMPARE(drained.camps.ai.creatures[1].health, 4);
        QCOMPARE(after(table(), {Action::play(Mend, kFirstMinion)}).camps.player.creatures[0].health, 5);
        const State atEnemy = after(table(), {Action::play(Mend, kAi)});
        QCOMPARE(atEnemy.camps.player.health, 14);
        QCOMPARE(atEnemy.camps.ai.health, 9);
    }

    void illegalActionsSayWhy() {
        QCOMPARE(whyIllegal(table(), Action::play(Giant)), Illegal::TooDear);
        QCOMPARE(whyIllegal(table(), Action::play(Bolt, kFirstMinion)), Illegal::FriendlyTarget);
        QCOMPARE(whyIllegal(table(), Action::play(Pup, kAi)), Illegal::CreatureTakesNoTarget);
        QCOMPARE(whyIllegal(table(), Action::attack(0, kPlayer)), Illegal::FriendlyTarget);
        QCOMPARE(whyIllegal(table(), Action::attack(1, kAi)), Illegal::NoSuchSource);
        QCOMPARE(whyIllegal(table(), Action::attack(0, {Side::Ai, 2})), Illegal::NoSuchTarget);
        const State won = after(table(), {Action::attack(0, kAi), Action::play(Drain, kAi), Action::play(Bolt, kAi)});
        QCOMPARE(outcome(won), Outcome::PlayerWon);
        QCOMPARE(whyIllegal(won, Action::end()), Illegal::GameOver);
    }

    void tieOnceNeitherCanWin() {
        State state;
        state.camps.player.hand = {{1, true, "a", 20, 0}, {1, true, "b", 9, 0}, {1, false, "slug", 0, 5}};
        QCOMPARE(outcome(state), Outcome::Tie);
        state.camps.ai.health = 29;
        QCOMPARE(outcome(state), Outcome::Open);
        state.camps.ai.health = 30;
        state.camps.ai.deck.emplace();
        QCOMPARE(outcome(state), Outcome::Open);
    }

    void tauntStopsAttacksButNotSpells() {
        const State state = table({{"wall", {.taunt = true}}});
        QCOMPARE(whyIllegal(state, Action::attack(0, kAi)), Illegal::Taunted);
        QCOMPARE(legalUses(state, Action::Kind::Attack, 0), Turn{Action::attack(0, kSecondMonster)});
        QCOMPARE(whyIllegal(state, Action::play(Bolt, kAi)), std::nullopt);
    }

    void chargeAttacksAtOnce() {
        const State state = after(table({{"pup", {.charge = true}}}), {Action::play(Pup), Action::attack(1, kAi)});
        QCOMPARE(state.camps.ai.health, 7);
    }

    void shieldTakesTheFirstRealDamage() {
        State state = after(table({{"defun", {.shield = true}}}), {Action::play(Mend, kFirstMonster)});
        QVERIFY(state.camps.ai.creatures[0].shielded);
        state = after(state, {Action::attack(0, kFirstMonster)});
        QCOMPARE(state.camps.ai.creatures[0].health, 2);
        QCOMPARE(count(after(state, {Action::play(1, kFirstMonster)}).camps.ai.creatures), 1);
    }

    void decksAreDrawnFromTheTopAndThenHurt() {
        State state = table();
        state.camps.player.deck = {{{1, true, "top", 1, 0}}};
        state = after(state, {Action::end(), Action::end()});
        QCOMPARE(state.camps.player.hand.back().name, "top");
        state = after(state, Turn(6, Action::end()));
        QCOMPARE(state.camps.player.health, 12 - 1 - 2 - 3);
        QCOMPARE(state.camps.ai.health, 9);
    }

    void classicAttacksAndThenPlaysItsDearestCards() {
        State state = table();
        state.camps.ai.creatures.clear();
        Random random(1);
        const Turn turn = classicTurn(state, random);
        QCOMPARE(turn, (Turn{Action::attack(0, kAi), Action::play(Pup), Action::play(0, kPlayer), Action::end()}));
    }

    void classicAimsEvenly() {
        std::map<int, int> hits;
        Random random(2);
        for (int round = 0; round < 900; ++round) {
            ++hits[classicTurn(table(), random).front().target->index];
        }
        QCOMPARE(count(hits), 3);
        for (const auto& [target, times] : hits) {
            QVERIFY(times > 250 && times < 350);
        }
    }

    void classicHealsOnlyTheWounded() {
        State state = table();
        state.camps.player.hand = {{1, true, "mend", 0, 2}};
        state.camps.player.creatures = {{"whole", 1, 3, 3, false}, {"hurt", 1, 1, 3, false}};
        std::set<int> healed;
        Random random(3);
        for (int round = 0; round < 50; ++round) {
            healed.insert(classicTurn(state, random).front().target->index);
        }
        QCOMPARE(healed, (std::set{kHero, 1}));
    }

    void randomDealsKeepTheirShape() {
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            const State state = makeDeal(Deal::Random, seed);
            QVERIFY(state == makeDeal(Deal::Random, seed) && state != makeDeal(Deal::Random, seed + 1));
            for (const Side side : kSides) {
                const auto& hand = state.camps[side].hand;
                const auto creatures = std::ranges::count(hand, false, &Card::spell);
                QVERIFY(hand.size() == 8 && creatures >= 3 && creatures <= 5);
                QVERIFY(std::ranges::all_of(hand, [](const Card& card) {
                    return card.cost >= 1 && card.cost <= 5 && (card.spell || card.health > 0) &&
                           std::abs(card.attack + card.health - (2 * card.cost)) <= 1;
                }));
            }
        }
    }

    void decksHaveTwentyCards() {
        for (const DeckList& deck : plainDecks()) {
            const State state = dealGame(deck, deck, 1);
            QCOMPARE(count(state.camps.player.hand) + count(state.camps.player.deck.value()), 20);
        }
    }
};

QTEST_APPLESS_MAIN(TestRules)
#include "test_mlstone_rules.moc"
