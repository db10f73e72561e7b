// Measures the figures of docs/internals/cards.md and runs.md.

#include "engine/common/random.h"
#include "engine/mlstone/advice.h"
#include "engine/mlstone/decks.h"
#include "engine/mlstone/events.h"
#include "engine/mlstone/match.h"
#include "engine/mlstone/puzzles.h"
#include "engine/mlstone/review.h"
#include "engine/mlstone/run_player.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <numeric>

using namespace parlour;
using namespace parlour::mlstone;

namespace {

struct Score {
    double points = 0;
    int games = 0;

    void add(Outcome result, Side side) {
        points += (result == winOf(side) ? 1 : 0) + (result == Outcome::Tie ? 0.5 : 0);
        ++games;
    }

    double percent() const { return 100 * points / games; }

    /// With the margin of a 95% interval.
    void print() const {
        const double share = points / games;
        std::printf("%.1f%% ± %.1f in %d games\n", percent(), 196 * std::sqrt(share * (1 - share) / games), games);
    }
};

/// Calls `play` with `games` deals for each ordered pair of a deck of `first` and another of `second`.
template <typename Play>
void forPairings(std::span<const DeckList> first, std::span<const DeckList> second, int games, Random& random,
                 Play play) {
    for (const DeckList& player : first) {
        for (const DeckList& ai : second) {
            for (int game = 0; game < games && &player != &ai; ++game) {
                play(player.name, ai.name, dealGame(player, ai, random.next()));
            }
        }
    }
}

void balance(std::span<const DeckList> rivals, int games, Random& random) {
    std::map<std::string, Score> totals;
    std::map<std::pair<std::string, std::string>, Score> pairings;
    Score firstSeat;
    const auto play = [&](const std::string& player, const std::string& ai, const State& deal) {
        const Outcome result = playOut(deal, {Level::Expert, Level::Expert}, random.next());
        totals[player].add(result, Side::Player);
        totals[ai].add(result, Side::Ai);
        pairings[{player, ai}].add(result, Side::Player);
        pairings[{ai, player}].add(result, Side::Ai);
        firstSeat.add(result, Side::Player);
    };
    forPairings(effectDecks(), rivals, games, random, play);
    if (rivals.data() != effectDecks().data()) {
        forPairings(rivals, effectDecks(), games, random, play);
    }
    std::printf("%-8s", "");
    for (const DeckList& rival : rivals) {
        std::printf("%10s", rival.name.c_str());
    }
    for (const DeckList& deck : effectDecks()) {
        std::printf("%s%-8s", &deck == effectDecks().data() ? "\n" : "", deck.name.c_str());
        for (const DeckList& rival : rivals) {
            std::printf("%10.1f", &rival == &deck ? 50 : pairings[{deck.name, rival.name}].percent());
        }
        std::printf("   ");
        totals[deck.name].print();
    }
    std::printf("first seat: ");
    firstSeat.print();
}

void levels(int games, Random& random) {
    for (const Level rival : {Level::Classic, Level::Greedy}) {
        Score score;
        forPairings(effectDecks(), effectDecks(), games, random, [&](const auto&, const auto&, const State& deal) {
            const Side seat = score.games % 2 == 0 ? Side::Player : Side::Ai;
            PerSide<Level> seats{rival, rival};
            seats[seat] = Level::Expert;
            score.add(playOut(deal, seats, random.next()), seat);
        });
        std::printf("expert against %s: ", std::string(levelName(rival)).c_str());
        score.print();
    }
}

/// Every hero's runs, from the same seeds.
void runs(Level level, int games, const Random& seeds) {
    std::array<Score, kRunOpponents> stages;
    for (const HeroDesign& design : builtInHeroes()) {
        Random random = seeds;
        Score finished;
        for (int game = 0; game < games; ++game) {
            const Run run = playRun(Run::start(design, random.next()), level);
            for (int stage = 0; stage < count(run.path); ++stage) {
                at(stages, stage).add(stage < run.wins ? Outcome::PlayerWon : Outcome::AiWon, Side::Player);
            }
            finished.add(run.wins == kRunOpponents ? Outcome::PlayerWon : Outcome::AiWon, Side::Player);
        }
        std::printf("%-10s", design.hero.name.c_str());
        finished.print();
    }
    for (int stage = 0; stage < kRunOpponents; ++stage) {
        std::printf("against opponent %d: ", stage + 1);
        at(stages, stage).print();
    }
}

/// A run that has won its fights, at its second choice of a treasure.
Run someBuild(const HeroDesign& design, Random& random) {
    Run run = Run::start(design, random.next());
    while (run.phase != Run::Phase::Treasure || run.treasures.empty()) {
        if (run.phase == Run::Phase::Fighting) {
            run.finishGame(Outcome::PlayerWon);
        } else if (run.phase == Run::Phase::Treasure) {
            run.choose(0);
        } else {
            chooseInRun(run, Level::Greedy);
        }
    }
    run.treasures.clear();
    return run;
}

/// Tries every treasure in the same builds and deals, and counts how often it would be the best of three.
void treasureTrials(int builds, Random& random) {
    constexpr int kTrials = 100;
    const int all = count(treasures());
    std::vector<std::vector<double>> gains(treasures().size());
    std::vector<double> best(treasures().size());
    for (int build = 0; build < builds; ++build) {
        Run run = someBuild(builtInHeroes()[build % builtInHeroes().size()], random);
        const int without = trialWins(run, kTrials, run.seed);
        for (int index = 0; index < all; ++index) {
            run.treasures = {treasures()[index].rule.name};
            at(gains, index).push_back(trialWins(run, kTrials, run.seed) - without);
        }
        for (int index = 0; index < all; ++index) {
            const auto worse = static_cast<double>(std::ranges::count_if(
                gains, [&](const auto& other) { return other.back() < at(gains, index).back(); }));
            at(best, index) += 100 * worse * (worse - 1) / ((all - 1) * (all - 2)) / builds;
        }
    }
    for (int index = 0; index < all; ++index) {
        const auto& own = at(gains, index);
        const double mean = std::accumulate(own.begin(), own.end(), 0.0) / builds;
        const double spread = (std::inner_product(own.begin(), own.end(), own.begin(), 0.0) / builds) - (mean * mean);
        std::printf("%-16s gains %4.1f ± %.1f points, from %.0f to %.0f; best of three in %.0f%%\n",
                    treasures()[index].rule.name.c_str(), mean, 1.96 * std::sqrt(spread / builds),
                    std::ranges::min(own), std::ranges::max(own), at(best, index));
    }
}

class Timings {
public:
    template <typename Work>
    void time(const std::string& name, Work work) {
        const std::clock_t start = std::clock();
        work();
        m_seconds[name].push_back(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }

    void print() {
        for (auto& [name, seconds] : m_seconds) {
            std::ranges::sort(seconds);
            std::printf("%-44s median %.3f s, longest of %d %.3f s\n", name.c_str(), seconds[seconds.size() / 2],
                        count(seconds), seconds.back());
        }
    }

private:
    std::map<std::string, std::vector<double>> m_seconds;
};

State withCrowd(State state, bool withDecks, Random& random) {
    constexpr int kCrowd = 18;
    state.turn = state.energy = 12;
    for (const Side side : kSides) {
        Camp& camp = state.camps[side];
        camp.health = 100;
        while (count(camp.creatures) < kCrowd) {
            if (const Card card = random.pick(*camp.deck); !card.spell) {
                camp.creatures.push_back(
                    freshCreature(state, card.name, card.attack + random.below(3), card.health + random.below(4)));
            }
        }
        camp.deck = withDecks ? camp.deck : std::nullopt;
    }
    return state;
}

void speed(int games, Random& random) {
    Timings timings;
    for (int game = 0; game < games; ++game) {
        const auto decks = effectDecks();
        const State start =
            dealGame(at(decks, game % count(decks)), at(decks, (game + 1) % count(decks)), random.next());
        Turn actions;
        for (State state = start; !isOver(state);) {
            Turn turn;
            timings.time("expert's turn", [&] { turn = planTurn(state, Level::Expert, 1); });
            timings.time("hint", [&] { advise(state); });
            actions.insert(actions.end(), turn.begin(), turn.end());
            state = after(state, turn);
        }
        timings.time("review of a game", [&] { reviewGame(start, actions); });
        const PerSide<DeckList> plain{random.pick(plainDecks()), random.pick(plainDecks())};
        for (const State& deal : {start, dealGame(plain.player, plain.ai, random.next())}) {
            const State crowded = withCrowd(deal, game % 2 == 0, random);
            const std::string kind = deal.hasEffects() ? "18 a side with effects: " : "18 a side without effects: ";
            timings.time(kind + "expert's turn", [&] { planTurn(crowded, Level::Expert, 1); });
            timings.time(kind + "hint", [&] { advise(crowded); });
        }
        for (const Difficulty difficulty : kDifficulties) {
            timings.time("puzzle of difficulty " + std::to_string(static_cast<int>(difficulty) + 1),
                         [&] { makePuzzle(random.next(), difficulty); });
        }
    }
    timings.print();
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const int games = arguments.size() > 1 ? static_cast<int>(std::strtol(arguments[1].c_str(), nullptr, 10)) : 0;
    Random random(arguments.size() > 2 ? std::strtoull(arguments[2].c_str(), nullptr, 10) : 1);
    const std::map<std::string, std::function<void()>> measures{
        {"balance", [&] { balance(effectDecks(), games, random); }},
        {"plain", [&] { balance(plainDecks(), games, random); }},
        {"levels", [&] { levels(games, random); }},
        {"runs", [&] { runs(Level::Expert, games, random); }},
        {"greedy-runs", [&] { runs(Level::Greedy, games, random); }},
        {"treasures", [&] { treasureTrials(games, random); }},
        {"speed", [&] { speed(games, random); }}};
    if (games < 1 || !measures.contains(arguments.front())) {
        std::puts("Usage: bench_mlstone_decks balance|plain|levels|runs|greedy-runs|treasures|speed GAMES [SEED]");
        return 2;
    }
    measures.at(arguments.front())();
    return 0;
}
