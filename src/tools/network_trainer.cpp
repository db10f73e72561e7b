#include "tools/network_trainer.h"

#include "engine/connect4/exact/boards.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace parlour::connect4::tools {
namespace {

using namespace exact;
using Outcome = ProofSample::Outcome;

constexpr std::size_t kFirstHead = feature::kRows;
constexpr std::size_t kLayers = kFirstHead + feature::kHeads;
constexpr std::size_t kBatch = 1024;
/// Keeps the sum of a position's rows within 16 bits.
constexpr float kLargestWeight = 3.5F;
constexpr float kSharpness = 4;
constexpr float kEntropyWeight = 0.3F;
constexpr float kRegretWeight = 2;
constexpr float kDecay = 0.02F;
constexpr float kSizeExponent = 0.4F;
/// What a move that was given up on is taken to cost, and the most that any is, as multiples of the best move's cost.
constexpr float kGivenUpCost = 12;
constexpr float kHighestCost = 20;

float cheapestProof(const ProofSample& sample) {
    float best = std::numeric_limits<float>::max();
    for (std::size_t column = 0; column < sample.nodes.size(); ++column) {
        if (sample.outcomes[column] == Outcome::Reaches) {
            best = std::min(best, static_cast<float>(sample.nodes[column]));
        }
    }
    return best;
}

/// The logarithm of what trying this move first costs, relative to the best move.
float regretOf(const ProofSample& sample, std::size_t column) {
    const float best = cheapestProof(sample);
    auto cost = static_cast<float>(sample.nodes[column]);
    if (sample.outcomes[column] == Outcome::FallsShort) {
        cost += 1.5F * best;
    } else if (sample.outcomes[column] == Outcome::TooCostly) {
        cost = std::max(kGivenUpCost * best + 8, 2 * cost);
    }
    return std::log(std::min(cost + 1, kHighestCost * best + 9) / (best + 1));
}

template <typename Layer>
void addScaled(Layer& sum, const Layer& layer, float factor) {
    for (std::size_t i = 0; i < sum.size(); ++i) {
        sum[i] += factor * layer[i];
    }
}

} // namespace

/// One sample's way through the network.
struct NetworkTrainer::Pass {
    struct Move {
        std::vector<std::size_t> rows;
        std::size_t head = 0;
        Layer active{};
        float output = 0;
        float regret = 0;
    };

    Size size;
    Geometry<std::uint64_t> geometry = kStandardGeometry;
    feature::Frame frame = feature::frameOf(size);
    std::vector<std::size_t> sharedRows;
    float importance = 0; ///< Large proofs are rare among the samples, but every search has some.
    std::array<Move, Size::kMaxSide> storage;
    std::span<Move> moves;

    void useBoard(Size board) {
        if (board != size) {
            size = board;
            geometry = wordGeometry(board);
            frame = feature::frameOf(board);
        }
    }
};

NetworkTrainer::NetworkTrainer(std::uint64_t seed)
    : m_random(seed), m_weights(kLayers), m_gradient(kLayers), m_momentum(kLayers), m_variance(kLayers) {
    // Chance in the row that every position has is enough to tell the units apart. Anywhere else it would stay in the
    // rows of rare features, and mislead the search near its root.
    for (std::size_t unit = 0; unit < MoveNetwork::kWidth; ++unit) {
        for (const int side : {0, feature::kRowsPerSide}) {
            m_weights[side + feature::kBias][unit] = static_cast<float>(m_random.unit() - 0.3) * 0.4F;
        }
        for (std::size_t head = kFirstHead; head < kLayers; ++head) {
            m_weights[head][unit] = unit % 2 == 0 ? 0.15F : -0.15F;
        }
    }
}

void NetworkTrainer::train(std::span<const ProofSample> samples, float learningRate) {
    Pass pass;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        forward(m_random.below(2) == 0 ? samples[i] : samples[i].mirrored(), pass);
        backward(pass);
        if ((i + 1) % kBatch == 0) {
            step(learningRate);
        }
    }
}

double NetworkTrainer::regret(std::span<const ProofSample> samples) const {
    Pass pass;
    double sum = 0;
    for (const ProofSample& sample : samples) {
        forward(sample, pass);
        sum += std::ranges::max_element(pass.moves, {}, &Pass::Move::output)->regret;
    }
    return sum / static_cast<double>(samples.size());
}

