#include "engine/mlstone/advice.h"
#include "engine/mlstone/decks.h"
#include "engine/mlstone/heroes.h"
#include "engine/mlstone/opponent.h"
#include "engine/mlstone/random_games.h"
#include "engine/mlstone/review.h"
#include "engine/mlstone/tactics/sketch.h"

#include <QTest>

using namespace parlour;
using namespace parlour::mlstone;

namespace {

/// Whether the side to move wins in this turn without a card from its hand, by any order of its actions.
bool tableWins(const State& state) {
    return std::ranges::any_of(legalActions(state), [&](const Action& action) {
        if (action.kind == Action::Kind::Play) {
            return false;
        }
        const State next = after(state, {action});
        return outcome(next) == winOf(state.toMove) || (next.toMove == state.toMove && tableWins(next));
    });
}

bool isLostFor(Side side, const State& ended) {
    return isOver(ended) ? outcome(ended) == winOf(other(side)) : tableWins(ended);
}

/// Tries every turn that plays no card drawn in it.
bool canAvoidLoss(const State& state, PieceId firstDrawn) {
    return std::ranges::any_of(legalActions(state), [&](const Action& action) {
        if (action.kind == Action::Kind::Play && sourceId(state, action) >= firstDrawn) {
            return false;
        }
        const State next = after(state, {action});
        return isOver(next) || next.toMove != state.toMove ? !isLostFor(state.toMove, next)
                                                           : canAvoidLoss(next, firstDrawn);
    });
}

State heroDuel(Random& random) {
    const HeroDesign first = random.pick(builtInHeroes());
    const HeroDesign second = random.pick(builtInHeroes());
    return dealDuel(*builtInDeck(first.deck), *builtInDeck(second.deck), {first.hero, second.hero}, random.next());
}

/// The enemy's creatures have a few points of attack more than it takes.
State tableInDanger(Random& random) {
    State state = heroDuel(random);
    if (const int kind = random.below(3); kind == 0) {
        const PerSide<DeckList> decks{random.pick(plainDecks()), random.pick(plainDecks())};
        state = dealGame(decks.player, decks.ai, random.next());
    } else if (kind == 1) {
        state = withHeroes(state, {{"hero", {}, {random.pick(treasures()).rule}}, random.pick(bosses()).hero});
    }
    state.turn = state.energy = random.between(3, 6);
    for (const Side side : kSides) {
        Camp& camp = state.camps[side];
        camp.creatures.clear();
        while (count(camp.creatures) < (side == Side::Ai ? 3 : 2)) {
            if (const Card card = random.pick(*camp.deck); !card.spell) {
                camp.creatures.push_back(freshCreature(state, card.name, card.attack, card.health));
            }
        }
    }
    int attack = 0;
    for (const Creature& creature : state.camps.ai.creatures) {
        attack += creature.attack;
    }
    state.camps.player.health = std::max(1, attack - random.between(1, 7));
    state.camps.player.hand.resize(3);
    state.numberPieces();
    return state;
}

Turn turnByHints(State state, bool asksAtEachStep) {
    Turn turn;
    for (const Side side = state.toMove; state.toMove == side && !isOver(state);) {
        Turn hint = advise(state).turn;
        hint.resize(asksAtEachStep ? 1 : hint.size());
        turn.insert(turn.end(), hint.begin(), hint.end());
        state = after(state, hint);
    }
    return turn;
}

std::vector<int> numbersOf(const auto& game) {
    std::vector<int> numbers{game.turn, game.energy, game.powerUsed, static_cast<int>(game.toMove),
                             static_cast<int>(outcome(game))};
    for (const Side side : kSides) {
        const auto& camp = game.camps[side];
        numbers.insert(numbers.end(), {camp.health, camp.fatigue, count(camp.hand), count(camp.creatures)});
        for (const auto& creature : camp.creatures) {
            numbers.insert(numbers.end(), {creature.attack, creature.health, creature.ready, creature.shielded});
        }
    }
    return numbers;
}

} // namespace

class TestSense : public QObject {
    Q_OBJECT

private slots:
    void aSketchPlaysAsItsGame() {
        Random random(1);
        for (int game = 0; game < 300; ++game) {
            State state = wildHeroesState(random);
            state.camps.player.deck.reset();
            state.camps.ai.deck.reset();
            const Sandbox sandbox(state, Side::Player);
            Sketch sketch = sandbox.start();
            for (int step = 0; step < 30 && !isOver(state); ++step) {
                QCOMPARE(legalActions(sketch), legalActions(state));
                const Action action = random.pick(legalActions(state));
                advance(state, action);
                advance(sketch, action);
                QCOMPARE(numbersOf(sketch), numbersOf(state));
            }
        }
    }

    void opponentsCopeWithAnyHeroes() {
        Random random(2);
        for (int game = 0; game < 45; ++game) {
            State state = wildHeroesState(random);
            for (int turns = 0; turns < 6 && !isOver(state); ++turns) {
                for (const Action& action : planTurn(state, at(kLevels, game % 3), 1)) {
                    QVERIFY(!whyIllegal(state, action));
                    advance(state, action);
                }
            }
        }
    }

    void noSureLossIsLeftThatATurnAvoids() {
        Random random(3);
        int escapes = 0;
        int greedyLosses = 0;
        for (int table = 0; table < 200; ++table) {
            const State state = tableInDanger(random);
            if (!isLostFor(Side::Player, after(state, {Action::end()})) || !canAvoidLoss(state, state.nextId)) {
                continue;
            }
            ++escapes;
            greedyLosses += isLostFor(Side::Player, after(state, planTurn(state, Level::Greedy, 1))) ? 1 : 0;
            QVERIFY2(!isLostFor(Side::Player, after(state, planTurn(state, Level::Expert, 1))),
                     qPrintable(QString::number(table)));
            QVERIFY2(!isLostFor(Side::Player, after(state, turnByHints(state, false))),
                     qPrintable(QString::number(table)));
        }
        QVERIFY(escapes > 60 && greedyLosses > 15);
    }

    void cardsAreDrawnBeforeEnergyIsSpent() {
        for (const char* drawer : {"Scroll", "Carrier Pigeon", "Quill"}) {
            State state = dealGame(*builtInDeck("study"), *builtInDeck("keep"), 1);
            state.turn = state.energy = 8;
            state.camps.player.hand = {cardPool().find("Coyote")->card, cardPool().find("Archer")->card,
                                       cardPool().find(drawer)->card};
            for (const Turn& turn : {advise(state).turn, planUntilDraw(state, Level::Expert, 1)}) {
                QVERIFY2(count(turn) == 1 && turn.front().kind == Action::Kind::Play && turn.front().source == 2,
                         drawer);
            }
        }
    }

    void reviewNeverFaultsAHint() {
        Random random(4);
        for (int game = 0; game < 4; ++game) {
            const State start = heroDuel(random);
            Turn actions;
            for (State state = start; !isOver(state);) {
                const Turn turn = turnByHints(state, game % 2 == 0);
                actions.insert(actions.end(), turn.begin(), turn.end());
                state = after(state, turn);
            }
            const auto reviews = reviewGame(start, actions);
            QVERIFY(count(reviews) > 8 && costliestTurns(reviews, Side::Player).empty() &&
                    costliestTurns(reviews, Side::Ai).empty());
        }
    }
};

QTEST_APPLESS_MAIN(TestSense)
#include "test_mlstone_sense.moc"
