#include "engine/connect4/exact/solver.h"

#include "engine/connect4/exact/growing_table.h"
#include "engine/connect4/exact/score_range.h"
#include "engine/connect4/exact/team_probe.h"

#include <algorithm>
#include <cassert>
#include <chrono>
#include <cstdlib>
#include <limits>
#include <thread>

namespace parlour::connect4 {
namespace {

using Clock = std::chrono::steady_clock;

constexpr auto kProgressInterval = std::chrono::milliseconds(200);
constexpr int kMostThreads = 256;

std::vector<int> movesFromCentre(const Position& position) {
    std::vector<int> columns = position.legalMoves();
    std::ranges::stable_sort(columns, {}, [&](int column) { return std::abs((2 * column) + 1 - position.width()); });
    return columns;
}

int threadCount(int wanted) {
    return std::clamp(wanted > 0 ? wanted : static_cast<int>(std::thread::hardware_concurrency()), 1, kMostThreads);
}

} // namespace

class Solver::Implementation {
public:
    explicit Implementation(SolverOptions options) : m_options(options), m_threads(threadCount(options.threads)) {}

    [[nodiscard]] std::uint64_t nodes() const { return m_nodes; }

    void beginCall(const Position& position, const SolveControl& control) {
        m_control = &control;
        if (m_table && m_table->board() != position.size()) {
            m_table.reset();
        } else if (m_table) {
            m_table->beginQuestion(m_nodes - m_nodesBeforeCall);
        }
        m_nodesBeforeCall = m_nodes;
        m_nextProgress = Clock::now() + kProgressInterval;
        m_range = exact::ScoreRange(position);
    }

    Result<int, SolveError> score(const Position& position) {
        while (!m_range.isExact()) {
            const auto value = probe(position, m_range.nextBound());
            if (!value.ok()) {
                return value;
            }
            m_range.narrow(value.value());
        }
        return m_range.lowest();
    }

    /// See ProbeResult::value.
    Result<int, SolveError> probe(const Position& position, int bound) {
        if (const auto reason = reasonToStop(0)) {
            return *reason;
        }
        if (position.isOver()) {
            return exact::finalScore(position);
        }
        if (const auto known = m_options.book != nullptr ? m_options.book->find(position) : std::nullopt) {
            return *known;
        }
        if (!m_table) {
            constexpr std::size_t kMostMegabytes = std::numeric_limits<std::size_t>::max() >> 20U;
            const std::size_t megabytes = std::clamp<std::size_t>(m_options.memoryMegabytes, 1, kMostMegabytes);
            exact::GrowingTable table(position.size(), megabytes << 20U);
            if (table.memory().data() == nullptr || table.cache().data() == nullptr) {
                return SolveError::OutOfMemory;
            }
            m_table = std::move(table);
        }
        return search(position, bound, *m_table);
    }

private:
    /// A probe that outgrows the table starts again in a larger one, where it finds all that it had finished.
    Result<int, SolveError> search(const Position& position, int bound, exact::GrowingTable& table) {
        std::optional<SolveError> reason;
        const auto shouldStop = [&](std::uint64_t nodes) {
            reportProgress(nodes);
            reason = reasonToStop(nodes);
            return reason || table.isOutgrownBy(m_nodes - m_nodesBeforeCall + nodes);
        };
        const BoardBook* book = m_options.book != nullptr ? m_options.book->of(position.size()) : nullptr;
        const exact::ProbeContext context{
            .table = &table.memory(), .cache = &table.cache(), .book = book, .shouldStop = shouldStop};
        for (;; table.grow()) {
            const auto result = exact::teamProbe(position, bound, context, m_threads);
            m_nodes += result.nodes;
            if (result.value) {
                return *result.value;
            }
            if (reason) {
                return *reason;
            }
        }
    }

    [[nodiscard]] std::optional<SolveError> reasonToStop(std::uint64_t probeNodes) const {
        if (m_control->stop.stop_requested()) {
            return SolveError::Cancelled;
        }
        if (m_control->nodeLimit != 0 && m_nodes - m_nodesBeforeCall + probeNodes >= m_control->nodeLimit) {
            return SolveError::NodeLimit;
        }
        return std::nullopt;
    }

    void reportProgress(std::uint64_t probeNodes) {
        if (m_control->progress && Clock::now() >= m_nextProgress) {
            m_nextProgress = Clock::now() + kProgressInterval;
            m_control->progress({m_nodes - m_nodesBeforeCall + probeNodes, m_range.lowest(), m_range.highest()});
        }
    }

    SolverOptions m_options;
    int m_threads;
    std::optional<exact::GrowingTable> m_table;
    std::uint64_t m_nodes = 0;

    // The call in progress.
    const SolveControl* m_control = nullptr;
    std::uint64_t m_nodesBeforeCall = 0;
    Clock::time_point m_nextProgress;
    exact::ScoreRange m_range;
};

Solver::Solver(SolverOptions options) : m_implementation(std::make_unique<Implementation>(options)) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

Result<int, SolveError> Solver::score(const Position& position, const SolveControl& control) {
    m_implementation->beginCall(position, control);
    return m_implementation->score(position);
}

Result<bool, SolveError> Solver::scoresAtLeast(const Position& position, int bound, const SolveControl& control) {
    m_implementation->beginCall(position, control);
    const int area = position.size().area();
    const auto value = m_implementation->probe(position, std::clamp(bound, -area, area));
    if (!value.ok()) {
        return value.error();
    }
    return value.value() >= bound;
}

Result<SolvedMove, SolveError> Solver::bestMove(const Position& position, const SolveControl& control) {
    assert(!position.isOver());
    const auto best = score(position, control);
    if (!best.ok()) {
        return best.error();
    }
    const std::vector<int> columns = movesFromCentre(position);
    // The last column needs no test: if no other reaches the score, it does.
    for (std::size_t i = 0; i + 1 < columns.size(); ++i) {
        const auto reply = m_implementation->probe(position.played(columns[i]), 1 - best.value());
        if (!reply.ok()) {
            return reply.error();
        }
        if (-reply.value() >= best.value()) {
            return SolvedMove{columns[i], best.value()};
        }
    }
    return SolvedMove{columns.empty() ? 0 : columns.back(), best.value()};
}

std::uint64_t Solver::nodes() const {
    return m_implementation->nodes();
}

} // namespace parlour::connect4
