#pragma once

#include "engine/common/random.h"
#include "engine/connect4/exact/solver.h"
#include "models/common/worker.h"

#include <chrono>
#include <optional>

namespace parlour::connect4 {

/// Names a piece of work, so that asking for it again does not start it again.
struct Task {
    enum class Kind { ComputerMove, Analysis, Explanation, Glance, Review, Plan, Activity };

    Kind kind;
    Position position{};
    int detail = 0;

    bool operator==(const Task&) const = default;
};

/// What a job may use on the search thread.
struct Workbench {
    Solver& solver;
    Random random;
    std::stop_token stop;
    const Worker::Request& request;
    std::chrono::steady_clock::time_point earliestReply;

    /// Holds back a quick reply until the disc before it has landed.
    void waitBeforeReplying() const;
};

/// The one search thread, and the one solver whose table all the searches share.
class Searcher : public QObject {
    Q_OBJECT

public:
    explicit Searcher(quint64 seed) : m_random(seed) {}

    /// Calls `work(workbench)` on the thread and then `done(result)` here, in place of any other task.
    template <class Work, class Done>
    void run(const Task& task, const Work& work, const Done& done) {
        start(task, [this, work, done](Workbench& bench) {
            bench.request.post([this, done, result = work(bench)] {
                m_task.reset();
                done(result);
            });
        });
    }

    /// For a job that posts its own reports.
    void start(const Task& task, const std::function<void(Workbench&)>& job);
    void cancel();
    bool isBusy() const { return m_task.has_value(); }

signals:
    /// Emitted by whoever gets that answer from the solver.
    void outOfMemory();

private:
    Solver& solverWith(int megabytes);

    Random m_random;
    std::optional<Task> m_task;

    // Used on the search thread only.
    std::optional<Solver> m_solver;
    int m_megabytes = 0;

    Worker m_thread;
};

} // namespace parlour::connect4
