#pragma once

#include <QStringView>

namespace parlour::hangman {

/// Whether the text is meant for Rules::read(), and is no word list.
bool looksLikeSavedGame(QStringView text);

} // namespace parlour::hangman