std::unique_ptr<MoveNetwork> NetworkTrainer::rounded() const {
    auto network = std::make_unique<MoveNetwork>();
    for (std::size_t i = 0; i < kLayers; ++i) {
        MoveNetwork::Layer& layer = i < kFirstHead ? network->rows[i] : network->heads[i - kFirstHead];
        std::ranges::transform(m_weights[i], layer.begin(), [](float weight) {
            return static_cast<std::int16_t>(std::lround(weight * MoveNetwork::kUnit));
        });
    }
    return network;
}

void NetworkTrainer::forward(const ProofSample& sample, Pass& pass) const {
    pass.useBoard(sample.size);
    const Node<std::uint64_t> node = sample.node();
    const int bound = sample.bound; // NOLINT(bugprone-signed-char-misuse): a number, not a character
    pass.importance = std::pow(cheapestProof(sample) / 100, kSizeExponent);
    const feature::Reader features(pass.frame, pass.geometry, node);
    const auto addTo = [this](Layer& sum, std::vector<std::size_t>& rows) {
        rows.clear();
        return [this, &sum, &rows](std::size_t row) {
            addScaled(sum, m_weights[row], 1);
            rows.push_back(row);
        };
    };
    Layer shared{};
    features.ofTask(bound, addTo(shared, pass.sharedRows));
    SmallBoard::Children children(pass.geometry, node, safeMoves(pass.geometry, node));
    if (bound <= 0) {
        children.findGuards(pass.geometry, node, bound);
    }
    for (std::size_t child = 0; child < children.count; ++child) {
        Pass::Move& move = pass.storage[child];
        Layer hidden = shared;
        features.ofMove(bound, children, child, addTo(hidden, move.rows));
        move.head = kFirstHead + static_cast<std::size_t>(features.headOf(children.moves[child]));
        const Layer& head = m_weights[move.head];
        float output = 0;
        for (std::size_t i = 0; i < hidden.size(); ++i) {
            move.active[i] = std::max(hidden[i], 0.0F);
            output += move.active[i] * head[i];
        }
        move.output = output;
        move.regret =
            regretOf(sample, static_cast<std::size_t>(lowestIndex(children.moves[child]) / pass.geometry.stride));
    }
    pass.moves = std::span(pass.storage).first(children.count);
}

// The outputs are read as chances through a softmax. The loss is their cross-entropy against chances that fall with a
// move's regret, plus the regret to be expected from them.
void NetworkTrainer::backward(const Pass& pass) {
    const float top = std::ranges::max_element(pass.moves, {}, &Pass::Move::output)->output;
    float chanceSum = 0;
    float targetSum = 0;
    float regretSum = 0;
    for (const Pass::Move& move : pass.moves) {
        chanceSum += std::exp(move.output - top);
        targetSum += std::exp(-kSharpness * move.regret);
        regretSum += std::exp(move.output - top) * move.regret;
    }
    Layer sharedSlope{};
    for (const Pass::Move& move : pass.moves) {
        const float chance = std::exp(move.output - top) / chanceSum;
        const float slope =
            pass.importance * (kEntropyWeight * (chance - (std::exp(-kSharpness * move.regret) / targetSum)) +
                               (kRegretWeight * chance * (move.regret - (regretSum / chanceSum))));
        const Layer& head = m_weights[move.head];
        Layer hiddenSlope;
        for (std::size_t i = 0; i < hiddenSlope.size(); ++i) {
            hiddenSlope[i] = static_cast<float>(move.active[i] > 0) * slope * head[i];
        }
        addScaled(m_gradient[move.head], move.active, slope);
        addScaled(sharedSlope, hiddenSlope, 1);
        for (const std::size_t row : move.rows) {
            addScaled(m_gradient[row], hiddenSlope, 1);
        }
    }
    for (const std::size_t row : pass.sharedRows) {
        addScaled(m_gradient[row], sharedSlope, 1);
    }
}

// Adam, with weight decay.
void NetworkTrainer::step(float learningRate) {
    for (std::size_t layer = 0; layer < kLayers; ++layer) {
        for (std::size_t i = 0; i < MoveNetwork::kWidth; ++i) {
            const float gradient = m_gradient[layer][i];
            float& momentum = m_momentum[layer][i];
            float& variance = m_variance[layer][i];
            float& weight = m_weights[layer][i];
            momentum += 0.1F * (gradient - momentum);
            variance += 0.005F * ((gradient * gradient) - variance);
            weight -= learningRate * ((momentum / std::sqrt(variance + 1e-2F)) + (kDecay * weight));
            weight = std::min(std::max(weight, -kLargestWeight), kLargestWeight);
        }
        m_gradient[layer] = {};
    }
}

} // namespace parlour::connect4::tools
