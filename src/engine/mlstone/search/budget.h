#pragma once

#include <cstdint>
#include <limits>
#include <stop_token>
#include <utility>

namespace parlour::mlstone {

/// Limits a search by the positions it visits, not by time, so that a seed repeats a game on any machine.
class Budget {
public:
    static constexpr std::int64_t kUnlimited = std::numeric_limits<std::int64_t>::max();

    explicit Budget(std::int64_t nodes = kUnlimited, std::stop_token stop = {})
        : m_limit(nodes), m_stop(std::move(stop)) {}

    void spend(std::int64_t nodes) { m_spent += nodes; }
    std::int64_t spent() const { return m_spent; }
    bool exhausted() const { return m_spent >= m_limit || m_stop.stop_requested(); }

private:
    std::int64_t m_limit;
    std::int64_t m_spent = 0;
    std::stop_token m_stop;
};

} // namespace parlour::mlstone
