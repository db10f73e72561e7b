#pragma once

#include "engine/common/random.h"
#include "engine/connect4/exact/move_network.h"
#include "tools/proof_samples.h"

#include <memory>
#include <span>
#include <vector>

namespace parlour::connect4::tools {

/// Fits the move network, in floating point, to prefer the moves with the cheapest proofs.
class NetworkTrainer {
public:
    explicit NetworkTrainer(std::uint64_t seed);

    /// One pass over the samples in the order given, each mirrored or not at random.
    void train(std::span<const ProofSample> samples, float learningRate);
    /// The mean logarithm of how many times dearer the network's first choice is than the best.
    [[nodiscard]] double regret(std::span<const ProofSample> samples) const;
    [[nodiscard]] std::unique_ptr<exact::MoveNetwork> rounded() const;

private:
    using Layer = std::array<float, exact::MoveNetwork::kWidth>;
    /// The feature rows, then the heads.
    using Weights = std::vector<Layer>;
    struct Pass;

    void forward(const ProofSample& sample, Pass& pass) const;
    void backward(const Pass& pass);
    void step(float learningRate);

    Random m_random;
    Weights m_weights;
    Weights m_gradient;
    Weights m_momentum;
    Weights m_variance;
};

} // namespace parlour::connect4::tools
