#include "engine/connect4/coach/puzzle.h"

#include "engine/connect4/coach/best_play.h"
#include "engine/connect4/coach/computer_player.h"
#include "engine/connect4/coach/exact_reach.h"
#include "engine/connect4/threats.h"
#include "engine/connect4/worth.h"

#include <algorithm>
#include <cassert>
#include <vector>

namespace parlour::connect4 {
namespace {

/// Answers the solver's questions with "no" from the first one that it cannot settle.
class Prover {
public:
    Prover(Solver& solver, const std::stop_token& stop) : m_solver(&solver), m_control{stop} {}

    [[nodiscard]] std::optional<SolveError> error() const { return m_error; }

    bool isWin(const Position& position, int moves) {
        if (!winsWithin(position, moves) || winsWithin(position, moves - 1)) {
            return false;
        }
        int winning = 0;
        for (const int column : position.legalMoves()) {
            winning += winning <= 1 && !atLeast(position.played(column), 0) ? 1 : 0;
        }
        return winning == 1 && !m_error;
    }

    bool isDefence(const Position& position, int moves) {
        std::vector<int> lasting;
        bool someLoseSlowly = false;
        for (const int column : position.legalMoves()) {
            if (!winsWithin(position.played(column), moves)) {
                lasting.push_back(column);
            } else if (!winsWithin(position.played(column), moves - 1)) {
                someLoseSlowly = true;
            }
            if (lasting.size() > 1) {
                return false;
            }
        }
        return lasting.size() == 1 && someLoseSlowly && !winsWithin(position, Puzzle::kMostMoves) &&
               !atLeast(position.played(lasting.front()), 1) && !m_error;
    }

private:
    bool winsWithin(const Position& position, int moves) {
        return atLeast(position, std::max(1, scoreOfWinIn(position, moves)));
    }

    bool atLeast(const Position& position, int bound) {
        if (m_error) {
            return false;
        }
        const Result<bool, SolveError> answer = m_solver->scoresAtLeast(position, bound, m_control);
        if (!answer.ok()) {
            m_error = answer.error();
        }
        return answer.ok() && answer.value();
    }

    Solver* m_solver;
    SolveControl m_control;
    std::optional<SolveError> m_error;
};

/// A forced block, or too few moves that look safe, would give the first move away. Until a third of the board is full,
/// proving that the other moves fail takes too long.
bool isCandidate(const Position& position) {
    constexpr int kFewestChoices = 4;
    return position.discCount() >= position.size().area() / 3 && immediateThreats(position, position.toMove()) == 0 &&
           cellCount(safeMoves(position)) >= kFewestChoices;
}

std::optional<PuzzleTheme> themeAsPuzzle(const Position& position, const PuzzleWish& wish, Prover& prover) {
    if (wish.theme == PuzzleTheme::Defence) {
        return prover.isDefence(position, wish.moves) ? wish.theme : std::nullopt;
    }
    const PuzzleTheme theme = themeOfWin(position, wish.moves);
    const bool fits = theme == wish.theme.value_or(theme) && prover.isWin(position, wish.moves);
    return fits ? std::optional(theme) : std::nullopt;
}

} // namespace

PuzzleWish PuzzleWish::attainable() const {
    int fewest = Puzzle::kFewestMoves;
    int most = Puzzle::kMostMoves;
    if (theme == PuzzleTheme::Fork || theme == PuzzleTheme::Stack) {
        most = 2;
    } else if (theme == PuzzleTheme::Chain) {
        fewest = 3;
        most = 5;
    } else if (theme == PuzzleTheme::Quiet) {
        fewest = 3;
    }
    return {std::clamp(moves, fewest, most), theme};
}

PuzzleTheme themeOfWin(const Position& position, int moves) {
    assert(moves >= 1);
    const std::vector<int> line = forcingLine(position);
    if (std::ssize(line) != (2 * moves) - 1) {
        return PuzzleTheme::Quiet;
    }
    if (moves != 2) {
        return PuzzleTheme::Chain;
    }
    const Bitboard threats = immediateThreats(position.played(line.front()), position.toMove());
    return cellCount(threats) >= 2 ? PuzzleTheme::Fork : PuzzleTheme::Stack;
}

Size puzzleBoardFor(Size game) {
    // With four columns some themes take seconds to find, or never come.
    return isQuicklySolved(game) && game.width > Size::kMinSide ? game : Size{};
}

Result<Puzzle, SolveError> makePuzzle(const PuzzleWish& wish, Solver& solver, Random& random,
                                      const std::stop_token& stop, Size board) {
    const PuzzleWish wanted = wish.attainable();
    Prover prover(solver, stop);
    Position position(board);
    while (!prover.error()) {
        const auto move = chooseMove(position, Level::Easy, solver, random, stop);
        if (!move.ok()) {
            return move.error();
        }
        position = position.played(move->column);
        if (position.isOver()) {
            position = Position(board);
        } else if (const auto theme = isCandidate(position) ? themeAsPuzzle(position, wanted, prover) : std::nullopt) {
            return Puzzle{position, wanted.moves, *theme};
        }
    }
    return *prover.error();
}

Result<Puzzle, SolveError> makePuzzleOfTheDay(std::int64_t day, Solver& solver, const std::stop_token& stop) {
    assert(day >= 0);
    // Julian day 0 was a Monday.
    constexpr std::array kWeek{PuzzleWish{2, PuzzleTheme::Stack},   PuzzleWish{3, PuzzleTheme::Chain},
                               PuzzleWish{3, PuzzleTheme::Defence}, PuzzleWish{3, PuzzleTheme::Quiet},
                               PuzzleWish{4, PuzzleTheme::Chain},   PuzzleWish{4, PuzzleTheme::Defence},
                               PuzzleWish{5, PuzzleTheme::Quiet}};
    Random random(mixBits(day));
    return makePuzzle(kWeek.at(day % kWeek.size()), solver, random, stop);
}

} // namespace parlour::connect4
