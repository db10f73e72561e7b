#include "engine/connect4/exact/team_probe.h"

#include <memory>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace parlour::connect4::exact {
namespace {

/// Most probes end sooner than a thread would start.
constexpr std::uint64_t kNodesBeforeHelp = 2048;

class Team {
public:
    Team(const Position& position, int bound, ProbeContext context)
        : m_position(position), m_bound(bound), m_context(std::move(context)) {}

    ProbeResult lead(int threads, const std::function<bool(std::uint64_t)>& shouldStop) {
        std::vector<std::jthread> helpers;
        int wanted = threads - 1;
        work([&] {
            if (wanted > 0 && m_polledNodes >= kNodesBeforeHelp) {
                startHelpers(helpers, std::exchange(wanted, 0));
            }
            return shouldStop(m_polledNodes);
        });
        helpers.clear();
        return m_result;
    }

private:
    void startHelpers(std::vector<std::jthread>& helpers, int count) {
        try {
            for (int i = 0; i < count; ++i) {
                helpers.emplace_back([this] { work([] { return false; }); });
            }
        } catch (const std::system_error&) { // NOLINT(bugprone-empty-catch): fewer threads find the same answer
        }
    }

    void work(const std::function<bool()>& shouldStop) {
        ProbeContext context = m_context;
        context.shouldStop = [&] {
            m_polledNodes += context.pollInterval;
            return m_finished || shouldStop();
        };
        const ProbeResult result = probe(m_position, m_bound, context);
        m_finished = true;
        const std::scoped_lock lock(m_mutex);
        m_result.nodes += result.nodes;
        if (result.value) {
            m_result.value = result.value;
        }
    }

    Position m_position;
    int m_bound;
    ProbeContext m_context;
    std::atomic<bool> m_finished = false;
    std::atomic<std::uint64_t> m_polledNodes = 0;
    std::mutex m_mutex;
    ProbeResult m_result;
};

} // namespace

ProbeResult teamProbe(const Position& position, int bound, ProbeContext context, int threads,
                      const std::function<bool(std::uint64_t)>& shouldStop) {
    const auto busy = threads > 1 ? std::make_unique<BusyNodes>() : nullptr;
    context.busy = busy.get();
    return Team(position, bound, std::move(context)).lead(threads, shouldStop);
}

} // namespace parlour::connect4::exact
