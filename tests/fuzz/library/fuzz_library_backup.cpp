#include "library/backup/backup_file.h"
#include "library/file/page_scan.h"

#include <cstdint>
#include <cstdlib>

using namespace parlour;

/// Any bytes can be scanned as a damaged library. As the rows of a backup they are refused, or else survive another.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    scanPages(QByteArray(4096, '\0') + '\x0D' + bytes);
    std::ignore = readBackup(bytes);
    if (const auto library = readBackup(sealedBackup("Parlour backup 2\n" + bytes + '\n'))) {
        const Stored<QByteArray> written = backupBytes(**library);
        if (!written || !readBackup(*written)) {
            std::abort();
        }
    }
    return 0;
}
