#include "engine/mlstone/search/lookahead.h"

#include "engine/mlstone/search/damage.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

constexpr std::int64_t kTurnsListed = 48;
constexpr std::size_t kTurnsFollowed = 5;
/// When every turn so far loses, a defence may be among those that look poor.
constexpr std::size_t kTurnsFollowedWhenLosing = 16;
constexpr std::uint64_t kNoise = 5;

/// A win that is a turn further off is worth a little less, and a loss hurts a little less.
Rating oneTurnEarlier(Rating rating) {
    if (!isDecided(rating)) {
        return rating;
    }
    return rating > 0 ? rating - 1 : rating + 1;
}

std::size_t turnsToFollow(int depth, Rating best, std::size_t favourite) {
    if (best < 0 && isDecided(best)) {
        return kTurnsFollowedWhenLosing;
    }
    return (depth == 1 ? 1 : kTurnsFollowed) + (favourite > 0 ? 1 : 0);
}

/// The best turn of the last, shallower search goes first; the others keep their order.
std::size_t nthToTry(std::size_t tried, std::size_t favourite) {
    if (tried == 0) {
        return favourite;
    }
    return tried <= favourite ? tried - 1 : tried;
}

} // namespace

std::optional<Rating> Lookahead::rateTurn(const Position& position, const TurnList& turns, const TurnOption& option,
                                          int depth, Rating floor) {
    const Rating rating = follow(position, turns, option, 0, depth, floor, kWon);
    return m_budget.exhausted() ? std::nullopt : std::optional(rating);
}

Rating Lookahead::follow(const Position& position, const TurnList& turns, const TurnOption& option, std::size_t ply,
                         int depth, Rating alpha, Rating beta) {
    if (option.rating == kWon) {
        return kWon;
    }
    if (m_frames.size() == ply) {
        m_frames.emplace_back();
    }
    Position& next = m_frames[ply].position;
    next = position;
    turns.play(option, next);
    m_budget.spend(std::int64_t{next.weight()} * next.weight());
    if (burst(next).damage >= next.enemy().health) {
        return oneTurnEarlier(-kWon);
    }
    if (depth == 0) {
        return option.rating + static_cast<Rating>(mixBits(option.tableKey ^ m_seed) % kNoise) - Rating{kNoise / 2};
    }
    // The window is wider by the step that oneTurnEarlier() may take.
    return oneTurnEarlier(-search(ply, depth, -beta - (isDecided(beta) ? 1 : 0), -alpha + (isDecided(alpha) ? 1 : 0)));
}

Rating Lookahead::search(std::size_t ply, int depth, Rating alpha, Rating beta) {
    auto& [position, turns] = m_frames[ply];
    const std::uint64_t key = position.fullKey(position.tableKey());
    const auto known = m_table.find(key);
    const Entry entry = known == m_table.end() ? Entry{} : known->second;
    if (entry.depth >= depth && (entry.lower >= beta || entry.lower == entry.upper)) {
        return entry.lower;
    }
    if (entry.depth >= depth && entry.upper <= alpha) {
        return entry.upper;
    }

    m_lister.list(position, kTurnsListed, turns);
    const std::size_t favourite = std::min(entry.bestOption, turns.options.size() - 1);
    Rating best = -kWon;
    std::size_t bestOption = 0;
    for (std::size_t tried = 0; tried < turns.options.size() && best < beta && !m_budget.exhausted(); ++tried) {
        if (tried >= turnsToFollow(depth, best, favourite)) {
            break;
        }
        const std::size_t index = nthToTry(tried, favourite);
        const Rating rating =
            follow(position, turns, turns.options[index], ply + 1, depth - 1, std::max(alpha, best), beta);
        if (rating > best) {
            best = rating;
            bestOption = index;
        }
    }
    if (!m_budget.exhausted()) {
        m_table[key] = {depth, best > alpha ? best : -kWon, best < beta ? best : kWon, bestOption};
    }
    return best;
}

} // namespace parlour::mlstone
