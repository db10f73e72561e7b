#pragma once

#include "formats/hangman/list_file.h"

namespace parlour::hangman {

/// The resource paths of a built-in language's lists, one a category.
QStringList builtInListPaths(const QString& language);

/// All of a built-in language's categories as one list.
ListFile allBuiltInWords(const QString& language);

} // namespace parlour::hangman
