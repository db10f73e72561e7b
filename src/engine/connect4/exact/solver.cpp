#include "engine/connect4/exact/solver.h"

#include <algorithm>

namespace parlour::connect4 {
namespace {

int winScore(const Position& position, int discs) {
    return (position.width() * position.height() + 1 - discs) / 2;
}

} // namespace

class Solver::Implementation {
public:
    Result<bool, SolveError> atLeast(const Position& position, int bound, const SolveControl& control) {
        if (control.stop.stop_requested()) {
            return SolveError::Cancelled;
        }
        if (control.nodeLimit != 0 && ++nodes - start > control.nodeLimit) {
            return SolveError::NodeLimit;
        }
        const int discs = position.discCount();
        if (position.isOver()) {
            return (position.winner() ? -winScore(position, discs - 1) : 0) >= bound;
        }
        for (int column = 0; column < position.width(); ++column) {
            if (position.canPlay(column) && position.winsWith(column)) {
                return winScore(position, discs) >= bound;
            }
        }
        if (std::max(0, winScore(position, discs + 2)) < bound) {
            return false;
        }
        for (int column = 0; column < position.width(); ++column) {
            if (position.canPlay(column)) {
                const auto reply = atLeast(position.played(column), 1 - bound, control);
                if (!reply.ok()) {
                    return reply;
                }
                if (!reply.value()) {
                    return true;
                }
            }
        }
        return false;
    }

    std::uint64_t nodes = 0;
    std::uint64_t start = 0;
};

Solver::Solver(SolverOptions /*options*/) : m_implementation(std::make_unique<Implementation>()) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

Result<bool, SolveError> Solver::scoresAtLeast(const Position& position, int bound, const SolveControl& control) {
    m_implementation->start = m_implementation->nodes;
    return m_implementation->atLeast(position, bound, control);
}

Result<int, SolveError> Solver::score(const Position& position, const SolveControl& control) {
    for (int size = winScore(position, 0); size > 0; --size) {
        const auto wins = scoresAtLeast(position, size, control);
        const auto survives = scoresAtLeast(position, 1 - size, control);
        if (!wins.ok() || !survives.ok()) {
            return wins.ok() ? survives.error() : wins.error();
        }
        if (wins.value() || !survives.value()) {
            return wins.value() ? size : -size;
        }
    }
    return 0;
}

Result<SolvedMove, SolveError> Solver::bestMove(const Position& position, const SolveControl& control) {
    const auto best = score(position, control);
    if (!best.ok()) {
        return best.error();
    }
    SolvedMove move{-1, best.value()};
    const auto offCentre = [&](int column) { return std::abs(2 * column + 1 - position.width()); };
    for (int column = 0; column < position.width(); ++column) {
        if (!position.canPlay(column) || (move.column >= 0 && offCentre(column) >= offCentre(move.column))) {
            continue;
        }
        const auto refuted = scoresAtLeast(position.played(column), 1 - move.score, control);
        if (!refuted.ok()) {
            return refuted.error();
        }
        if (!refuted.value()) {
            move.column = column;
        }
    }
    return move;
}

std::uint64_t Solver::nodes() const {
    return m_implementation->nodes;
}

} // namespace parlour::connect4
