#pragma once

#include "models/common/preferences.h"

#include <QStringList>

namespace parlour::hangman {

inline const Setting<QString> kPictureSetting{"hangman/picture", "balloons"}; // Or "gallows".
/// The paths of the user's word lists, newest first.
inline const Setting<QStringList> kListsSetting{"hangman/lists", {}};
/// The fingerprints of the riddles dealt so far, in hexadecimal.
inline const Setting<QString> kDealtSetting{"hangman/dealt", {}};

} // namespace parlour::hangman
