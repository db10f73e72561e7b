#pragma once

#include "library/library.h"

namespace parlour {

inline constexpr auto kBackupSuffix = "parlour";

/// What a backup holds. With nothing chosen, that is all that anyone has made.
struct BackupChoice {
    /// With the lists that they practise.
    std::optional<PersonId> person = {};
    /// By their ids. Nobody's name or practice goes with them.
    QStringList things = {};
    /// If the library cannot be read, what was made since is better than nothing.
    bool acceptsPart = false;
};

/// How much of a backup was new here.
struct Restored {
    int people = 0;
    int games = 0;
    int things = 0;
    int attempts = 0;
    /// Games and things that were changed on both sides and could not be joined, so that there are two now.
    int secondVersions = 0;
    bool isAnythingNew = false;
    /// Of those people who are no pupils.
    QStringList names = {};
    /// Of those things that are not deleted, by kind.
    QMap<QString, QStringList> thingNames = {};

    QString describe() const;
};

// These take seconds in a large library, so a window calls them on a worker.

/// Writes a file that holds no invitation, no solver's command and no link to a file.
[[nodiscard]] std::optional<Problem> exportBackup(Library& library, const QString& path,
                                                  const BackupChoice& choice = {});
/// Merges such a file. Nothing that is here is lost, and a file that is refused changes nothing.
Stored<Restored> importBackup(Library& library, const QString& path, const RecordReader& readRecord);
Stored<Restored> importBackupBytes(Library& library, QByteArrayView bytes, const RecordReader& readRecord);
/// Makes today's backup in the data folder, unless there is one or nothing has been made yet, and drops the oldest.
std::optional<Problem> backUpDaily(Library& library);

} // namespace parlour
