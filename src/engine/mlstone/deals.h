#pragma once

#include "engine/mlstone/state.h"

#include <string_view>

namespace parlour::mlstone {

/// The deals of the classic game.
enum class Deal : std::uint8_t { Standard, Swapped, Harbour, Kitchen, Orchestra, Garden, Random };
inline constexpr std::array kDeals{Deal::Standard,  Deal::Swapped, Deal::Harbour, Deal::Kitchen,
                                   Deal::Orchestra, Deal::Garden,  Deal::Random};

/// The name in the settings and on the command line.
std::string_view dealName(Deal deal);
std::optional<Deal> dealNamed(std::string_view name);

/// Only the random deal depends on the seed.
State makeDeal(Deal deal, std::uint64_t seed = 0);

} // namespace parlour::mlstone
