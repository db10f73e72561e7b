#include "engine/mlstone/run.h"

#include "engine/common/random.h"
#include "engine/mlstone/decks.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

/// Each use has its own generator, so that no choice shifts what comes later.
enum class RunUse : std::uint8_t { Start, Order, Guests, Game, Offers };

Random runRandom(std::uint64_t seed, RunUse use, int stage = 0) {
    return Random(mixBits(mixBits(seed) + static_cast<std::uint64_t>(use)) + static_cast<std::uint64_t>(stage));
}

struct RunStage {
    Level level;
    int health;
};

constexpr std::array<RunStage, kRunOpponents> kRunStages{{{Level::Classic, 15},
                                                          {Level::Classic, 25},
                                                          {Level::Greedy, 15},
                                                          {Level::Greedy, 22},
                                                          {Level::Greedy, 30},
                                                          {Level::Expert, 15},
                                                          {Level::Expert, 28},
                                                          {Level::Expert, 40}}};

/// Two decks without effects, then the six with them.
const DeckList& themeOf(std::uint64_t seed, int stage) {
    constexpr int kPlainStages = 2;
    const bool isPlain = stage < kPlainStages;
    std::vector<const DeckList*> order;
    for (const DeckList& deck : isPlain ? builtInDecks().first(kDecks.size()) : effectDecks()) {
        order.push_back(&deck);
    }
    runRandom(seed, RunUse::Order).shuffle(order);
    return *at(order, isPlain ? stage : stage - kPlainStages);
}

} // namespace

RunOpponent runOpponent(std::uint64_t seed, int stage) {
    constexpr int kGuests = 4;
    const auto& [level, health] = at(kRunStages, stage);
    DeckList deck = themeOf(seed, stage);
    const auto stature = [](const DeckEntry& entry) { return entry.design.card.spell ? 0 : entry.design.card.cost; };
    const std::string champion = std::ranges::max_element(deck.entries, {}, stature)->design.card.name;
    Random random = runRandom(seed, RunUse::Guests, stage);
    for (int guest = 0; guest < kGuests; ++guest) {
        deck.add(random.pick(cardPool().entries).design, cardPool().tokens);
    }
    return {champion, deck, level, health};
}

Run Run::start(std::uint64_t seed) {
    constexpr int kDoubledCards = 5;
    DeckList deck = runRandom(seed, RunUse::Start).pick(effectDecks());
    for (int index = 0; index < count(deck.entries); ++index) {
        at(deck.entries, index).copies = index % (count(deck.entries) / kDoubledCards) == 1 ? 2 : 1;
    }
    return {seed, deck};
}

RunOpponent Run::opponent() const {
    return runOpponent(seed, wins);
}

std::uint64_t Run::gameSeed() const {
    return runRandom(seed, RunUse::Game, wins + (ties * kRunOpponents)).next();
}

State Run::deal() const {
    assert(phase == Phase::Fighting);
    const RunOpponent enemy = opponent();
    State state = dealGame(deck, enemy.deck, gameSeed());
    Camp& camp = state.camps.ai;
    camp.health = enemy.health;
    camp.creatures.clear();
    // Health alone makes an opponent only a little harder.
    if (wins == kRunOpponents - 1 && camp.deck) {
        camp.hand.push_back(camp.deck->back());
        camp.deck->pop_back();
        state.numberPieces();
    }
    return state;
}

void Run::finishGame(Outcome outcome) {
    assert(phase == Phase::Fighting && outcome != Outcome::Open);
    if (outcome == Outcome::PlayerWon) {
        phase = ++wins == kRunOpponents ? Phase::Won : Phase::Choosing;
    } else if (outcome == Outcome::AiWon) {
        phase = Phase::Lost;
    } else {
        ++ties;
    }
}

std::vector<CardDesign> Run::offers() const {
    assert(phase == Phase::Choosing);
    // One from the beaten opponent, one that suits the runner's deck, and one from anywhere.
    const DeckList* own = builtInDeck(deck.name);
    Random random = runRandom(seed, RunUse::Offers, wins);
    std::vector<CardDesign> cards;
    for (const DeckList* source : {&themeOf(seed, wins - 1), own != nullptr ? own : &cardPool(), &cardPool()}) {
        CardDesign card = random.pick(source->entries).design;
        while (std::ranges::count(cards, card) > 0) {
            card = random.pick(source->entries).design;
        }
        cards.push_back(card);
    }
    return cards;
}

void Run::addCard(int offer) {
    const auto cards = offers();
    deck.add(at(cards, offer), cardPool().tokens);
    phase = Phase::Fighting;
}

void Run::removeCard(const std::string& name) {
    assert(phase == Phase::Choosing && canRemoveCard() && deck.find(name) != nullptr);
    deck.remove(name);
    phase = Phase::Fighting;
}

} // namespace parlour::mlstone
