#include "engine/connect4/exact/move_network.h"

namespace parlour::connect4::exact {

constinit const MoveNetwork kMoveNetwork{
#include "engine/connect4/exact/move_network_weights.inc"
};

} // namespace parlour::connect4::exact
