#include "engine/mlstone/puzzles.h"

#include "engine/mlstone/decks.h"
#include "engine/mlstone/tactics/beam.h"
#include "engine/mlstone/tactics/proofs.h"

#include <algorithm>
#include <unordered_map>

namespace parlour::mlstone {
namespace {

/// A puzzle's whole turn has at most this many actions to try, so that winningTurn() is quick and complete in it.
constexpr std::int64_t kPuzzleNodes = 40'000;
constexpr int kAmpleHealth = 1000;
constexpr int kLeastActions = 3;

struct Recipe {
    int cards;
    int creatures;
    int enemies;
    int leastFailed; ///< of kNaturalTries
    int mostFailed;
};

constexpr std::array<Recipe, kDifficulties.size()> kRecipes{{{2, 2, 1, 30, 75}, {3, 2, 2, 76, 96}, {4, 2, 2, 97, 100}}};

/// What comes to mind first: harm for the enemy hero and for what guards it, and help for whoever can still attack.
bool isNatural(const State& state, const Action& action) {
    if (action.kind != Action::Kind::Play || !action.target) {
        return action.kind != Action::Kind::End &&
               (!action.target || action.target->isHero() ||
                whyIllegal(state, Action::attack(action.source, {Side::Ai, kHero})));
    }
    const Target target = *action.target;
    const auto& line = state.camps[target.side].creatures;
    if (isHostile(state, at(state.mover().hand, action.source))) {
        return target.side == Side::Ai &&
               (target.isHero() || state.abilitiesOf(Side::Ai, at(line, target.index).name).taunt);
    }
    return target.side == Side::Player &&
           (target.isHero() ? std::ranges::none_of(line, &Creature::ready) : at(line, target.index).ready);
}

/// Without decks there is nothing to draw, so such cards would only mislead.
std::vector<Card> puzzleCards(const DeckList& deck, bool withSpells) {
    std::vector<Card> cards;
    for (const DeckEntry& entry : deck.entries) {
        if (std::ranges::count(entry.design.traits.effects, What::Draw, &CardEffect::what) == 0 &&
            (withSpells || !entry.design.card.spell)) {
            cards.push_back(entry.design.card);
        }
    }
    return cards;
}

State randomTable(const Recipe& recipe, Random& random) {
    const auto decks = effectDecks();
    const DeckList& own = at(decks, random.below(count(decks)));
    const DeckList& enemy = at(decks, random.below(count(decks)));
    State state = dealGame(own, enemy, 0);
    state.camps = {};
    for (const Side side : kSides) {
        auto cards = puzzleCards(side == Side::Player ? own : enemy, false);
        random.shuffle(cards);
        for (const Card& card : std::span(cards).first(
                 static_cast<std::size_t>(side == Side::Player ? recipe.creatures : recipe.enemies))) {
            Creature creature = freshCreature(state, card.name, card.attack, card.health);
            creature.health = creature.shielded ? card.health : random.between((card.health + 1) / 2, card.health);
            state.camps[side].creatures.push_back(creature);
        }
    }
    Camp& player = state.camps.player;
    player.hand = puzzleCards(own, true);
    random.shuffle(player.hand);
    player.hand.resize(static_cast<std::size_t>(recipe.cards));
    player.health = random.between(3, 7);
    const int dearest = std::ranges::max(player.hand, {}, &Card::cost).cost;
    int handCost = 0;
    for (const Card& card : player.hand) {
        handCost += card.cost;
    }
    state.turn = state.energy = std::max(dearest, std::min(10, handCost - random.between(0, 2)));
    state.camps.ai.health = kAmpleHealth;
    state.numberPieces();
    return state;
}

/// Tries every way to play the Player's turn.
class TurnSurvey {
public:
    struct Finding {
        int enemyHealth = kAmpleHealth; ///< the least that a living Player can leave
        int actionsToWin = kMaxNumber;
        Action firstAction = {};
    };

    /// With `onlyPlainly`, nothing is aimed at a creature.
    TurnSurvey(Budget& budget, bool onlyPlainly) : m_budget(budget), m_onlyPlainly(onlyPlainly) {}

