#include "engine/connect4/exact/move_network.h"

namespace parlour::connect4::exact {

const MoveNetwork& trainedMoveNetwork() {
    static constexpr MoveNetwork kNetwork{
#include "engine/connect4/exact/move_network_weights.inc"
    };
    return kNetwork;
}

} // namespace parlour::connect4::exact
