#pragma once

#include "records/mlstone/record.h"

namespace parlour::mlstone {

/// The version of a file with a header. One without is still of kFormatVersion.
inline constexpr int kRecordVersion = 2;

/// game.sml with all that it takes to resume the game: legal Standard ML, in ASCII. The header and the side lines
/// are written once the game has an id.
QString writeGame(const Record& record);
/// game.sml without an opponent or a history.
QString writeDeal(const State& state);
/// A few characters that change when a deal is edited.
QString fingerprintOf(const State& state);

} // namespace parlour::mlstone
