#include "engine/connect4/coach/computer_player.h"

#include "engine/connect4/coach/perfect_player.h"
#include "engine/connect4/depth_search.h"

#include <array>
#include <cassert>

namespace parlour::connect4 {
namespace {

struct Style {
    int depth;
    int whim;           ///< The most that chance adds to a column's rating.
    double inattention; ///< How often it looks no further than its own move.
};

constexpr std::array kStyles{
    Style{2, 36, 0.4}, // Beginner
    Style{2, 28, 0.0}, // Easy
    Style{4, 16, 0.0}, // Medium
    Style{7, 7, 0.0},  // Hard
    Style{12, 3, 0.0}, // Expert
};

Result<ComputerMove, SolveError> searchedMove(const Position& position, Level level, Random& random,
                                              const std::stop_token& stop) {
    const Style& style = kStyles.at(static_cast<std::size_t>(level));
    DepthSearch::Bias bias{};
    for (int& columnBias : bias) {
        columnBias = random.between(0, style.whim);
    }
    const int depth = random.unit() < style.inattention ? 1 : style.depth;
    const std::optional<RatedMove> move = DepthSearch(stop).bestMove(position, depth, bias);
    if (!move) {
        return SolveError::Cancelled;
    }
    return ComputerMove{move->column};
}

} // namespace

Result<ComputerMove, SolveError> chooseMove(const Position& position, Level level, Solver& solver, Random& random,
                                            const std::stop_token& stop) {
    assert(!position.isOver());
    if (level != Level::Perfect) {
        return searchedMove(position, level, random, stop);
    }
    const Result<int, SolveError> move = perfectMove(position, solver, random, stop);
    if (move.ok()) {
        return ComputerMove{move.value(), true};
    }
    if (move.error() == SolveError::NodeLimit) {
        return searchedMove(position, Level::Expert, random, stop);
    }
    return move.error();
}

} // namespace parlour::connect4
