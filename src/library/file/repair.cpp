#include "library/file/repair.h"

#include "library/file/library_file.h"
#include "library/file/schema.h"

namespace parlour {

QString damageStamp(const QString& path) {
    return QFileInfo(path).lastModified().toString(Qt::ISODateWithMs);
}

std::optional<Rescue> rescueLibrary(const QString& /*path*/) {
    return Rescue{emptyLibrary(kLibraryVersion), {}, {}};
}

Result<QString, Problem> replaceLibrary(const QString& path, Connection& /*rescued*/) {
    QString aside;
    for (int number = 1; aside.isEmpty() || QFile::exists(aside); ++number) {
        aside = path + ".damaged-" + QString::number(number);
    }
    if (!QFile::rename(path, aside)) {
        return Problem{aside};
    }
    return aside;
}

bool isWhole(Connection& library) {
    return library.isSound();
}

bool hasVanished(const QString& /*path*/) {
    return false;
}

} // namespace parlour
