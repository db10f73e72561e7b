#include "library/file/library_file.h"

#include "library/file/schema.h"

#include <QDir>

namespace parlour {
namespace {

/// Parlour 1.1 kept a write-ahead log. Only for a file that this process has no lock on: closing it would drop that.
bool wantsLog(const QString& path) {
    constexpr int kJournalByte = 18;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.read(kJournalByte + 1).mid(kJournalByte) == "\2";
}

/// Whether the log that a killed 1.1 left behind belongs to another file than the one that was put back beside it.
/// SQLite would lay it over that all the same.
bool hasStrayLog(const QString& path) {
    if (!QFile::exists(path + "-wal") || QFileInfo(path).size() == 0) {
        return false;
    }
    if (!wantsLog(path)) {
        return true;
    }
    const std::unique_ptr<Connection> together = lookAtLibraryFile(path);
    return !together->isSound() && together->fault() == Connection::Fault::Damaged &&
           Connection(path, "immutable=1&mode=ro").isSound();
}

std::optional<FileFault> faultOfVersion(Connection& connection) {
    const std::optional<int> version = connection.version();
    if (!version) {
        return FileFault::of(connection);
    }
    if (*version < 0) {
        return FileFault{Connection::Fault::Damaged};
    }
    return *version > kLibraryVersion ? std::optional(FileFault{.isNewer = true}) : std::nullopt;
}

} // namespace

void makePrivateFolder(const QString& folder) {
    QDir().mkpath(folder);
    const QFile::Permissions owners = QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner;
    QFile::setPermissions(folder, QFile::permissions(folder) & owners);
}

OpenedLibrary openLibraryFile(const QString& path, std::chrono::milliseconds patience) {
    makePrivateFolder(QFileInfo(path).path());
    if (const QString log = path + "-wal"; hasStrayLog(path)) {
        QFile::remove(log + ".stray");
        QFile::rename(log, log + ".stray");
        QFile::remove(path + "-shm");
    }
    auto file = std::make_unique<Connection>(path, "mode=rwc");
    file->setPatience(patience);
    if (const auto fault = faultOfVersion(*file)) {
        return *fault;
    }
    // With a rollback journal the file alone is the library, and can be read on a full, read-only or network disk.
    if (!file->run({"PRAGMA journal_mode = DELETE"}) || !upgradeSchema(*file)) {
        return FileFault::of(*file);
    }
    return file;
}

std::unique_ptr<Connection> lookAtLibraryFile(const QString& path) {
    if (QFileInfo(path + "-wal").size() > 0) {
        return std::make_unique<Connection>(path, QFile::exists(path + "-shm") ? "mode=ro&readonly_shm=1" : "mode=ro");
    }
    // Without locks it only asks for the header, which says whether SQLite would want to make a log even to read.
    auto unlocked = std::make_unique<Connection>(path, "immutable=1&mode=ro");
    return unlocked->version() == 1 ? std::move(unlocked) : std::make_unique<Connection>(path, "mode=ro");
}

OpenedLibrary copyOfLibraryFile(const QString& path, std::chrono::milliseconds patience) {
    auto copy = std::make_unique<Connection>();
    const QFileInfo folder(QFileInfo(path).path());
    if (QFileInfo::exists(path) || (folder.isDir() && !folder.isReadable())) {
        const std::unique_ptr<Connection> file = lookAtLibraryFile(path);
        file->setPatience(patience);
        if (const auto fault = faultOfVersion(*file)) {
            return *fault;
        }
        if (!copy->copyFrom(*file)) {
            return FileFault::of(*copy);
        }
    }
    if (!upgradeSchema(*copy)) {
        return FileFault::of(*copy);
    }
    return copy;
}

std::unique_ptr<Connection> emptyLibrary(int version) {
    auto library = std::make_unique<Connection>();
    upgradeSchema(*library, version);
    return library;
}

} // namespace parlour
