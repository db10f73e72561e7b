#pragma once

#include "engine/connect4/exact/move_network.h"

namespace parlour::connect4::exact {

/// Ranks a node's moves with the move network.
template <typename Bits>
class Ordering {
public:
    Ordering(const BoardNetwork& network, const Geometry<Bits>& geometry, const Node<Bits>& node, int bound)
        : m_weights(*network.weights), m_features(network.frame, geometry, node), m_bound(bound) {
        m_features.ofTask(bound, [this](int row) { add(m_shared, row); });
    }

    template <typename Children>
    [[nodiscard]] int rank(const Children& children, std::size_t child) const {
        alignas(64) Layer hidden = m_shared;
        m_features.ofMove(m_bound, children, child, [&](int row) { add(hidden, row); });
        const Layer& head = m_weights.heads[static_cast<std::size_t>(m_features.headOf(children.moves[child]))];
        int sum = 0;
        for (std::size_t i = 0; i < hidden.size(); ++i) {
            const std::int16_t active = hidden[i] > 0 ? hidden[i] : std::int16_t{0};
            sum += active * head[i];
        }
        return sum >> 4;
    }

private:
    using Layer = MoveNetwork::Layer;

    void add(Layer& sum, int row) const {
        const Layer& weights = m_weights.rows[static_cast<std::size_t>(row)];
        for (std::size_t i = 0; i < sum.size(); ++i) {
            sum[i] = static_cast<std::int16_t>(sum[i] + weights[i]);
        }
    }

    alignas(64) Layer m_shared{};
    const MoveNetwork& m_weights;
    feature::Reader<Bits> m_features;
    int m_bound;
};

} // namespace parlour::connect4::exact
