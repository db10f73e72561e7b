#include "engine/mlstone/run_player.h"

#include "engine/mlstone/hidden_cards.h"
#include "engine/mlstone/match.h"
#include "engine/mlstone/tactics/turn_choice.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

void dealAgain(Camp& camp, Random& random) {
    if (camp.deck) {
        std::vector<Card>& cards = *camp.deck;
        cards.insert(cards.end(), camp.hand.begin(), camp.hand.end());
        random.shuffle(cards);
        for (Card& card : camp.hand) {
            card = cards.back();
            card.id = kNoPiece;
            cards.pop_back();
        }
    }
}

template <typename Merit>
int bestOption(const std::vector<std::string>& options, Merit merit) {
    std::vector<int> merits;
    std::ranges::transform(options, std::back_inserter(merits), merit);
    return static_cast<int>(std::ranges::max_element(merits) - merits.begin());
}

int copiesIn(const DeckList& deck, const std::string& name) {
    return std::ranges::find(deck.entries, name, [](const DeckEntry& entry) { return entry.design.card.name; })->copies;
}

} // namespace

int trialWins(Run run, int games, std::uint64_t seed) {
    constexpr int kFirstTier = 2;
    std::vector<State> deals;
    run.wins = std::min(run.wins + 2, kRunOpponents - 1);
    run.phase = Run::Phase::Fighting;
    for (const Boss& boss : bosses()) {
        if (boss.tier == std::max(kFirstTier, run.wins / 2)) {
            run.path = {boss.hero.name};
            deals.push_back(run.deal());
        }
    }
    int wins = 0;
    for (int game = 0; game < games; ++game) {
        Random random(mixBits(seed) + static_cast<std::uint64_t>(game));
        State& deal = at(deals, game % count(deals));
        dealAgain(deal.camps.player, random);
        wins += playHastily(deal, random) == Outcome::PlayerWon ? 1 : 0;
    }
    return wins;
}

void chooseInRun(Run& run, Level level) {
    constexpr int kTrials = 30;
    constexpr int kThickDeck = 18;
    const auto options = run.options();
    Random random(run.gameSeed());
    if (run.phase == Run::Phase::Treasure && level == Level::Expert) {
        run.choose(bestOption(options, [&](const std::string& name) {
            Run trial = run;
            trial.treasures.push_back(name);
            return trialWins(trial, kTrials, run.gameSeed());
        }));
    } else if (run.phase == Run::Phase::Upgrade) {
        run.choose(bestOption(options, [&](const std::string& name) {
            return (3 * copiesIn(run.deck, name)) - run.deck.find(name)->card.cost;
        }));
    } else if (run.phase == Run::Phase::Removal && run.deck.size() < kThickDeck) {
        run.skip();
    } else if (run.phase == Run::Phase::Removal) {
        // The oldest cards come first, and are the least likely to suit the build.
        run.choose(bestOption(options, [&](const std::string& name) { return -copiesIn(run.deck, name); }));
    } else {
        run.choose(bestOption(options, [&](const std::string& name) {
            return random.below(100) + (!run.bundles.empty() && name == run.bundles.back() ? 50 : 0);
        }));
    }
}

Outcome fightInRun(const Run& run, Level level) {
    State state = run.deal();
    for (const Side side : kSides) {
        state = mulligan(state, side, cardsToGiveBack(state, side), run.gameSeed());
    }
    return playOut(state, {level, run.opponent(run.path.back()).level}, run.gameSeed());
}

Run playRun(Run run, Level level) {
    while (!run.isOver()) {
        if (run.phase == Run::Phase::Fighting) {
            run.finishGame(fightInRun(run, level));
        } else {
            chooseInRun(run, level);
        }
    }
    return run;
}

} // namespace parlour::mlstone
