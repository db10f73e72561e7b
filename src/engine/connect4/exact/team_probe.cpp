#include "engine/connect4/exact/team_probe.h"

#include "engine/connect4/exact/cache.h"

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
        : m_position(position), m_bound(bound), m_context(std::move(context)) {
        m_context.busy = &m_busy;
    }

    ProbeResult lead(int helperCount) {
        std::vector<std::jthread> helpers;
        work(*m_context.cache, [&] {
            if (helperCount > 0 && m_polledNodes >= kNodesBeforeHelp) {
                startHelpers(helpers, std::exchange(helperCount, 0));
            }
            return m_context.shouldStop && m_context.shouldStop(m_polledNodes);
        });
        helpers.clear();
        return m_result;
    }

private:
    void startHelpers(std::vector<std::jthread>& helpers, int count) {
        try {
            for (int i = 0; i < count; ++i) {
                helpers.emplace_back([this] { help(); });
            }
        } catch (const std::system_error&) { // NOLINT(bugprone-empty-catch): fewer threads find the same answer
        }
    }

    void help() {
        if (const TableMemory cache(kCacheBytes); cache.data() != nullptr) {
            work(cache, [] { return false; });
        }
    }

    void work(const TableMemory& cache, const std::function<bool()>& shouldStop) {
        ProbeContext context = m_context;
        context.cache = &cache;
        std::uint64_t counted = 0;
        context.shouldStop = [&](std::uint64_t nodes) {
            m_polledNodes += nodes - std::exchange(counted, nodes);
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
    BusyNodes m_busy;
    std::atomic<bool> m_finished = false;
    std::atomic<std::uint64_t> m_polledNodes = 0;
    std::mutex m_mutex;
    ProbeResult m_result;
};

} // namespace

ProbeResult teamProbe(const Position& position, int bound, const ProbeContext& context, int threads) {
    return threads > 1 ? Team(position, bound, context).lead(threads - 1) : probe(position, bound, context);
}

} // namespace parlour::connect4::exact
