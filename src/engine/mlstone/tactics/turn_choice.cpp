#include "engine/mlstone/tactics/turn_choice.h"

#include "engine/mlstone/resolution.h"
#include "engine/mlstone/tactics/standstill.h"
#include "engine/mlstone/tactics/threats.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

constexpr int kCandidates = 12;
constexpr int kGuesses = 24;
constexpr int kTurnsAhead = 6;
/// The advantage that counts as half of a sure win.
constexpr Rating kHalfSure = 3 * kLogOdds;

void endIfOpen(Sketch& state) {
    if (!isOver(state)) {
        advance(state, Action::end());
    }
}

/// Flattens large ratings, so that one guess that ends in a win or a loss does not outweigh all the others.
Rating tempered(Rating rating) {
    constexpr Rating kLargest = 10'000 * kLogOdds;
    rating = std::clamp(rating, -kLargest, kLargest);
    return kSurest * rating / (std::abs(rating) + kHalfSure);
}

/// Rates the state after a turn by playing on from it.
class Foresight {
public:
    Foresight(Side side, Budget& budget) : m_budget(budget), m_beam(budget), m_side(side) {}

    /// The mean over the next turns, with the hidden cards lying as guessed.
    Rating rateAfter(const Sketch& ended, const Sandbox::Guess& guess) {
        m_state = ended;
        reveal(m_state, guess);
        Rating sum = 0;
        int turns = 0;
        for (; turns == 0 || (turns < kTurnsAhead && !m_budget.exhausted()); ++turns) {
            const bool wasOver = isOver(m_state);
            m_beam.playQuickly(m_state);
            const Rating standing = tempered(rate(m_state, Aim::Advantage)) * (m_state.toMove == m_side ? 1 : -1);
            endIfOpen(m_state);
            sum += isOver(m_state) ? ending(wasOver) : standing;
        }
        return sum / turns;
    }

private:
    /// An end that comes sooner counts a little more.
    Rating ending(bool wasOver) const {
        const Outcome result = outcome(m_state);
        const Rating size = result == Outcome::Tie ? 0 : kSurest - (wasOver ? 0 : 1);
        return result == winOf(m_side) ? size : -size;
    }

    Budget& m_budget;
    Beam m_beam;
    Side m_side;
    Sketch m_state;
};

int cardsLeft(const Sketch::Camp& camp) {
    return camp.deck ? count(*camp.deck) : 0;
}

/// An action by its pieces, since places shift when the order changes.
struct Deed {
    Action::Kind kind;
    PieceId source;
    PieceId target;
    bool draws;
};

std::vector<Deed> deedsOf(Sketch state, const Turn& actions) {
    std::vector<Deed> deeds;
    for (const Action& action : actions) {
        Deed deed{action.kind, kNoPiece, kNoPiece, false};
        if (action.kind != Action::Kind::Power) {
            deed.source = action.kind == Action::Kind::Play ? at(state.mover().hand, action.source).id
                                                            : at(state.mover().creatures, action.source).id;
        }
        if (const auto target = action.target) {
            deed.target =
                target->isHero() ? heroId(target->side) : at(state.camps[target->side].creatures, target->index).id;
        }
        const int before = cardsLeft(state.mover());
        advance(state, action);
        deed.draws = cardsLeft(state.mover()) < before;
        deeds.push_back(deed);
    }
    return deeds;
}

std::optional<Line> lineOfDeeds(const Sketch& start, const std::vector<Deed>& deeds) {
    Line line{{}, start};
    for (const Deed& deed : deeds) {
        const Sketch::Camp& camp = line.state.mover();
        const auto place =
            deed.kind == Action::Kind::Play
                ? std::ranges::find(camp.hand, deed.source, &Sketch::Card::id) - camp.hand.begin()
                : std::ranges::find(camp.creatures, deed.source, &Sketch::Creature::id) - camp.creatures.begin();
        const Action action{deed.kind, deed.kind == Action::Kind::Power ? 0 : static_cast<int>(place),
                            placeIn(line.state, deed.target)};
        if (std::ranges::count(legalActions(line.state), action) == 0) {
            return std::nullopt;
        }
        line.actions.push_back(action);
        advance(line.state, action);
    }
    return line;
}

