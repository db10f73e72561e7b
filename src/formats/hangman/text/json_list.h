#pragma once

#include "formats/hangman/sheet.h"

namespace parlour::hangman {

bool looksLikeJson(QStringView text);

/// Arrays of words, rows or objects. The keys that lead to an array are its topic.
ReadResult<Sheet> readJson(const QString& text, const Progress& progress);

} // namespace parlour::hangman
