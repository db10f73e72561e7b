#include "engine/connect4/exact/move_network.h"

namespace parlour::connect4::exact {
namespace {

constexpr MoveNetwork kStandardNetwork{
#include "engine/connect4/exact/weights/standard.inc"
};

constexpr MoveNetwork kWidestNetwork{
#include "engine/connect4/exact/weights/widest.inc"
};

constexpr MoveNetwork kOddNetwork{
#include "engine/connect4/exact/weights/odd.inc"
};

constexpr MoveNetwork kEvenNetwork{
#include "engine/connect4/exact/weights/even.inc"
};

const MoveNetwork& networkFor(Size size) {
    if (size == Size{}) {
        return kStandardNetwork;
    }
    if (size.width == Size::kMaxSide) {
        return kWidestNetwork;
    }
    return size.width % 2 != 0 ? kOddNetwork : kEvenNetwork;
}

} // namespace

BoardNetwork::BoardNetwork(Size size) : weights(&networkFor(size)), frame(feature::frameOf(size)) {}

} // namespace parlour::connect4::exact
