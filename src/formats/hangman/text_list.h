#pragma once

#include "formats/hangman/list_file.h"

namespace parlour::hangman {

constexpr int kListVersion = 1;

/// One entry a line, with an optional clue after the file's separator.
ReadResult<ListFile> parseTextList(QStringView text);

} // namespace parlour::hangman