/// Moves a draw as far forward as it goes without harm to the turn, so that the rest can use the card.
void drawFirst(const Sketch& start, Line& line, Threats& threats) {
    if (cardsLeft(line.state.mover()) == cardsLeft(start.mover())) {
        return;
    }
    const std::vector<Deed> deeds = deedsOf(start, line.actions);
    const Rating standing = rate(line.state, Aim::Advantage);
    const bool isLost = threats.isDoomed(line.state);
    for (int place = 0; place < count(deeds) && !at(deeds, place).draws; ++place) {
        for (int draw = place + 1; draw < count(deeds); ++draw) {
            if (!at(deeds, draw).draws) {
                continue;
            }
            std::vector<Deed> order = deeds;
            std::rotate(order.begin() + place, order.begin() + draw, order.begin() + draw + 1);
            const auto moved = lineOfDeeds(start, order);
            if (moved && rate(moved->state, Aim::Advantage) >= standing &&
                (isLost || !threats.isDoomed(moved->state))) {
                line.actions = moved->actions;
                return;
            }
        }
    }
}

Turn turnOf(const State& game, Line line) {
    if (!isOver(line.state)) {
        line.actions.push_back(Action::end());
    }
    return untilDraw(game, line.actions);
}

/// Drops the lines that have fallen behind. The more guesses there were, the fewer stay, and the closer they must be.
void thinOut(std::vector<Line>& lines, int guesses, int effort) {
    constexpr Rating kDoubt = kSurest / 4;
    constexpr Rating kDecided = kSurest * 2 / 3;
    const Rating best = lines.front().rating;
    const int rounds = guesses / effort;
    const int most = rounds >= kGuesses || (rounds >= 4 && std::abs(best) > kDecided)
                         ? 1
                         : std::max(2, kCandidates * 3 / (rounds + 1));
    std::erase_if(lines, [&](const Line& line) { return (best - line.rating) * (rounds + 3) > 4 * kDoubt; });
    lines.resize(static_cast<std::size_t>(std::min(count(lines), most)));
}

/// Every fourth guess is new. Those between turn it by a quarter, so that different cards lie on top in each.
void guessAgain(Sandbox::Guess& guess, int guesses, const Sandbox& sandbox, Random& random) {
    constexpr int kQuarters = 4;
    if (guesses % kQuarters == 0) {
        guess = sandbox.guess(random);
        return;
    }
    for (const Side side : kSides) {
        std::ranges::rotate(guess[side], guess[side].begin() + ((count(guess[side]) + kQuarters - 1) / kQuarters));
    }
}

/// Sorts the lines by their mean rating over guesses at the hidden cards.
void weigh(std::vector<Line>& lines, const Sandbox& sandbox, Random& random, Budget& budget, int effort) {
    Foresight foresight(sandbox.start().toMove, budget);
    Sandbox::Guess guess;
    Sketch ended;
    for (Line& line : lines) {
        line.rating = tempered(line.rating);
    }
    for (int guesses = 0; guesses == 0 || (sandbox.start().hasDecks() && lines.size() > 1); ++guesses) {
        guessAgain(guess, guesses, sandbox, random);
        std::vector<Rating> ratings;
        for (const Line& line : lines) {
            if (!budget.exhausted()) {
                ended = line.state;
                endIfOpen(ended);
                const Rating now = tempered(rate(line.state, Aim::Advantage));
                ratings.push_back(((foresight.rateAfter(ended, guess) * kTurnsAhead) + now) / (kTurnsAhead + 1));
            }
        }
        if (ratings.empty() || (guesses > 0 && ratings.size() < lines.size())) {
            return;
        }
        lines.resize(ratings.size());
        for (int index = 0; index < count(lines); ++index) {
            at(lines, index).rating = ((at(lines, index).rating * guesses) + at(ratings, index)) / (guesses + 1);
        }
        std::ranges::stable_sort(lines, std::greater{}, &Line::rating);
        if (guesses > 0) {
            thinOut(lines, guesses + 1, effort);
        }
    }
}

/// Equal for lines that play the same cards.
std::uint64_t cardsKey(const Line& line) {
    std::uint64_t key = line.state.powerUsed ? 1 : 0;
    for (const Sketch::Card& card : line.state.mover().hand) {
        key += mixBits(static_cast<std::uint64_t>(card.name->number) + 1);
    }
    return key;
}

