#pragma once

#include "formats/hangman/sheet.h"

namespace parlour::hangman {

bool looksLikeMarkdown(QStringView text, const QString& suffix);

/// The list items or a kind of table, whichever has more entries, with the headings above them as topics.
ReadResult<Sheet> readMarkdown(QStringView text, const Decoding& decoding, const Progress& progress);

} // namespace parlour::hangman
