#pragma once

#include "formats/hangman/sheet.h"

namespace parlour::hangman {

bool looksLikeXml(QStringView text);
/// The encoding that an XML declaration names; empty if there is none.
QString declaredEncoding(const QByteArray& bytes);

/// The files of KHangMan and Parley, versions 1 and 2.
ReadResult<Sheet> readKvtml(const QString& text, const Progress& progress);

} // namespace parlour::hangman
