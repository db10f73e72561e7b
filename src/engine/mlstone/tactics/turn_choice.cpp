#include "engine/mlstone/tactics/turn_choice.h"

#include "engine/mlstone/search/standstill.h"
#include "engine/mlstone/tactics/beam.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

/// One guess that ends in a win or a loss must not outweigh all the others.
constexpr Rating kEndingBonus = 400;

/// A generous guess at whether a search for a kill is worth its time.
bool killIsInReach(const State& state) {
    std::int64_t reach = 2 + (2 * std::int64_t{std::min(state.energy, handCost(state.mover()))});
    for (const Creature& creature : state.mover().creatures) {
        reach += creature.ready ? creature.attack + 1 : 0;
    }
    return reach >= state.camps[other(state.toMove)].health;
}

void endIfOpen(State& state) {
    if (!isOver(state)) {
        advance(state, Action::end());
    }
}

/// Rates the states that follow a turn by playing on from them.
class Foresight {
public:
    Foresight(const Sandbox& sandbox, Side side, Budget& budget)
        : m_sandbox(sandbox), m_beam(sandbox, budget), m_side(side),
          m_usual(sandbox.rate(sandbox.start(), side, Aim::Advantage)) {}

    /// After the enemy's turn and the side's next one, with the hidden cards lying as `guess` deals them.
    Rating rate(const State& ended, Random guess) {
        m_state = ended;
        m_sandbox.guess(m_state, guess);
        Rating sum = 0;
        for (int turn = 0; turn < 2; ++turn) {
            playTurn();
            sum += rateNow();
        }
        return sum / 2;
    }

private:
    void playTurn() {
        if (killIsInReach(m_state)) {
            m_attempt = m_state;
            m_beam.climb(m_attempt, Aim::Kill);
            endIfOpen(m_attempt);
            if (outcome(m_attempt) == winOf(m_state.toMove)) {
                m_state = m_attempt;
            }
        }
        m_beam.climb(m_state, Aim::Advantage);
        endIfOpen(m_state);
    }

    Rating rateNow() const {
        const Outcome result = outcome(m_state);
        if (result == Outcome::Open) {
            return m_sandbox.rate(m_state, m_side, Aim::Advantage);
        }
        if (result == Outcome::Tie) {
            return 0;
        }
        return result == winOf(m_side) ? std::max<Rating>(m_usual, 0) + kEndingBonus
                                       : std::min<Rating>(m_usual, 0) - kEndingBonus;
    }

    const Sandbox& m_sandbox;
    Beam m_beam;
    Side m_side;
    Rating m_usual;
    State m_state;
    State m_attempt;
};

void endTurnOf(Line& line) {
    if (!isOver(line.state)) {
        line.actions.push_back(Action::end());
        advance(line.state, Action::end());
    }
}

/// Makes a draw the first action if the turn then leads to the same, so that the rest can use the card.
void drawFirst(const State& start, Line& line) {
    const auto cardsLeft = [&](const State& state) {
        return count(state.camps[start.toMove].deck.value_or(std::vector<Card>{}));
    };
    if (cardsLeft(line.state) == cardsLeft(start)) {
        return;
    }
    // Places shift when the order changes, so the actions are remembered by their pieces.
    struct Deed {
        Action::Kind kind;
        PieceId source;
        PieceId target;
    };
    std::vector<Deed> deeds;
    State state = start;
    bool hasDrawn = false;
    for (const Action& action : line.actions) {
        if (action.kind == Action::Kind::End) {
            break;
        }
        const Deed deed{action.kind, sourceId(state, action), action.target ? idOf(state, *action.target) : kNoPiece};
        advance(state, action);
        const bool isFirstDraw = !hasDrawn && cardsLeft(state) < cardsLeft(start);
        hasDrawn = hasDrawn || isFirstDraw;
        deeds.insert(isFirstDraw ? deeds.begin() : deeds.end(), deed);
    }
    Line moved{{}, start, line.rating};
    for (const Deed& deed : deeds) {
        const Camp& camp = moved.state.mover();
        const auto place = deed.kind == Action::Kind::Play
                               ? std::ranges::find(camp.hand, deed.source, &Card::id) - camp.hand.begin()
                               : std::ranges::find(camp.creatures, deed.source, &Creature::id) - camp.creatures.begin();
        moved.actions.push_back({deed.kind, static_cast<int>(place), placeOf(moved.state, deed.target)});
        if (whyIllegal(moved.state, moved.actions.back())) {
            return;
        }
        advance(moved.state, moved.actions.back());
    }
    endTurnOf(moved);
    if (roughKey(moved.state) == roughKey(line.state)) {
        line = std::move(moved);
    }
}

