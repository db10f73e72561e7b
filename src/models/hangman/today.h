#pragma once

#include "models/common/practice_item.h"

namespace parlour {
class Profile;
}

namespace parlour::hangman {

/// One item for each list that a person is practising. It only reads, on any thread.
QList<PracticeItem> today(const Profile& profile);

} // namespace parlour::hangman
