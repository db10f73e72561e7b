// Fits the weights of src/engine/mlstone/tactics/appraisal.cpp to the computer's games against itself.
// It fits the differences between turns from one position, each played on with the same cards. A fit to results alone
// learns what goes with winning, such as a full hand, and not what brings it about.

#include "engine/mlstone/deals.h"
#include "engine/mlstone/decks.h"
#include "engine/mlstone/heroes.h"
#include "engine/mlstone/tactics/beam.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>

using namespace parlour;
using namespace parlour::mlstone;

namespace {

/// The mover's features, the enemy's negated, and 1.
constexpr int kInputs = (2 * kFeatureCount) + 1;
using Vector = std::array<double, kInputs>;

State anyDeal(bool withDecks, Random& random) {
    State state = makeDeal(Deal::Random, random.next());
    if (withDecks) {
        const auto decks = random.below(4) == 0 ? builtInDecks() : effectDecks();
        const DeckList& player = at(decks, random.below(count(decks)));
        const DeckList& ai = at(decks, random.below(count(decks)));
        const auto heroOf = [&](const DeckList& deck) {
            const HeroDesign* design = heroOfDeck(deck.name);
            return design != nullptr && random.below(2) == 0 ? design->hero : Hero{};
        };
        state = dealDuel(player, ai, {heroOf(player), heroOf(ai)}, random.next());
    }
    for (const Side side : kSides) {
        state.camps[side].health = random.between(15, 40);
    }
    return state;
}

double chanceOf(const Sketch& game) {
    return 1 / (1 + std::exp(-static_cast<double>(rate(game, Aim::Advantage)) / kLogOdds));
}

/// The mover's chance as the next turns show it, the nearer ones counting more.
double chanceLater(Sketch game, Beam& beam) {
    constexpr double kFading = 0.8;
    constexpr int kTurns = 10;
    const Side side = game.toMove;
    double sum = 0;
    double rest = 1;
    for (int turn = 1; !isOver(game); ++turn) {
        advance(game, Action::end());
        beam.playQuickly(game);
        const double share = turn == kTurns ? rest : rest * (1 - kFading);
        if (!isOver(game)) {
            sum += share * (game.toMove == side ? chanceOf(game) : 1 - chanceOf(game));
            rest -= share;
        }
        if (turn == kTurns) {
            break;
        }
    }
    return sum + (rest * (outcome(game) == winOf(side) ? 1 : 0)) + (outcome(game) == Outcome::Tie ? rest / 2 : 0);
}

/// How the chance would follow the weights, and by how much it was wrong.
struct Sample {
    Vector slopes = {};
    double error = 0;
};

Sample sampleOf(const Sketch& game, Beam& beam) {
    const double chance = chanceOf(game);
    const double slope = chance * (1 - chance);
    Sample sample{{}, chanceLater(game, beam) - chance};
    const Features own = featuresOf(game, game.toMove);
    const Features enemy = featuresOf(game, other(game.toMove));
    for (int feature = 0; feature < kFeatureCount; ++feature) {
        at(sample.slopes, feature) = slope * static_cast<double>(at(own, feature));
        at(sample.slopes, kFeatureCount + feature) = -slope * static_cast<double>(at(enemy, feature));
    }
    sample.slopes.back() = slope;
    return sample;
}

/// Least squares by the Gauss-Newton method.
class Fit {
public:
    void add(const Sample& sample, double weight) {
        for (std::size_t row = 0; row < kInputs; ++row) {
            const double factor = weight * sample.slopes[row];
            m_slope[row] += factor * sample.error;
            for (std::size_t column = 0; column <= row && factor != 0; ++column) {
                m_curvature[row][column] += factor * sample.slopes[column];
            }
        }
    }

