#include "engine/common/random.h"

namespace parlour {

int Random::below(int bound) {
    // The remainder's bias is under 2^-32, far below anything that a game can show.
    return static_cast<int>(next() % static_cast<std::uint64_t>(bound));
}

double Random::unit() {
    return static_cast<double>(next() >> 11) * 0x1p-53;
}

} // namespace parlour
