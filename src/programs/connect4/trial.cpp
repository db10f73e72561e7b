#include "programs/connect4/trial.h"

#include "engine/connect4/coach/computer_player.h"

#include <QElapsedTimer>

#include <algorithm>

namespace parlour::connect4 {
namespace {

Fate forOtherSide(Fate fate) {
    return static_cast<Fate>(static_cast<int>(Fate::Win) - static_cast<int>(fate));
}

} // namespace

Trial::Trial(const SolverOptions& options, std::uint64_t seed, std::stop_token stop)
    : m_solver(options), m_random(seed), m_stop(std::move(stop)) {}

Result<TrialGame, SolveError> Trial::play(const Contestant& first, const Contestant& second, Size size, int game) {
    TrialGame played{{Position(size)}, game % 2 == 0 ? Player::One : Player::Two};
    Position position(size);
    while (!position.isOver()) {
        const bool isFirst = position.toMove() == played.first;
        const Contestant& mover = isFirst ? first : second;
        if (const auto* program = std::get_if<Program>(&mover)) {
            const Result<int, QString> column = ask(*program, position);
            if (m_stop.stop_requested()) {
                return SolveError::Cancelled;
            }
            if (!column) {
                played.fate = isFirst ? Fate::Loss : Fate::Win;
                played.failure = column.error();
                return played;
            }
            played.line.moves.push_back(*column);
        } else {
            const auto move = chooseMove(position, std::get<Level>(mover), m_solver, m_random, m_stop);
            if (!move) {
                return move.error();
            }
            played.line.moves.push_back(move->column);
        }
        position = position.played(played.line.moves.back());
    }
    if (position.winner()) {
        played.fate = position.winner() == played.first ? Fate::Win : Fate::Loss;
    }
    return played;
}

Result<int, QString> Trial::ask(const Program& program, const Position& position) {
    QElapsedTimer clock;
    clock.start();
    Result<int, QString> column = program.choose(position, m_stop);
    if (const qint64 taken = clock.elapsed(); column) {
        m_pace = {m_pace.moves + 1, m_pace.totalMs + taken, std::max(m_pace.slowestMs, taken)};
    }
    return column;
}

bool Trial::keepsFailing(const QString& failure) {
    constexpr int kEnough = 3;
    if (failure.isEmpty()) {
        m_failures.clear();
        return false;
    }
    m_failures << Program::gistOf(failure);
    return m_failures.count(m_failures.last()) >= kEnough;
}

Result<Fate, SolveError> Trial::fateOf(const Position& position) {
    if (position.isOver()) {
        return position.winner() ? Fate::Loss : Fate::Tie;
    }
    for (const Fate fate : {Fate::Win, Fate::Tie}) {
        const Result<bool, SolveError> reaches = m_solver.scoresAtLeast(position, fate == Fate::Win ? 1 : 0, {m_stop});
        if (!reaches) {
            return reaches.error();
        }
        if (*reaches) {
            return fate;
        }
    }
    return Fate::Loss;
}

Result<Fate, SolveError> Trial::fateAfter(const Position& position, int column) {
    const Result<Fate, SolveError> theirs = fateOf(position.played(column));
    return theirs ? forOtherSide(*theirs) : theirs;
}

Result<GradedAnswer, SolveError> Trial::grade(const Line& line, const Result<int, QString>& column) {
    if (m_stop.stop_requested()) {
        return SolveError::Cancelled;
    }
    const Position position = line.end();
    const Result<Fate, SolveError> after = column ? fateAfter(position, *column) : Fate::Loss;
    // No move wins from a position that is not won.
    const Result<Fate, SolveError> before = !after || *after == Fate::Win ? after : fateOf(position);
    if (!before) {
        return before.error();
    }
    return GradedAnswer{line, column, *before, *after};
}

Result<bool, SolveError> Trial::canGoWrong(const Position& position) {
    std::optional<Fate> first;
    for (const int column : position.legalMoves()) {
        const Result<Fate, SolveError> fate = fateAfter(position, column);
        if (!fate) {
            return fate.error();
        }
        if (first.value_or(*fate) != *fate) {
            return true;
        }
        first = *fate;
    }
    return false;
}

Result<Line, SolveError> Trial::makeQuestion(int discs) {
    while (true) {
        Line line;
        Position position;
        while (position.discCount() < discs && !position.isOver()) {
            // Easy blocks threats, so its games last, and are still loose enough to be unlike one another.
            const auto move = chooseMove(position, Level::Easy, m_solver, m_random, m_stop);
            if (!move) {
                return move.error();
            }
            line.moves.push_back(move->column);
            position = position.played(move->column);
        }
        const Result<bool, SolveError> isQuestion = canGoWrong(position);
        if (!isQuestion) {
            return isQuestion.error();
        }
        if (*isQuestion) {
            return line;
        }
    }
}

} // namespace parlour::connect4