    /// Earlier samples fade, and still steady the step.
    void improve(Weights& weights) {
        Vector change{};
        for (int sweep = 0; sweep < 2000; ++sweep) {
            for (int row = 0; row < kInputs; ++row) {
                const double room =
                    ((leastWeight(row) - weightAt(weights, row)) / static_cast<double>(kLogOdds)) - at(change, row);
                const double step = std::max(at(m_slope, row) / (at(at(m_curvature, row), row) + 0.01), room);
                at(change, row) += step;
                for (int column = 0; column < kInputs; ++column) {
                    at(m_slope, column) -= step * at(at(m_curvature, std::max(row, column)), std::min(row, column));
                }
            }
        }
        for (int row = 0; row < kInputs; ++row) {
            weightAt(weights, row) += static_cast<int>(std::lround(at(change, row) * kLogOdds));
            std::ranges::for_each(at(m_curvature, row), [](double& entry) { entry *= 0.6; });
        }
        m_slope = {};
    }

private:
    static int& weightAt(Weights& weights, int input) {
        return input == kInputs - 1 ? weights.tempo
                                    : at(input < kFeatureCount ? weights.own : weights.enemy, input % kFeatureCount);
    }

    /// No feature may count against its side, and the hero's health, attack and health always count for something.
    static int leastWeight(int input) {
        const int feature = input % kFeatureCount;
        if (input == kInputs - 1) {
            return -kMaxCardNumber;
        }
        return feature == 0 || feature == 5 || feature == 6 ? 60 : 0;
    }

    Vector m_slope = {};
    std::vector<Vector> m_curvature = std::vector<Vector>(kInputs);
};

void learnFromGame(const State& deal, const Weights& weights, Random& random, Fit& fit) {
    constexpr int kMostTurns = 30;
    constexpr double kShareOfLevel = 0.03;
    const Sandbox sandbox(deal, Side::Player);
    const Sandbox::Guess guess = sandbox.guess(random);
    Sketch game = sandbox.start();
    game.weights = &weights;
    reveal(game, guess);
    Budget unlimited;
    Beam beam(unlimited);
    for (int turn = 0; turn < kMostTurns && !isOver(game); ++turn) {
        Sketch rival = game;
        if (const Action slip = random.pick(legalActions(game)); slip != Action::end()) {
            advance(rival, slip);
        }
        beam.climb(rival, random.pick(std::array{Aim::Advantage, Aim::Advantage, Aim::Table, Aim::Survive}));
        beam.playQuickly(game);
        if (isOver(game)) {
            return;
        }
        if (!isOver(rival) && roughKey(rival) != roughKey(game)) {
            const Sample played = sampleOf(game, beam);
            Sample difference = sampleOf(rival, beam);
            difference.error -= played.error;
            std::ranges::transform(difference.slopes, played.slopes, difference.slopes.begin(), std::minus{});
            fit.add(played, kShareOfLevel);
            fit.add(difference, 1);
        }
        advance(game, Action::end());
    }
}

/// Starts from the built-in weights, and plays each round with those of the one before.
Weights fit(bool withDecks, int games, Random& random) {
    constexpr int kRounds = 8;
    Weights weights = withDecks ? kWithDecks : kWithOpenHands;
    Fit state;
    for (int round = 0; round < kRounds; ++round) {
        for (int game = 0; game < games / kRounds; ++game) {
            learnFromGame(anyDeal(withDecks, random), weights, random, state);
        }
        state.improve(weights);
    }
    return weights;
}

void print(const char* name, const Weights& weights) {
    std::printf("constexpr Weights %s{%d", name, weights.tempo);
    for (const auto& half : {weights.own, weights.enemy}) {
        for (int feature = 0; feature < kFeatureCount; ++feature) {
            std::printf(feature == 0 ? ",\n    {%d" : ", %d", at(half, feature));
        }
        std::printf("}");
    }
    std::puts("};");
}

} // namespace

int main(int argc, char** argv) {
    const int games = argc > 1 ? static_cast<int>(std::strtol(argv[1], nullptr, 10)) : 0;
    if (games < 1) {
        std::puts("Usage: fit_mlstone_weights GAMES");
        return 2;
    }
    Random random(1);
    print("kWithDecks", fit(true, games, random));
    print("kWithOpenHands", fit(false, games, random));
    return 0;
}
