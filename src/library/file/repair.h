#pragma once

#include "library/file/connection.h"

namespace parlour {

struct Rescue {
    std::unique_ptr<Connection> library; ///< In memory.
    QString report;                      ///< What came from a backup and what is missing, as sentences.
    QString stamp;                       ///< Of the file that it was made from.
};

/// Every readable row of a damaged or missing library, and the rest from its last backup. Changes no file.
/// Nothing if the library is sound.
std::optional<Rescue> rescueLibrary(const QString& path);
/// Puts a rescued library in the damaged one's place, and gives the name under which that is kept.
Result<QString, Problem> replaceLibrary(const QString& path, Connection& rescued);
/// Checks every page, index and text.
bool isWhole(Connection& library);
/// Changes when the file does.
QString damageStamp(const QString& path);
/// Whether the file is gone or empty although it has backups.
bool hasVanished(const QString& path);

} // namespace parlour
