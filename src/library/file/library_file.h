#pragma once

#include "library/file/connection.h"

namespace parlour {

/// Makes a folder that only its owner can enter.
void makePrivateFolder(const QString& folder);

struct FileFault {
    Connection::Fault fault = Connection::Fault::Disk;
    QString cause = {};
    bool isNewer = false;

    static FileFault of(const Connection& connection) { return {connection.fault(), connection.cause()}; }
    bool isDamage() const { return fault == Connection::Fault::Damaged; }
};
using OpenedLibrary = Result<std::unique_ptr<Connection>, FileFault>;

/// The file at today's version, made if it is missing.
OpenedLibrary openLibraryFile(const QString& path, std::chrono::milliseconds patience);
/// The file as it is, without writing anything to any disk.
std::unique_ptr<Connection> lookAtLibraryFile(const QString& path);
/// All that the file holds, in memory and at today's version. A missing file holds nothing.
OpenedLibrary copyOfLibraryFile(const QString& path, std::chrono::milliseconds patience);
std::unique_ptr<Connection> emptyLibrary(int version);

} // namespace parlour
