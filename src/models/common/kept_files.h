#pragma once

#include "engine/common/result.h"
#include "formats/common/problem.h"

namespace parlour {

/// Keeps a person's work that has no file yet under the data folder, and returns its path. Nothing is written over:
/// `name`, such as "lists/week.txt", gets a number if it is taken by another text.
Result<QString, Problem> keepInDataFolder(const QString& name, const QString& text);
bool isInDataFolder(const QString& path);

} // namespace parlour
