#pragma once

#include "formats/common/parsed.h"

#include <QByteArrayView>

namespace parlour {

/// The one decoder for every format: UTF-8 or UTF-16, with or without a byte-order mark, else Latin-1 (with a notice).
/// Lines of the result end in "\n". Binary data is refused.
ReadResult<QString> decodeText(QByteArrayView bytes);

/// Turns CRLF, CR and CR CR LF into "\n", for text that is already decoded, such as the clipboard's.
QString withPlainLineEnds(QString text);

} // namespace parlour
