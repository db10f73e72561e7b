#pragma once

#include "models/common/worker.h"
#include "play/seat.h"

namespace parlour {

/// The computer in a window: it thinks on a thread of its own.
template <class Rules>
class ThinkingSeat : public Seat<Rules> {
public:
    /// Runs on that thread, so it may use only what it has copied.
    using Think = std::function<typename Seat<Rules>::Answer(const typename Rules::State&, const std::stop_token&)>;

    explicit ThinkingSeat(Think think) : m_think(std::move(think)) {}

    void ask(const typename Rules::State& view, typename Seat<Rules>::Reply reply) override {
        m_thread.submit([think = m_think, view](const std::stop_token& stop) { return think(view, stop); }, reply);
    }
    void cancel() override { m_thread.cancel(); }

private:
    Think m_think;
    Worker m_thread;
};

} // namespace parlour
