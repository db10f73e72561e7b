#pragma once

#include "engine/mlstone/state.h"

#include <QString>

namespace parlour::mlstone {

/// Who looks at the table, and who sits at it. The default is the Player against the computer.
struct Viewpoint {
    Side near = Side::Player;    ///< sits at the bottom, and sees its own hand
    PerSide<QString> names = {}; ///< a seat without one is "Player" or "Computer"
    PerSide<bool> isComputer{false, true};
    bool saysYou = true; ///< not when two people share the screen, or nobody here plays

    Side far() const { return other(near); }
    /// The seat whose colour a side is shown in: one's own is always the first's, but two people keep theirs.
    Side colourOf(Side side) const { return saysYou && near == Side::Ai ? other(side) : side; }
    bool isYou(Side side) const { return saysYou && side == near; }
    bool hides(const State& state, Side side) const { return side != near && state.hasDecks(); }

    bool operator==(const Viewpoint&) const = default;
};

} // namespace parlour::mlstone
