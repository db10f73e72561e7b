#pragma once

#include "engine/connect4/exact/move_network.h"

#include <cstdlib>

// The two ways of ranking moves. Each node makes its ordering from its parent's, which lets one carry work downwards.
namespace parlour::connect4::exact {

/// For any board: threats that can be used, then the centre.
class ThreatOrdering {
public:
    /// For a move that is known to come within one of the bound.
    static constexpr int kNearMissBonus = 50;

    ThreatOrdering() = default;

    template <typename Bits>
    ThreatOrdering(const ThreatOrdering& /*parent*/, const Node<Bits>& /*node*/) {}

    template <typename Bits, typename Children, typename Moves>
    void rank(const Geometry<Bits>& geometry, const Node<Bits>& node, int bound, const Children& children,
              Moves& moves) const {
        const Bits myRows = ((geometry.cells - node.discs) & 1) != 0 ? geometry.upperCells : ~geometry.upperCells;
        for (std::size_t i = 0; i < children.count; ++i) {
            const Bits landing = geometry.landingCells(node.occupied() | children.moves[i]);
            const Bits threats = children.threats[i] & ~(node.theirThreats << 1);
            const int offCentre =
                std::abs((2 * (lowestIndex(children.moves[i]) / geometry.stride)) + 1 - geometry.width);
            const int leaks = std::min(countBits(children.followUpLeaks[i]), kMostLeaks) +
                              (bound <= 0 ? countBits(children.guardLeaks[i]) : 0);
            moves.raise(i, (kForcing * countBits(threats & landing)) +
                               (kImminent * countBits(threats & (landing << 1))) + (kThreat * countBits(threats)) +
                               (kOnMyRow * countBits(threats & myRows)) - (kLeak * leaks) - offCentre);
        }
    }

private:
    static constexpr int kForcing = 60;
    static constexpr int kImminent = 24;
    static constexpr int kThreat = 16;
    static constexpr int kOnMyRow = 10;
    static constexpr int kLeak = 2;
    static constexpr int kMostLeaks = 10;
};

/// For the standard board: the move network, with the sum of the discs' rows kept from node to node.
class NetworkOrdering {
public:
    static constexpr int kNearMissBonus = 2000;

    NetworkOrdering() = default;

    NetworkOrdering(const NetworkOrdering& parent, const StandardNode& node)
        : m_discSum(parent.m_discSum), m_summed(node.occupied()) {
        feature::ofDiscs(node, parent.m_summed, [&](int row) { add(m_discSum, row); });
    }

    void rank(const Geometry<std::uint64_t>& /*geometry*/, const StandardNode& node, int bound,
              const StandardChildren& children, MoveList<8>& moves) const {
        alignas(64) Layer shared = m_discSum;
        feature::ofTask(node, bound, [&](int row) { add(shared, row); });
        for (std::size_t i = 0; i < children.count; ++i) {
            alignas(64) Layer hidden = shared;
            feature::ofMove(node, bound, children, i, [&](int row) { add(hidden, row); });
            const Layer& head = kMoveNetwork.heads[static_cast<std::size_t>(feature::headOf(node, children.moves[i]))];
            moves.raise(i, output(hidden, head) / 16);
        }
    }

private:
    using Layer = MoveNetwork::Layer;

    static void add(Layer& sum, int row) {
        const Layer& weights = kMoveNetwork.rows[static_cast<std::size_t>(row)];
        for (std::size_t i = 0; i < sum.size(); ++i) {
            sum[i] = static_cast<std::int16_t>(sum[i] + weights[i]);
        }
    }

    static int output(const Layer& hidden, const Layer& head) {
        int sum = 0;
        for (std::size_t i = 0; i < hidden.size(); ++i) {
            const std::int16_t active = hidden[i] > 0 ? hidden[i] : std::int16_t{0};
            sum += active * head[i];
        }
        return sum;
    }

    alignas(64) Layer m_discSum{};
    std::uint64_t m_summed = 0;
};

} // namespace parlour::connect4::exact
