#pragma once

#include "models/common/practice_item.h"

namespace parlour::connect4 {

/// The person's mistakes, the puzzle of the day, and the course and the lessons once they are begun.
QList<PracticeItem> today(const Profile& profile);

} // namespace parlour::connect4
