#pragma once

#include "library/file/connection.h"

namespace parlour {

/// The scope of memos whose keys are games that have a text but need their row in the list made again.
inline constexpr auto kUnlistedGames = "local/unlisted";

struct Rescue {
    std::unique_ptr<Connection> library; ///< In memory.
    QString report;                      ///< What came from a backup and what is missing, as sentences.
    QString stamp;                       ///< Of the file that it was made from.
};

/// Every readable row of a damaged or missing library, and the rest from its last backup. Changes no file.
/// Nothing if the library is sound.
Stored<std::optional<Rescue>> rescueLibrary(const QString& path);
/// Puts a rescued library in the damaged one's place, unless that has changed since. Gives the name under which the
/// damaged one is kept, which is empty if there was none.
Result<QString, Problem> replaceLibrary(const QString& path, const Rescue& rescue);
/// Changes when the file does.
QString damageStamp(const QString& path);
/// Whether the file is gone or empty although it has backups.
bool hasVanished(const QString& path);

} // namespace parlour
