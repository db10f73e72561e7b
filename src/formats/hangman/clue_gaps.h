#pragma once

#include <QString>

#include <optional>

namespace parlour::hangman {

/// The clue with "…" for its word and for plain forms of it, such as its plural; case and accents aside.
/// Nothing if the clue does not show the word, and empty if it says nothing else.
std::optional<QString> clueWithGaps(QStringView clue, QStringView word);

} // namespace parlour::hangman
