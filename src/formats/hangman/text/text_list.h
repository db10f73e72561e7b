#pragma once

#include "formats/hangman/sheet.h"

namespace parlour::hangman {

constexpr int kListVersion = 1;

bool looksLikeOwnList(QStringView text);

/// The line by which delimited text names the topic of those below.
QString topicLine(QStringView topic);

/// Lines of text, cut at `separator` or else at the one that they seem to use.
ReadResult<Sheet> readDelimited(QStringView text, const std::optional<QString>& separator, const Progress& progress);

} // namespace parlour::hangman
