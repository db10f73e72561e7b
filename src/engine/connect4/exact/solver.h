#pragma once

#include "engine/common/result.h"
#include "engine/connect4/position.h"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <stop_token>

namespace parlour::connect4 {

class OpeningBook;

struct SolverOptions {
    int threads = 0; ///< 0 uses every core.
    std::size_t memoryMegabytes = 128;
    const OpeningBook* book = nullptr; ///< Must outlive the solver.
};

struct SolveProgress {
    std::uint64_t nodes = 0; ///< Searched by this call so far.
    int lowest = 0;          ///< The score is known to lie in lowest..highest.
    int highest = 0;
};

struct SolveControl {
    std::stop_token stop{};
    std::uint64_t nodeLimit = 0; ///< For this call; 0 is no limit.
    /// Called on the calling thread, a few times a second during a long search.
    std::function<void(const SolveProgress&)> progress{};
};

enum class SolveError : std::uint8_t { Cancelled, OutOfMemory, NodeLimit };

struct SolvedMove {
    int column = 0;
    int score = 0;
};

/// Exhaustive search on any board. Scores are for the side to move: 0 is a tie, and a win whose last move is made with
/// n discs on the board is (cells + 1 - n) / 2. The table is allocated at first need and kept between calls, so related
/// questions get cheaper. One call at a time.
class Solver {
public:
    explicit Solver(SolverOptions options = {});
    Solver(const Solver&) = delete;
    Solver(Solver&& other) noexcept;
    Solver& operator=(const Solver&) = delete;
    Solver& operator=(Solver&& other) noexcept;
    ~Solver();

    /// A finished game has the score it ended with.
    Result<int, SolveError> score(const Position& position, const SolveControl& control = {});

    /// Much cheaper than score() when the truth is far from `bound`.
    Result<bool, SolveError> scoresAtLeast(const Position& position, int bound, const SolveControl& control = {});

    /// The most central of the best moves (the left one of two). The game must not be over.
    Result<SolvedMove, SolveError> bestMove(const Position& position, const SolveControl& control = {});

    /// Positions searched since construction.
    [[nodiscard]] std::uint64_t nodes() const;

private:
    class Implementation;
    std::unique_ptr<Implementation> m_implementation;
};

} // namespace parlour::connect4
