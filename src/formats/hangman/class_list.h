#pragma once

#include <QStringList>

namespace parlour::hangman {

/// The pupils in a pasted class list: a name on each line, a line of names, or the rows of a register. Numbers,
/// addresses, headings and other columns are left out. The second of two with one name gets a number.
QStringList namesInClassList(const QString& text);

} // namespace parlour::hangman
