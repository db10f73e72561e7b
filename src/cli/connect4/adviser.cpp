#include "cli/connect4/adviser.h"

#include "engine/connect4/depth_search.h"

namespace parlour::connect4 {

Adviser::Adviser(Console& console, const SolverOptions& options, std::optional<int> depth)
    : m_console(console), m_solver(options), m_megabytes(options.memoryMegabytes), m_depth(depth) {}

template <class Value>
std::optional<Value> Adviser::accept(const Result<Value, SolveError>& result) const {
    // Nothing here cancels a search or limits its nodes, which leaves one way to fail.
    if (!result) {
        m_console.fail(
            u"There is not enough memory for a table of %1 MB. Give a smaller --memory."_qs.arg(m_megabytes));
        return std::nullopt;
    }
    return *result;
}

std::optional<RatedMove> Adviser::bestMove(const Position& position) {
    if (m_depth) {
        return DepthSearch().bestMove(position, *m_depth);
    }
    const std::optional<SolvedMove> move = accept(m_solver.bestMove(position, control()));
    if (!move) {
        return std::nullopt;
    }
    return RatedMove{move->column, Worth::ofScore(position, move->score)};
}

std::optional<int> Adviser::score(const Position& position) {
    return accept(m_solver.score(position, control()));
}

std::optional<int> Adviser::score(const Position& position, int column) {
    const std::optional<int> reply = score(position.played(column));
    return reply ? std::optional(-*reply) : std::nullopt;
}

std::optional<MoveReview> Adviser::review(const Position& position, int column) {
    return accept(reviewExactly(position, column, m_solver, control()));
}

SolveControl Adviser::control() const {
    return {.progress = [this](const SolveProgress& progress) {
        constexpr double kMillion = 1e6;
        m_console.progress(u"Solving: %1 million positions searched"_qs.arg(
            static_cast<double>(progress.nodes) / kMillion, 0, 'f', 1));
    }};
}

QString inWords(const RatedMove& move, Player mover) {
    const QString column = QString::number(move.column + 1);
    switch (move.worth.kind) {
    case Worth::Kind::Win:
        return column + " win in " + QString::number(move.worth.moves);
    case Worth::Kind::Loss:
        return column + " lose in " + QString::number(move.worth.moves);
    case Worth::Kind::Tie:
        return column + " tie";
    case Worth::Kind::Rating:
        break;
    }
    return column + QString::asprintf(" rating %+d", move.worth.ratingForPlayerOne(mover));
}

} // namespace parlour::connect4
