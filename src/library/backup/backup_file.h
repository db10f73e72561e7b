#pragma once

#include "formats/common/text_file.h"
#include "library/file/connection.h"

#include <QDate>

namespace parlour {

inline constexpr qint64 kLargestBackup = 1024 * kMebibyte;
/// An SQL condition for the memos that never leave this computer and never come from another: invitations, solvers'
/// commands, and what only makes sense here.
inline constexpr auto kIsLocalMemo =
    "(scope GLOB 'local/*' OR scope GLOB 'meetings/*' OR scope IN ('connect4/programs', 'layout', 'taken in'))";

/// All rows of a library, as a backup file holds them.
Stored<QByteArray> backupBytes(Connection& library);
/// `lines` with the last line of a backup, which vouches for them.
QByteArray sealedBackup(QByteArray lines);
/// A backup as a library in memory at today's version, once all of it has been checked.
Stored<std::unique_ptr<Connection>> readBackup(QByteArrayView bytes);
Stored<std::unique_ptr<Connection>> readBackupFile(const QString& path);

struct DailyBackup {
    int number = 0; ///< Gives their order, which a wrong clock would upset.
    QDate day = {};
    QString path = {};
};

/// Those of a data folder, the last made first.
QList<DailyBackup> dailyBackups(const QString& folder);
QString dailyBackupPath(const QString& folder, int number, QDate day);

} // namespace parlour
