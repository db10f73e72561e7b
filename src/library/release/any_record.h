#pragma once

#include "records/common/game_record.h"

namespace parlour {

/// Reads the file of a game of this kind, or of any if `game` is empty; null if `text` is none.
std::unique_ptr<RecordBase> recordOf(const QString& game, const QString& text);

} // namespace parlour
