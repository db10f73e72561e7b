#pragma once

#include <cstdint>

namespace parlour::mlstone {

using Rating = std::int64_t;
/// The rating of a won game; far above anything that cards can add up to.
inline constexpr Rating kWon = Rating{1} << 54U;

} // namespace parlour::mlstone
