#include "engine/connect4/coach/best_play.h"

#include "engine/connect4/coach/exact_reach.h"
#include "engine/connect4/line.h"
#include "engine/connect4/threats.h"

#include <cassert>

namespace parlour::connect4 {
namespace {

std::vector<int> forceWithin(const Position& position, Bitboard allowed, int moves) {
    const Player attacker = position.toMove();
    if (const Bitboard wins = immediateThreats(position, attacker) & allowed; wins != 0) {
        return {columnsOf(position, wins).front()};
    }
    if (moves == 1) {
        return {};
    }
    for (const int column : columnsOf(position, safeMoves(position) & allowed)) {
        const Position threatened = position.played(column);
        const std::optional<int> block = forcedBlock(threatened);
        if (!block) {
            continue;
        }
        std::vector<int> line = forceWithin(threatened.played(*block), position.allCells(), moves - 1);
        if (!line.empty()) {
            line.insert(line.begin(), {column, *block});
            return line;
        }
    }
    return {};
}

} // namespace

std::optional<int> forcedBlock(const Position& position) {
    const Bitboard blocks = immediateThreats(position, opponent(position.toMove()));
    if (blocks == 0 || immediateThreats(position, position.toMove()) != 0) {
        return std::nullopt;
    }
    return columnsOf(position, blocks).front();
}

Result<SolvedMove, SolveError> stubbornMove(const Position& position, Solver& solver, const SolveControl& control) {
    const Result<SolvedMove, SolveError> best = solver.bestMove(position, control);
    if (!best) {
        return best;
    }
    return SolvedMove{forcedBlock(position).value_or(best->column), best->score};
}

std::vector<int> lineAfter(const Position& position, int column, Solver& solver, const std::stop_token& stop) {
    assert(!position.isOver());
    constexpr std::size_t kNearEnd = 12;
    constexpr std::size_t kFewMoves = 6;
    std::vector<int> line{column};
    Position next = position.played(column);
    while (!next.isOver() && line.size() < kNearEnd) {
        const auto move = stubbornMove(next, solver, {stop, line.size() == 1 ? exactNodeLimit(next) : kGlanceNodes});
        if (!move) {
            break;
        }
        line.push_back(move->column);
        next = next.played(move->column);
    }
    if (!next.isOver() && line.size() > kFewMoves) {
        line.resize(kFewMoves);
    }
    return line;
}

std::vector<int> refutationOf(const Position& position, int column, Solver& solver, const std::stop_token& stop) {
    const Line line{position, lineAfter(position, column, solver, stop)};
    const bool isWhole = line.moves.size() == 1 || line.end().winner();
    return {line.moves.begin() + 1, isWhole ? line.moves.end() : line.moves.begin() + 2};
}

std::vector<int> forcingLine(const Position& position, std::optional<int> column) {
    assert(!position.isOver());
    constexpr int kMostForcingMoves = 6;
    std::vector<int> line;
    for (int moves = 1; moves <= kMostForcingMoves && line.empty(); ++moves) {
        line = forceWithin(position, column ? position.columnCells(*column) : position.allCells(), moves);
    }
    return line;
}

} // namespace parlour::connect4
