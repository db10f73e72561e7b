#include "models/connect4/searcher.h"

#include "formats/connect4/book_resource.h"
#include "models/common/preferences.h"

#include <condition_variable>
#include <mutex>

namespace parlour::connect4 {

void Workbench::waitBeforeReplying() const {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_until(lock, stop, earliestReply, [] { return false; });
}

void Searcher::start(const Task& task, const std::function<void(Workbench&)>& job) {
    if (m_task == task) {
        return;
    }
    m_task = task;
    const std::chrono::milliseconds pause(Preferences::get(settings::kAnimations) ? 500 : 0);
    m_thread.submit([this, job, seed = m_random.next(), megabytes = Preferences::get(settings::kSolverMegabytes),
                     earliestReply = std::chrono::steady_clock::now() + pause](const Worker::Request& request) {
        Workbench bench{solverWith(megabytes), Random(seed), request.stopToken(), request, earliestReply};
        job(bench);
    });
}

void Searcher::cancel() {
    m_task.reset();
    m_thread.cancel();
}

Solver& Searcher::solverWith(int megabytes) {
    if (std::exchange(m_megabytes, megabytes) != megabytes) {
        m_solver.emplace(SolverOptions{.memoryMegabytes = static_cast<std::size_t>(megabytes), .book = builtInBook()});
    }
    return *m_solver;
}

} // namespace parlour::connect4
