#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

namespace parlour {

/// Wilson's 95% interval around the share of the points that at least one game gave. It stays honest after a few games
/// that all went one way. Ties, as half a point, only make it a little too wide.
inline std::pair<double, double> wilsonInterval(double share, int games) {
    constexpr double kZ = 1.96;
    const double weight = kZ * kZ / games;
    const double centre = (share + (weight / 2)) / (1 + weight);
    const double reach = kZ * std::sqrt(((share * (1 - share)) + (weight / 4)) / games) / (1 + weight);
    return {std::max(centre - reach, 0.0), std::min(centre + reach, 1.0)};
}

} // namespace parlour
