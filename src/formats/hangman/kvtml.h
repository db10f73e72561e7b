#pragma once

#include "formats/hangman/list_file.h"

namespace parlour::hangman {

bool looksLikeXml(QStringView text);

/// KHangMan's and Parley's files, versions 1 and 2. The text is already decoded, so its declared encoding is ignored.
ReadResult<ListFile> parseKvtml(const QString& text);

} // namespace parlour::hangman
