#pragma once

#include "engine/connect4/exact/move_features.h"

// A small neural network that guesses which move has the cheapest proof. It only orders moves, so it can cost time but
// never change a score. Each feature of a position adds its row of weights to one hidden layer; a move's rank is the
// positive part of that layer, weighted by a head. All of it is integer arithmetic, so every processor searches the
// same nodes.
namespace parlour::connect4::exact {

struct alignas(64) MoveNetwork {
    static constexpr std::size_t kWidth = 32;
    /// The stored weight that stands for 1.
    static constexpr int kUnit = 128;
    using Layer = std::array<std::int16_t, kWidth>;

    std::array<Layer, feature::kRows> rows;
    std::array<Layer, feature::kHeads> heads;
};

/// The weights that serve a board, made by parlour-train-ordering, and how its cells map onto them.
struct BoardNetwork {
    explicit BoardNetwork(Size size);

    const MoveNetwork* weights;
    feature::Frame frame;
};

} // namespace parlour::connect4::exact
