#pragma once

#include "records/common/game_record.h"

namespace parlour {

/// Reads the file of a game of any kind; null if `text` is none of that kind.
std::unique_ptr<RecordBase> recordOf(const QString& game, const QString& text);

} // namespace parlour