/// The best-looking lines, but only a few that play the same cards, and those that race or defend at any price.
std::vector<Line> candidates(const Sketch& start, Budget& budget, int effort) {
    const int most = kCandidates * effort * (start.hasDecks() ? 1 : 4);
    Beam beam(budget);
    std::vector<Line> lines;
    std::vector<std::uint64_t> keys;
    for (Line& line : beam.bestLines(start, Aim::Advantage, 2 * most, 8 * most)) {
        if (count(lines) < most && std::ranges::count(keys, cardsKey(line)) <= most / 4) {
            keys.push_back(cardsKey(line));
            lines.push_back(std::move(line));
        }
    }
    for (const Aim aim : {Aim::Table, Aim::Survive}) {
        if (budget.exhausted()) {
            break;
        }
        Line extreme = beam.bestLines(start, aim, 2, 1).front();
        if (std::ranges::none_of(lines,
                                 [&](const Line& line) { return roughKey(line.state) == roughKey(extreme.state); })) {
            extreme.rating = rate(extreme.state, Aim::Advantage);
            lines.push_back(std::move(extreme));
        }
    }
    return lines;
}

} // namespace

Rating pointsOf(Rating rating) {
    constexpr Rating kMostPoints = 999;
    rating = std::clamp(rating, 1 - kSurest, kSurest - 1);
    return std::clamp(kHalfSure * rating / (kSurest - std::abs(rating)) / kPoint, -kMostPoints, kMostPoints);
}

Turn untilDraw(State state, const Turn& turn) {
    state.numberPieces();
    const auto& deck = state.mover().deck;
    const std::size_t cards = deck ? deck->size() : 0;
    Turn part;
    for (const Action& action : turn) {
        if ((deck && deck->size() < cards) || whyIllegal(state, action)) {
            break;
        }
        part.push_back(action);
        advance(state, action);
    }
    return part;
}

Turn planGreedily(const State& state, Budget& budget) {
    constexpr int kWidth = 4;
    const Sandbox sandbox(state, state.toMove);
    if (Threats threats(budget); threats.moverWins(sandbox.start())) {
        return untilDraw(state, threats.winningTurn());
    }
    return turnOf(state, Beam(budget).bestLines(sandbox.start(), Aim::Table, kWidth, 1).front());
}

RatedTurn planExpertly(const State& state, Random& random, Budget& budget, int effort) {
    constexpr int kEscapes = 4;
    const Sandbox sandbox(state, state.toMove);
    const Sketch& start = sandbox.start();
    Threats threats(budget);
    if (threats.moverWins(start)) {
        return {untilDraw(state, threats.winningTurn()), kWon};
    }
    std::vector<Line> lines = candidates(start, budget, effort);
    Line last = lines.front();
    std::erase_if(lines, [&](const Line& line) { return threats.isDoomed(line.state); });
    if (lines.empty()) {
        lines = threats.escapes(start, kEscapes);
    }
    if (lines.empty()) {
        // Only a card that is still to be drawn can help.
        for (const Action& action : legalActions(start)) {
            Line draw{{action}, start};
            advance(draw.state, action);
            if (action != Action::end() && !isOver(draw.state) &&
                cardsLeft(draw.state.mover()) < cardsLeft(start.mover())) {
                return {{action}, -kSurest};
            }
        }
        return {turnOf(state, last), -kSurest};
    }
    weigh(lines, sandbox, random, budget, effort);
    const bool mustStir =
        lines.size() > 1 && lines.front().actions.empty() && state.hasEffects() && isStandstill(state);
    Line& chosen = mustStir && lines[1].rating > -kSurest / 2 ? lines[1] : lines.front();
    drawFirst(start, chosen, threats);
    return {turnOf(state, chosen), chosen.rating};
}

Rating appraise(const State& state, Random random, Budget& budget) {
    const Side side = other(state.toMove);
    const Sandbox sandbox(state, side);
    Foresight foresight(side, budget);
    const int guesses = state.hasDecks() ? 48 : 1;
    Rating sum = 0;
    int done = 0;
    do {
        sum += foresight.rateAfter(sandbox.start(), sandbox.guess(random));
    } while (++done < guesses && !budget.exhausted());
    return sum / done;
}

Outcome playHastily(const State& state, Random& random) {
    constexpr int kMostTurns = 200;
    const Sandbox sandbox(state, state.toMove);
    const Sandbox::Guess guess = sandbox.guess(random);
    Sketch game = sandbox.start();
    reveal(game, guess);
    Budget unlimited;
    Beam beam(unlimited);
    for (int turn = 0; turn < kMostTurns && !isOver(game); ++turn) {
        beam.playQuickly(game);
        endIfOpen(game);
    }
    return isOver(game) ? outcome(game) : Outcome::Tie;
}

} // namespace parlour::mlstone
