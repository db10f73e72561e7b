#include "engine/mlstone/opponent.h"

#include "engine/mlstone/classic.h"
#include "engine/mlstone/search/expert.h"

namespace parlour::mlstone {
namespace {

constexpr std::int64_t kNodesATurn = 60'000;

} // namespace

std::string_view levelName(Level level) {
    constexpr std::array<std::string_view, kLevels.size()> kNames{"classic", "greedy", "expert"};
    return kNames.at(static_cast<std::size_t>(level));
}

std::optional<Level> levelNamed(std::string_view name) {
    for (const Level level : kLevels) {
        if (levelName(level) == name) {
            return level;
        }
    }
    return std::nullopt;
}

Turn planTurn(const State& state, Level level, std::uint64_t seed, const std::stop_token& stop) {
    if (isOver(state)) {
        return {};
    }
    // Each turn has its own generator, so a saved game needs only the seed to go on as it would have.
    Random random(mixBits(seed) + (2 * static_cast<std::uint64_t>(state.turn)) + (state.toMove == Side::Ai ? 1 : 0));
    if (level == Level::Classic) {
        return classicTurn(state, random);
    }
    Budget budget(kNodesATurn, stop);
    return (level == Level::Greedy ? greedyTurn(state, random, budget) : expertTurn(state, random, budget)).turn;
}

} // namespace parlour::mlstone
