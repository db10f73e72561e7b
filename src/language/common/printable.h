#pragma once

#include <QString>

namespace parlour {

/// One line of users' text, safe to show: control characters, tabs and line ends too, become escapes such as `\027`.
QString printable(const QString& text);

/// The same for whole output, in which tabs and line ends stay.
QString printableLines(const QString& text);

/// One printable line for a voice, which pauses only at a full stop.
QString asSentence(const QString& line);

} // namespace parlour
