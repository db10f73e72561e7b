#pragma once

#include "library/library.h"

namespace parlour {

/// Has what earlier releases kept taken in before the library is next used, which may be never. Whoever owns a
/// library calls it. What there is to tell is among the database's notices.
void migrateOnOpening(Library& library);

/// Where a file that Parlour 1.1 knew by `storedPath` is today: its own files follow the data folder wherever that
/// has moved, and a person's own stay where they were.
QString pathToday(const Library& library, const QString& storedPath);

} // namespace parlour