    Finding of(const Sketch& state) {
        if (state.camps.player.health <= 0) {
            return {};
        }
        if (outcome(state) == Outcome::PlayerWon) {
            return {state.camps.ai.health, 0};
        }
        Finding finding{state.camps.ai.health};
        if (state.toMove == Side::Ai || m_budget.exhausted()) {
            return finding;
        }
        const std::uint64_t key = exactKey(state);
        if (const auto known = m_findings.find(key); known != m_findings.end()) {
            return known->second;
        }
        auto actions = legalActions(state);
        std::erase_if(actions,
                      [&](const Action& action) { return m_onlyPlainly && action.target && !action.target->isHero(); });
        for (const Action& action : actions) {
            m_budget.spend(1);
            Sketch next = state;
            advance(next, action);
            const Finding later = of(next);
            finding.enemyHealth = std::min(finding.enemyHealth, later.enemyHealth);
            if (later.actionsToWin + 1 < finding.actionsToWin) {
                finding.actionsToWin = later.actionsToWin + 1;
                finding.firstAction = action;
            }
        }
        return m_findings[key] = finding;
    }

private:
    Budget& m_budget;
    bool m_onlyPlainly;
    std::unordered_map<std::uint64_t, Finding> m_findings;
};

/// Gives the enemy hero just the health that the best turn takes, if that makes a puzzle of the difficulty.
std::optional<Puzzle> puzzleFrom(State table, const Recipe& recipe, const std::stop_token& stop) {
    constexpr int kWidth = 4;
    const Sandbox sandbox(table, Side::Player);
    Sketch state = sandbox.start();
    Budget budget(kPuzzleNodes, stop);
    // Most tables hold nothing better than the plain turn, and a quick search spares them the full one.
    const int plainly = TurnSurvey(budget, true).of(state).enemyHealth;
    const Sketch cleverly = Beam(budget).bestLines(state, Aim::Kill, kWidth, 1).front().state;
    if (cleverly.camps.ai.health >= plainly) {
        return std::nullopt;
    }
    const int least = TurnSurvey(budget, false).of(state).enemyHealth;
    if (budget.exhausted() || least == plainly) {
        return std::nullopt;
    }
    table.camps.ai.health = state.camps.ai.health = kAmpleHealth - least;
    if (const int failed = failedTries(table); failed < recipe.leastFailed || failed > recipe.mostFailed) {
        return std::nullopt;
    }
    Budget unlimited;
    TurnSurvey survey(unlimited, false);
    if (survey.of(state).actionsToWin < kLeastActions) {
        return std::nullopt;
    }
    Puzzle puzzle{std::move(table), {}};
    while (!isOver(state)) {
        puzzle.solution.push_back(survey.of(state).firstAction);
        advance(state, puzzle.solution.back());
    }
    return puzzle;
}

} // namespace

int failedTries(const State& puzzle) {
    Random random(1);
    int failed = 0;
    for (int attempt = 0; attempt < kNaturalTries; ++attempt) {
        State state = puzzle;
        for (int step = 0; step < kLongestTurn && state.toMove == Side::Player && !isOver(state); ++step) {
            Turn actions = legalActions(state);
            std::erase_if(actions, [&](const Action& action) { return !isNatural(state, action); });
            advance(state, actions.empty() ? Action::end() : at(actions, random.below(count(actions))));
        }
        failed += outcome(state) == Outcome::PlayerWon ? 0 : 1;
    }
    return failed;
}

std::optional<Puzzle> makePuzzle(std::uint64_t seed, Difficulty difficulty, const std::stop_token& stop) {
    const Recipe& recipe = kRecipes.at(static_cast<std::size_t>(difficulty));
    Random random(mixBits(seed) + static_cast<std::uint64_t>(difficulty));
    while (!stop.stop_requested()) {
        if (auto puzzle = puzzleFrom(randomTable(recipe, random), recipe, stop)) {
            return puzzle;
        }
    }
    return std::nullopt;
}

std::optional<Turn> winningTurn(const State& state, const std::stop_token& stop) {
    Budget budget(2 * kPuzzleNodes, stop);
    return findWin(state, budget);
}

} // namespace parlour::mlstone
