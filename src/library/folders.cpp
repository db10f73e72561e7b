#include "library/folders.h"

#include <QDir>
#include <QStandardPaths>

namespace parlour {
namespace {

QString homeFolder(const char* variable, QStandardPaths::StandardLocation usual) {
    const QString chosen = qEnvironmentVariable(variable);
    return QDir::isAbsolutePath(chosen) ? QDir::fromNativeSeparators(chosen) : QStandardPaths::writableLocation(usual);
}

QString dataHome() {
    return homeFolder("XDG_DATA_HOME", QStandardPaths::GenericDataLocation);
}

} // namespace

QString dataFolder() {
    return dataHome() + "/parlour";
}

QString preferencesFile() {
    return homeFolder("XDG_CONFIG_HOME", QStandardPaths::GenericConfigLocation) + "/parlour/parlour.ini";
}

QStringList findSharedData(const QString& name) {
    QStringList folders = qEnvironmentVariable("XDG_DATA_DIRS").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    if (folders.isEmpty()) {
        folders = QStandardPaths::standardLocations(QStandardPaths::GenericDataLocation).mid(1);
    }
    QStringList found;
    for (const QString& folder : QStringList{dataHome()} + folders) {
        if (const QString path = QDir::cleanPath(folder + u'/' + name);
            QDir::isAbsolutePath(path) && QFileInfo::exists(path) && !found.contains(path)) {
            found << path;
        }
    }
    return found;
}

} // namespace parlour
