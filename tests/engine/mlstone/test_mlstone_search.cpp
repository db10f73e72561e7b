#include "engine/mlstone/advice.h"
#include "engine/mlstone/deals.h"
#include "engine/mlstone/decks.h"
#include "engine/mlstone/match.h"
#include "engine/mlstone/plain_search.h"
#include "engine/mlstone/random_games.h"
#include "engine/mlstone/search/solver.h"
#include "engine/mlstone/tactics/turn_choice.h"

#include <QTest>

using namespace parlour;
using namespace parlour::mlstone;

namespace {

Advice solved(const State& state) {
    Budget budget;
    return solve(state, budget);
}

Verdict verdictOf(Outcome result) {
    if (result == Outcome::Tie) {
        return Verdict::Tie;
    }
    return result == Outcome::PlayerWon ? Verdict::Win : Verdict::Lose;
}

/// Swaps cards that the side to move cannot see: the order of its deck, and the enemy's hand and deck.
State withHiddenCardsMoved(State state, Random& random) {
    random.shuffle(*state.mover().deck);
    Camp& enemy = state.camps[other(state.toMove)];
    random.shuffle(*enemy.deck);
    for (int index = 0; index < std::min(count(enemy.hand), count(*enemy.deck)); ++index) {
        std::swap(at(enemy.hand, index), at(*enemy.deck, index));
    }
    return state;
}

/// The number of games for a seeded comparison. PARLOUR_THOROUGH multiplies it.
int games(int usual) {
    return usual * std::max(1, qEnvironmentVariableIntValue("PARLOUR_THOROUGH"));
}

} // namespace

class TestSearch : public QObject {
    Q_OBJECT

private slots:
    void positionsFollowTheRules() {
        Random random(1);
        for (int game = 0; game < 300; ++game) {
            const State state = game % 2 == 0 ? smallRandomState(random) : smallDeckState(random);
            const Catalogue cards(state);
            Budget budget;
            TurnList turns;
            TurnLister(budget).list(Position::of(state, cards), 1000, turns);
            for (const TurnOption& option : isOver(state) ? std::vector<TurnOption>{} : turns.options) {
                const State next = after(state, toTurn(state, cards, turns.movesOf(option)));
                if (next.toMove == Side::Ai) {
                    QCOMPARE(Position::of(next, cards).tableKey(), option.tableKey);
                    QVERIFY(option.health == (PerSide<int>{next.camps.player.health, next.camps.ai.health}));
                }
            }
        }
    }

    void solverAgreesWithPlainSearch() {
        Random random(2);
        std::map<Verdict, int> seen;
        for (int game = 0; game < games(60); ++game) {
            State state = smallRandomState(random, 2);
            if (game % 3 == 0 && !isOver(state)) {
                const auto actions = legalActions(state);
                state = after(state, {random.pick(actions)});
            }
            const Outcome expected = plainOutcome(state, 8000);
            if (isOver(state) || state.toMove == Side::Ai || expected == Outcome::Open) {
                continue;
            }
            const Advice advice = solved(state);
            QVERIFY2(advice.verdict == verdictOf(expected), qPrintable(QString::number(game)));
            QCOMPARE(plainOutcome(after(state, advice.turn)), expected);
            ++seen[advice.verdict];
        }
        QCOMPARE(count(seen), 3);
        qInfo("%d wins, %d ties, %d losses", seen[Verdict::Win], seen[Verdict::Tie], seen[Verdict::Lose]);
    }

    void countedWinsAgreeWithPlainSearch() {
        Random random(3);
        int winsInTwo = 0;
        for (int game = 0; game < games(60); ++game) {
            const State state = smallRandomState(random, 2);
            const int turns = isOver(state) ? 0 : advise(state).turnsToWin;
            QCOMPARE(turns == 1, plainWinsWithin(state, 1));
            QCOMPARE(turns == 1 || turns == 2, plainWinsWithin(state, 2));
            winsInTwo += turns == 2 ? 1 : 0;
        }
        QVERIFY(winsInTwo > 0);
    }

    void passingForEverIsATie() {
        // Whoever plays a creature first loses it to the other's charge, and then the game.
        State state;
        state.abilities["rider"] = {.charge = true, .shield = true};
        for (const Side side : kSides) {
            state.camps[side].hand = {{1, false, "rider", 1, 1}, {1, true, "dart", 1, 0}};
        }
        QCOMPARE(verdictOf(plainOutcome(state)), Verdict::Tie);
        QCOMPARE(solved(state).verdict, Verdict::Tie);
    }

