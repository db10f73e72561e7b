#include "engine/mlstone/opponent.h"

#include "engine/mlstone/advice.h"
#include "engine/mlstone/classic.h"
#include "engine/mlstone/events.h"
#include "engine/mlstone/tactics/standstill.h"
#include "engine/mlstone/tactics/turn_choice.h"

namespace parlour::mlstone {
namespace {

/// Few turns come near it: those on a crowded table, and searches for a way out of a loss.
constexpr std::int64_t kNodesAPlan = 300'000;
constexpr std::int64_t kProofNodesATurn = 30'000;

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

Turn planUntilDraw(const State& state, Level level, std::uint64_t seed, const std::stop_token& stop) {
    if (isOver(state)) {
        return {};
    }
    // Each turn has its own generator, so a saved game needs only the seed to go on as it would have.
    Random random(mixBits(seed) + (2 * static_cast<std::uint64_t>(state.turn)) + (state.toMove == Side::Ai ? 1 : 0));
    if (level == Level::Classic) {
        return untilDraw(state, classicTurn(state, random));
    }
    Budget budget(kNodesAPlan, stop);
    if (level == Level::Greedy) {
        return planGreedily(state, budget);
    }
    Turn liked = planExpertly(state, random, budget).turn;
    if (!isClassic(state)) {
        return liked;
    }
    Budget proofBudget(kProofNodesATurn, stop);
    const Turn turn = prove(state, proofBudget, liked).turn;
    return turn == Turn{Action::end()} && isStandstill(state) ? breakStandstill(state, stop) : turn;
}

Turn planTurn(const State& state, Level level, std::uint64_t seed, const std::stop_token& stop) {
    Turn turn;
    for (State now = state; now.toMove == state.toMove && !isOver(now);) {
        const Turn part = count(turn) < kLongestTurn ? planUntilDraw(now, level, seed, stop) : Turn{Action::end()};
        assert(!part.empty());
        turn.insert(turn.end(), part.begin(), part.end());
        now = after(std::move(now), part);
    }
    return turn;
}

} // namespace parlour::mlstone
