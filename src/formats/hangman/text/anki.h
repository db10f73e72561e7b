#pragma once

#include "formats/hangman/sheet.h"

namespace parlour::hangman {

bool looksLikeAnki(QStringView text);

/// Notes exported from Anki as plain text. A cloze becomes its hidden word, and the sentence with a gap.
/// Notes that are only pictures are left out.
ReadResult<Sheet> readAnki(QStringView text, const std::optional<QString>& separator, const Progress& progress);

} // namespace parlour::hangman