    void waitsForVeryDearCards() {
        State state;
        state.camps.player.hand = {{kMaxCardNumber - 1, false, "slow", 30, 1}};
        state.camps.ai.hand = {{kMaxCardNumber, false, "slower", 30, 1}};
        QCOMPARE(solved(state).verdict, Verdict::Win);
    }

    void solvesTheStandardDealAtLowHealth() {
        State state = makeDeal(Deal::Standard);
        for (const auto& [health, verdict] : {std::pair(12, Verdict::Win), std::pair(15, Verdict::Tie)}) {
            state.camps.player.health = state.camps.ai.health = health;
            QCOMPARE(solved(state).verdict, verdict);
        }
    }

    void anUnfinishedSearchProvesNothing() {
        Budget budget(1000);
        QCOMPARE(solve(makeDeal(Deal::Standard), budget).verdict, Verdict::Unknown);
    }

    void findsTheLethalChoiceOfCards() {
        State state;
        state.turn = state.energy = 6;
        state.camps.ai.health = 8;
        state.camps.player.hand = {{4, true, "big", 7, 0}, {3, true, "left", 4, 0}, {3, true, "right", 4, 0}};
        for (const Level level : {Level::Greedy, Level::Expert}) {
            QCOMPARE(outcome(after(state, planTurn(state, level, 1))), Outcome::PlayerWon);
        }
    }

    void staysWithinItsBudgetWithTwoHundredCards() {
        Random random(4);
        State state;
        state.turn = state.energy = 150;
        for (const Side side : kSides) {
            state.camps[side].health = 100'000;
            for (int card = 0; card < kMaxCardsASide / 2; ++card) {
                state.camps[side].hand.push_back({card % 9, card % 2 == 0, "card", card % 11, card + 1});
                state.camps[side].creatures.push_back(freshCreature(state, "creature", card % 13, card + 1));
            }
        }
        constexpr std::int64_t kNodes = 60'000;
        Budget budget(kNodes);
        const State next = after(state, planExpertly(state, random, budget).turn);
        QVERIFY(budget.spent() < kNodes * 3 / 2);
        QCOMPARE(next.toMove, Side::Ai);
        QVERIFY(count(next.camps.ai.creatures) < kMaxCardsASide / 2);
    }

    void aStoppedSearchStillGivesALegalTurn() {
        const std::stop_source stop;
        stop.request_stop();
        const State state = makeDeal(Deal::Standard);
        QCOMPARE(after(state, planTurn(state, Level::Expert, 1, stop.get_token())).toMove, Side::Ai);
    }

    void nobodyPeeks() {
        Random random(5);
        State state = dealGame(*builtInDeck("storm"), *builtInDeck("pack"), 5);
        for (int turn = 0; turn < 10 && !isOver(state); ++turn) {
            const State moved = withHiddenCardsMoved(state, random);
            QVERIFY(moved != state);
            for (const Level level : kLevels) {
                QCOMPARE(planTurn(moved, level, 7), planTurn(state, level, 7));
            }
            const Advice advice = advise(state);
            const Advice movedAdvice = advise(moved);
            QVERIFY(movedAdvice.turn == advice.turn && movedAdvice.rating == advice.rating);
            state = after(state, advice.turn);
        }
        QCOMPARE(solved(dealGame(*builtInDeck("storm"), *builtInDeck("pack"), 5)).verdict, Verdict::Unknown);
    }

    void expertBeatsTheOtherLevels() {
        const Dealer dealer = [](std::uint64_t seed) { return makeDeal(Deal::Random, seed); };
        QVERIFY(playMatch(dealer, Level::Expert, Level::Classic, 8, 1).wins >= 7);
        QVERIFY(playMatch(dealer, Level::Expert, Level::Greedy, 8, 1).wins >= 6);
    }

    void aSeedRepeatsAMatch() {
        const Dealer dealer = [](std::uint64_t seed) {
            return dealGame(*builtInDeck("keep"), *builtInDeck("clockwork"), seed);
        };
        const Tally tally = playMatch(dealer, Level::Greedy, Level::Classic, 20, 9);
        QCOMPARE(tally.games(), 20);
        QVERIFY(tally == playMatch(dealer, Level::Greedy, Level::Classic, 20, 9));
    }
};

QTEST_APPLESS_MAIN(TestSearch)
#include "test_mlstone_search.moc"
