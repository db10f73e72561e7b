#include "engine/mlstone/run.h"

#include "engine/common/random.h"
#include "engine/mlstone/decks.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

constexpr int kOffers = 3;
constexpr int kBundleCards = 3;

/// Each use has its own generator, so that no choice shifts what comes later.
enum class RunUse : std::uint8_t { Bosses, Treasures, Themes, Game, Cards };

Random runRandom(std::uint64_t seed, RunUse use, int stage = 0) {
    return Random(mixBits(mixBits(seed) + static_cast<std::uint64_t>(use)) + static_cast<std::uint64_t>(stage));
}

struct RunStage {
    Level level;
    int health;
    int hand;
    int upgradedCopies = 0; ///< of the two of each card
};

constexpr std::array<RunStage, kRunOpponents> kRunStages{{{Level::Classic, 10, 1},
                                                          {Level::Greedy, 12, 2},
                                                          {Level::Greedy, 22, 5},
                                                          {Level::Greedy, 30, 5},
                                                          {Level::Greedy, 34, 5, 1},
                                                          {Level::Expert, 38, 5, 1},
                                                          {Level::Expert, 48, 5, 1},
                                                          {Level::Expert, 55, 5, 2}}};

std::vector<std::string> routeOptions(const Run& run) {
    const int tier = run.wins / 2;
    std::vector<std::string> names;
    for (const Boss& boss : bosses()) {
        if (boss.tier == tier) {
            names.push_back(boss.hero.name);
        }
    }
    runRandom(run.seed, RunUse::Bosses, tier).shuffle(names);
    return {at(names, run.wins % 2 * 2), at(names, (run.wins % 2 * 2) + 1)};
}

/// The theme that was taken last comes again, so that a build can be followed up.
std::vector<std::string> themeOptions(const Run& run) {
    std::vector<std::string> names = heroNamed(run.hero)->themes;
    Random random = runRandom(run.seed, RunUse::Themes, run.wins);
    random.shuffle(names);
    if (const auto last = run.bundles.empty() ? names.end() : std::ranges::find(names, run.bundles.back());
        last != names.end() && last - names.begin() >= kOffers) {
        std::swap(*last, at(names, random.below(kOffers)));
    }
    names.resize(kOffers);
    return names;
}

/// No treasure is offered twice.
std::vector<std::string> treasureOptions(const Run& run) {
    std::vector<std::string> names;
    for (const Treasure& treasure : treasures()) {
        names.push_back(treasure.rule.name);
    }
    runRandom(run.seed, RunUse::Treasures).shuffle(names);
    const auto first = names.begin() + (std::ssize(run.treasures) * kOffers);
    return {first, first + kOffers};
}

std::vector<std::string> cardOptions(const Run& run) {
    std::vector<std::string> names;
    for (const DeckEntry& entry : run.deck.entries) {
        const std::string& name = entry.design.card.name;
        if (run.phase == Run::Phase::Upgrade ? !name.ends_with('+') : run.deck.size() > kMinDeckCards) {
            names.push_back(name);
        }
    }
    return names;
}

void upgradeAll(DeckList& deck, const std::string& name) {
    const DeckEntry entry =
        *std::ranges::find(deck.entries, name, [](const DeckEntry& each) { return each.design.card.name; });
    deck.add(upgraded(entry.design), {}, entry.copies);
    for (int copy = 0; copy < entry.copies; ++copy) {
        deck.remove(name);
    }
}

} // namespace

CardDesign upgraded(CardDesign design) {
    Card& card = design.card;
    card.name += '+';
    if (!card.spell) {
        ++card.attack;
        ++card.health;
    } else if (card.attack > 0) {
        card.attack += 2;
    } else if (card.cost > 0) {
        --card.cost;
    } else {
        std::ranges::for_each(design.traits.effects, [](CardEffect& effect) { ++effect.amount; });
    }
    return design;
}

Run Run::start(const HeroDesign& design, std::uint64_t seed, RunDifficulty difficulty) {
    Run run{seed, design.hero.name, difficulty, {design.deck}};
    for (const std::string& name : design.startingCards) {
        run.deck.add(*cardPool().find(name), cardPool().tokens);
    }
    return run;
}

Hero Run::runner() const {
    Hero whole = heroNamed(hero)->hero;
    for (const std::string& name : treasures) {
        whole.rules.push_back(treasureNamed(name)->rule);
    }
    return whole;
}

