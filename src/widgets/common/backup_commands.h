#pragma once

#include "library/backup/backup.h"

class QWidget;

namespace parlour {

/// Backing up and restoring from a window. The work is done on another thread, behind a small dialog.
class BackupCommands {
    Q_DECLARE_TR_FUNCTIONS(BackupCommands)

public:
    /// A sentence on what was done, which is empty if the person cancelled; or one on why it was not.
    using Outcome = Result<QString, Problem>;

    /// Asks for the file. `name` begins the one that is suggested.
    static Outcome backUp(QWidget& window, Library& library, const BackupChoice& choice, const QString& name);
    /// Asks for the file unless `path` is given.
    static Outcome restore(QWidget& window, Library& library, const RecordReader& readRecord, QString path = {});

    /// Whether `window` may close. The last one asks first if something that was made is not on disk.
    static bool confirmClosing(QWidget& window, Library& library);
};

} // namespace parlour