RatedTurn planOf(const State& game, const Line& line) {
    return {untilDraw(game, line.actions), outcome(line.state) == winOf(game.toMove) ? kWon : line.rating};
}

/// Sorts the lines by their mean rating over guesses, dropping the poorer half after each round.
void weigh(std::vector<Line>& lines, const Sandbox& sandbox, Random& random, Budget& budget) {
    constexpr int kGuessesARound = 2;
    Foresight foresight(sandbox, sandbox.start().toMove, budget);
    const bool hasSecrets = sandbox.start().hasDecks();
    for (int guesses = 0; guesses == 0 || (hasSecrets && lines.size() > 1); ++guesses) {
        const Random guess(random.next());
        std::vector<Rating> ratings;
        for (const Line& line : lines) {
            if (!budget.exhausted()) {
                ratings.push_back(foresight.rate(line.state, guess));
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
        if (guesses % kGuessesARound == kGuessesARound - 1) {
            lines.resize((lines.size() + 1) / 2);
        }
    }
}

} // namespace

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

RatedTurn planGreedily(const State& state, Budget& budget) {
    constexpr int kWidth = 4;
    const Sandbox sandbox(state, state.toMove, Sandbox::Decks::Tops);
    Beam beam(sandbox, budget);
    std::optional<Line> line;
    if (killIsInReach(state)) {
        line = beam.bestLines(sandbox.start(), Aim::Kill, kWidth, 1).front();
    }
    if (!line || line->rating != kWon) {
        line = beam.bestLines(sandbox.start(), Aim::Table, kWidth, 1).front();
    }
    endTurnOf(*line);
    return planOf(state, *line);
}

RatedTurn planExpertly(const State& state, Random& random, Budget& budget) {
    constexpr int kWidth = 8;
    constexpr int kCandidates = 6;
    const Sandbox sandbox(state, state.toMove, Sandbox::Decks::Tops);
    const State& start = sandbox.start();
    Beam beam(sandbox, budget);
    // Other aims find the turns that race, which the careful one passes over.
    const bool isClose = killIsInReach(state);
    const Line race = beam.bestLines(start, isClose ? Aim::Kill : Aim::Table, kWidth / 2, 1).front();
    std::vector<Line> lines =
        race.rating == kWon ? std::vector<Line>{} : beam.bestLines(start, Aim::Advantage, kWidth, kCandidates);
    if (std::ranges::none_of(lines, [&](const Line& line) { return roughKey(line.state) == roughKey(race.state); })) {
        lines.push_back(race);
    }
    for (Line& line : lines) {
        endTurnOf(line);
        if (outcome(line.state) == winOf(state.toMove)) {
            return planOf(state, line);
        }
    }
    weigh(lines, sandbox, random, budget);
    if (lines.size() > 1 && lines.front().actions == Turn{Action::end()} && isStandstill(state) &&
        lines[1].rating > -kEndingBonus / 2) {
        return planOf(state, lines[1]);
    }
    drawFirst(start, lines.front());
    return planOf(state, lines.front());
}

Rating appraise(const State& state, Random random, Budget& budget) {
    const Side side = other(state.toMove);
    const Sandbox sandbox(state, side, Sandbox::Decks::Tops);
    Foresight foresight(sandbox, side, budget);
    const int guesses = state.hasDecks() ? 16 : 1;
    Rating sum = 0;
    int done = 0;
    do {
        sum += foresight.rate(sandbox.start(), Random(random.next()));
    } while (++done < guesses && !budget.exhausted());
    return sum / done;
}

} // namespace parlour::mlstone
