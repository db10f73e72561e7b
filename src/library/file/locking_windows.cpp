#include "library/file/locking.h"

#include <QDir>
#include <QTemporaryFile>

namespace parlour {

// On a full disk, Qt leaves the empty lock behind and keeps it open.
bool wouldLockStick(const QString& path) {
    QDir().mkpath(QFileInfo(path).path());
    QTemporaryFile trial(path);
    return !trial.open() || !trial.putChar('x') || !trial.flush();
}

} // namespace parlour
