#include "engine/mlstone/achievement.h"
#include "engine/mlstone/advice.h"
#include "engine/mlstone/decks.h"
#include "engine/mlstone/hidden_cards.h"
#include "engine/mlstone/match.h"
#include "engine/mlstone/puzzles.h"
#include "engine/mlstone/random_games.h"
#include "engine/mlstone/review.h"
#include "engine/mlstone/tactics/proofs.h"
#include "engine/mlstone/tactics/turn_choice.h"

#include <QTest>

using namespace parlour;
using namespace parlour::mlstone;

namespace {

constexpr Target kAiHero{Side::Ai, kHero};

/// Tries every order of the actions, with no table and no sandbox.
bool winsByAnyOrder(const State& state, bool onlyAtHeroes = false, int mostActions = 12) {
    return mostActions > 0 && std::ranges::any_of(legalActions(state), [&](const Action& action) {
               if (onlyAtHeroes && action.target && !action.target->isHero()) {
                   return false;
               }
               const State next = after(state, {action});
               return outcome(next) == winOf(state.toMove) ||
                      (next.toMove == state.toMove && winsByAnyOrder(next, onlyAtHeroes, mostActions - 1));
           });
}

/// The Player's "idea" draws a "bolt", which kills.
State withWinOnTop() {
    State state;
    Lore lore;
    lore.traits["idea"].effects = {{When::Play, What::Draw, Whom::OwnHero, 1}};
    state.setLore({lore, lore});
    state.turn = state.energy = 3;
    state.camps.player.hand = {{1, true, "idea", 0, 0}};
    state.camps.player.deck = {{2, true, "bolt", 30, 0}, {9, false, "dud", 1, 1}, {9, false, "dud", 1, 1}};
    return state;
}

} // namespace

class TestTactics : public QObject {
    Q_OBJECT

private slots:
    void opponentsPlanAgainAfterADraw() {
        const State state = withWinOnTop();
        for (const Level level : kLevels) {
            QCOMPARE(count(planUntilDraw(state, level, 1)), 1);
            QCOMPARE(outcome(after(state, planTurn(state, level, 1))), Outcome::PlayerWon);
        }
        const Advice advice = advise(state);
        const Achievement achievement = achievementOf(state, advice.turn);
        QCOMPARE(advice.verdict, Verdict::Unknown);
        QVERIFY(achievement.isUnfinished && achievement.cardsDrawn == 1 && !achievement.wins);
    }

    void nobodyPeeksWithEffects() {
        for (const char* name : {"study", "crypt"}) {
            for (State state = dealGame(*builtInDeck(name), *builtInDeck("hackers"), 2); !isOver(state);) {
                const State view = seenBy(state, state.toMove);
                for (const Level level : kLevels) {
                    QCOMPARE(planUntilDraw(view, level, 7), planUntilDraw(state, level, 7));
                }
                const Advice advice = advise(state);
                const Advice blind = advise(view);
                QVERIFY(blind.turn == advice.turn && blind.rating == advice.rating);
                state = after(state, advice.turn);
            }
        }
    }

    void opponentsCopeWithAnyEffects() {
        Random random(1);
        for (int game = 0; game < 90; ++game) {
            State state = wildState(random);
            for (int turns = 0; turns < 8 && !isOver(state); ++turns) {
                const Side side = state.toMove;
                for (const Action& action : planTurn(state, at(kLevels, game % 3), 1)) {
                    QVERIFY(state.toMove == side && !whyIllegal(state, action));
                    state = after(state, {action});
                }
                QVERIFY(state.toMove != side || isOver(state));
            }
        }
    }

