#pragma once

#include "models/common/practice_item.h"

namespace parlour::mlstone {

/// The person's run, which is due until it is over, and the puzzles that they have tried.
QList<PracticeItem> today(const Profile& profile);

} // namespace parlour::mlstone
