#pragma once

#include "engine/common/random.h"
#include "engine/connect4/exact/solver.h"
#include "engine/connect4/line.h"
#include "engine/connect4/players.h"
#include "programs/connect4/program.h"

#include <variant>

namespace parlour::connect4 {

/// How a game stands or ended for one side.
enum class Fate : std::uint8_t { Loss, Tie, Win };

using Contestant = std::variant<Level, Program>;

struct TrialGame {
    Line line;
    Player first = Player::One; ///< The colour of the first contestant.
    Fate fate = Fate::Tie;      ///< Theirs.
    QString failure = {};       ///< Why a program lost it without a move.
};

/// What a program made of a position.
struct GradedAnswer {
    Line line;
    Result<int, QString> column;
    Fate before = Fate::Tie; ///< With best play.
    Fate after = Fate::Loss; ///< With best play after its move.

    bool isRight() const { return column && after == before; }
};

/// How long a program took over the moves that it gave, with its starting.
struct Pace {
    int moves = 0;
    qint64 totalMs = 0;
    qint64 slowestMs = 0;
};

/// Plays contestants against one another, and judges moves. It waits for programs, so a window runs it on a thread.
class Trial {
public:
    Trial(const SolverOptions& options, std::uint64_t seed, std::stop_token stop = {});

    /// Red starts, and the first contestant has Red in games 0, 2, 4 and so on.
    Result<TrialGame, SolveError> play(const Contestant& first, const Contestant& second, Size size, int game);
    /// Judges the answer to the position at the end of `line`, where the game is not over.
    Result<GradedAnswer, SolveError> grade(const Line& line, const Result<int, QString>& column);
    /// A position on the usual board with that many discs, in which some move gives away the result.
    Result<Line, SolveError> makeQuestion(int discs);

    /// As Program::choose(), against the clock.
    Result<int, QString> ask(const Program& program, const Position& position);
    const Pace& pace() const { return m_pace; }
    /// Takes the failure, or none, that a game or a position ended with. Tells whether it is the third alike,
    /// with only failures between: a program may fail in one way as Red and in another as Yellow.
    bool keepsFailing(const QString& failure);

private:
    Result<Fate, SolveError> fateOf(const Position& position);
    Result<Fate, SolveError> fateAfter(const Position& position, int column);
    Result<bool, SolveError> canGoWrong(const Position& position);

    Solver m_solver;
    Random m_random;
    std::stop_token m_stop;
    Pace m_pace;
    QStringList m_failures; ///< Since the last time that there was none.
};

} // namespace parlour::connect4