std::vector<std::string> Run::options() const {
    switch (phase) {
    case Phase::Route:
        return routeOptions(*this);
    case Phase::Bundle:
        return themeOptions(*this);
    case Phase::Treasure:
        return count(treasures) < (wins + 1) / 2 ? treasureOptions(*this) : std::vector<std::string>{};
    case Phase::Upgrade:
    case Phase::Removal:
        return wins > 0 && wins % 2 == 0 ? cardOptions(*this) : std::vector<std::string>{};
    default:
        return {};
    }
}

void Run::enter(Phase next) {
    phase = next;
    while (options().empty()) {
        phase = phase == Phase::Removal ? Phase::Route : static_cast<Phase>(static_cast<int>(phase) + 1);
    }
}

void Run::choose(int option) {
    const auto names = options();
    const std::string& name = at(names, option);
    if (phase == Phase::Route) {
        path.push_back(name);
        phase = Phase::Fighting;
        return;
    }
    if (phase == Phase::Treasure) {
        treasures.push_back(name);
        enter(Phase::Treasure);
        return;
    }
    if (phase == Phase::Bundle) {
        for (const CardDesign& design : bundleOf(name)) {
            deck.add(design, cardPool().tokens);
        }
        bundles.push_back(name);
    } else if (phase == Phase::Upgrade) {
        upgradeAll(deck, name);
    } else {
        deck.remove(name);
    }
    skip();
}

void Run::skip() {
    assert(canSkip());
    enter(phase == Phase::Removal ? Phase::Route : static_cast<Phase>(static_cast<int>(phase) + 1));
}

std::vector<CardDesign> Run::bundleOf(const std::string& theme) const {
    const CardTheme* source = themeNamed(theme);
    std::vector<std::string> names = source->cards;
    runRandom(seed, RunUse::Cards, wins + (kRunOpponents * static_cast<int>(source - themes().data()))).shuffle(names);
    std::vector<CardDesign> cards;
    for (const std::string& name : source->cards) {
        if (std::ranges::find(names, name) - names.begin() < kBundleCards) {
            cards.push_back(*cardPool().find(name));
        }
    }
    return cards;
}

RunOpponent Run::opponent(const std::string& boss) const {
    const RunStage& stage = at(kRunStages, std::min(wins, kRunOpponents - 1));
    const int upgrades = stage.upgradedCopies + (difficulty >= RunDifficulty::Upgrades ? 1 : 0);
    RunOpponent rival{bossNamed(boss), {boss}, difficulty >= RunDifficulty::Experts ? Level::Expert : stage.level};
    rival.health =
        stage.health * (rival.boss->healthPercent + (difficulty >= RunDifficulty::MoreHealth ? 30 : 0)) / 100;
    for (const std::string& theme : rival.boss->themes) {
        for (const std::string& name : themeNamed(theme)->cards) {
            const CardDesign& design = *cardPool().find(name);
            for (int copy = 0; copy < 2; ++copy) {
                rival.deck.add(copy < upgrades ? upgraded(design) : design, cardPool().tokens);
            }
        }
    }
    return rival;
}

std::uint64_t Run::gameSeed() const {
    return runRandom(seed, RunUse::Game, wins + (ties * kRunOpponents)).next();
}

State Run::deal() const {
    assert(isAgainstBoss());
    const RunOpponent rival = opponent(path.back());
    State state = dealGame(deck, rival.deck, gameSeed());
    state.camps.player.health = heroNamed(hero)->runHealth;
    Camp& camp = state.camps.ai;
    camp.health = rival.health;
    while (camp.deck && count(camp.hand) > at(kRunStages, wins).hand) {
        camp.deck->push_back(camp.hand.back());
        camp.hand.pop_back();
    }
    if (difficulty < RunDifficulty::Squires) {
        camp.creatures.clear();
    }
    return withHeroes(std::move(state), {runner(), rival.boss->hero});
}

void Run::finishGame(Outcome outcome) {
    assert(phase == Phase::Fighting && outcome != Outcome::Open);
    if (outcome == Outcome::PlayerWon) {
        phase = ++wins == kRunOpponents ? Phase::Won : Phase::Bundle;
    } else if (outcome == Outcome::AiWon) {
        phase = Phase::Lost;
    } else if (isAgainstBoss()) {
        ++ties;
    } else {
        catchUp();
    }
}

void Run::catchUp() {
    assert(phase == Phase::Fighting && !isAgainstBoss());
    path.pop_back();
    enter(Phase::Treasure);
}

} // namespace parlour::mlstone