    void expertKeepsToItsBudgetOnACrowdedTable() {
        State state = dealGame(*builtInDeck("grove"), *builtInDeck("crypt"), 1);
        for (const Side side : kSides) {
            state.camps[side].health = 1000;
            for (int place = 0; place < 18; ++place) {
                state.camps[side].creatures.push_back(freshCreature(state, "Stag", 1 + (place % 5), 1 + place));
            }
        }
        Random random(1);
        Budget budget(30'000);
        const State next = after(state, planExpertly(state, random, budget).turn);
        QVERIFY(budget.spent() < 40'000);
        QVERIFY(count(next.camps.ai.creatures) < 18);
    }

    void expertBeatsClassicWithEffects() {
        const Dealer dealer = [](std::uint64_t seed) {
            return dealGame(*builtInDeck("hive"), *builtInDeck("grove"), seed);
        };
        QVERIFY(playMatch(dealer, Level::Expert, Level::Classic, 20, 1).wins >= 15);
    }

    void expertPlaysItsCardsInADeadGame() {
        // The dart kills the creature whenever it comes.
        State state;
        state.turn = state.energy = 9;
        state.camps.player.hand = {{1, false, "mouse", 2, 2}};
        state.camps.ai.hand = {{1, true, "dart", 2, 0}};
        QCOMPARE(planTurn(state, Level::Expert, 1), (Turn{Action::play(0), Action::end()}));
        // To throw the dart first would lose, so it is rightly kept.
        state.toMove = Side::Ai;
        QCOMPARE(planTurn(state, Level::Expert, 1), Turn{Action::end()});
    }

    void winsThisTurnAreFoundExactly() {
        Random random(2);
        int wins = 0;
        for (int game = 0; game < 150; ++game) {
            State state = wildState(random, 2);
            state.camps.player.deck.reset();
            if (isOver(state)) {
                continue;
            }
            const auto turn = winningTurn(state);
            QVERIFY(turn ? outcome(after(state, *turn)) == Outcome::PlayerWon : !winsByAnyOrder(state, false, 5));
            wins += turn ? 1 : 0;
        }
        QVERIFY(wins > 10 && wins < 140);
    }

    void bothSolversAgreeWithoutEffects() {
        Random random(3);
        std::map<Verdict, int> seen;
        for (int game = 0; game < 60; ++game) {
            const State state = smallRandomState(random, 2);
            Budget budget(8000);
            const Advice advice = isOver(state) ? Advice{} : settleByRules(state, budget);
            if (advice.verdict == Verdict::Unknown) {
                continue;
            }
            Budget unlimited;
            QCOMPARE(advice.verdict, solve(state, unlimited).verdict);
            if (const State next = after(state, advice.turn); advice.verdict != Verdict::Lose && !isOver(next)) {
                QCOMPARE(solve(next, unlimited).verdict, advice.verdict == Verdict::Win ? Verdict::Lose : Verdict::Tie);
            }
            ++seen[advice.verdict];
        }
        QCOMPARE(count(seen), 3);
    }

    void puzzlesAreWonButNotPlainly() {
        for (const Difficulty difficulty : kDifficulties) {
            for (std::uint64_t seed = 0; seed < 3; ++seed) {
                const auto [state, solution] = makePuzzle(seed, difficulty).value();
                QCOMPARE(outcome(after(state, solution)), Outcome::PlayerWon);
                QCOMPARE((failedTries(state) > 75) + (failedTries(state) > 96), static_cast<int>(difficulty));
                QVERIFY(!winsByAnyOrder(state, true) && !winsByAnyOrder(state, false, 2));
                QVERIFY(winningTurn(state));
            }
        }
        QVERIFY(makePuzzle(1, Difficulty::Easy).value().state == makePuzzle(1, Difficulty::Easy).value().state);
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY(!makePuzzle(1, Difficulty::Hard, stop.get_token()));
    }

    void aPuzzleIsGradedByItsTrapsAndNotByItsLength() {
        State state;
        state.camps.player.creatures.assign(9, {"ant", 1, 1, 1});
        state.camps.ai.health = 9;
        state.numberPieces();
        QCOMPARE(failedTries(state), 0);

        // Only a spell on one's own bomb wins.
        Lore lore;
        lore.traits["bomb"].effects = {{When::Death, What::Damage, Whom::EnemyHero, 9}};
        lore.traits["rite"].effects = {{When::Play, What::Destroy, Whom::Target}};
        state.setLore({lore, lore});
        state.camps.player.creatures = {{"bomb", 1, 1, 1}};
        state.camps.player.hand = {{1, true, "rite", 0, 0}};
        state.numberPieces();
        QVERIFY(winsByAnyOrder(state, false, 1));
        QCOMPARE(failedTries(state), kNaturalTries);
    }

    void reviewProvesMissedWins() {
        const State puzzle = makePuzzle(0, Difficulty::Easy).value().state;
        const auto reviews = reviewGame(puzzle, Turn{Action::end()});
        QCOMPARE(count(costliestTurns(reviews, Side::Player)), 1);
        QVERIFY(reviews[0].missedWin && reviews[0].betterWinsAtOnce);
        QCOMPARE(outcome(after(puzzle, reviews[0].better)), Outcome::PlayerWon);

        // A win that lay in the deck was not missed for certain.
        const TurnReview unlucky = reviewGame(withWinOnTop(), Turn{Action::end()}).front();
        QVERIFY(!unlucky.missedWin && !unlucky.costIsProved);

        // Whoever strikes first wins the race.
        State race;
        for (const Side side : kSides) {
            race.camps[side].creatures = {freshCreature(race, "runner", 10, 100)};
        }
        const auto turns =
            reviewGame(race, Turn{Action::end(), Action::attack(0, {Side::Player, kHero}), Action::end()});
        QVERIFY(turns[0].missedWin && !turns[0].betterWinsAtOnce && turns[0].costIsProved && turns[0].value == -1);
        QVERIFY(turns[1].firstAction == 1 && turns[1].actionCount == 2 && turns[1].cost == 0);
    }

    void reviewBlamesAnIdleTurn() {
        State state = dealGame(*builtInDeck("hive"), *builtInDeck("hive"), 1);
        state.turn = state.energy = 8;
        const TurnReview idle = reviewGame(state, Turn{Action::end()}).front();
        QVERIFY(idle.cost > 0.15 && !idle.costIsProved && !idle.missedWin);
        const TurnReview mended = reviewGame(state, idle.better).front();
        QVERIFY(mended.cost == 0 && mended.value > idle.value);
    }

    void aHintSaysWhatItAchieves() {
        State state;
        state.camps.player.health = 5;
        state.camps.player.hand = {{0, true, "drain", 3, 1}, {1, false, "pup", 1, 1}};
        state.camps.player.creatures = {freshCreature(state, "dog", 2, 2)};
        state.camps.ai.creatures = {freshCreature(state, "ogre", 6, 3)};
        const Achievement done = achievementOf(
            state, {Action::play(0, Target{Side::Ai, 0}), Action::play(0), Action::attack(0, kAiHero), Action::end()});
        QVERIFY(done.avertsDefeat && done.damageToHero == 2 && done.healthGained == 1 && !done.isUnfinished);
        QVERIFY(done.killed == std::vector<std::string>{"ogre"} && done.arrived == std::vector<std::string>{"pup"});
        QVERIFY(!achievementOf(state, {Action::play(0, kAiHero), Action::end()}).avertsDefeat);
    }
};

QTEST_APPLESS_MAIN(TestTactics)
#include "test_mlstone_tactics.moc"
