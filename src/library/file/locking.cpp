#include "library/file/locking.h"

#include <QLockFile>

namespace parlour {

bool claim(QLockFile& lock, std::chrono::milliseconds patience) {
    const auto isRefused = [&lock](std::chrono::milliseconds time) {
        return !lock.tryLock(time) && lock.error() == QLockFile::LockFailedError;
    };
    const auto namesItsHolder = [&lock] { return lock.getLockInfo(nullptr, nullptr, nullptr); };
    if (!isRefused({})) {
        return true;
    }
    // On a full disk, Qt for Windows leaves an empty lock behind and keeps it open. A live one is empty only a moment.
    constexpr std::chrono::milliseconds kMoment{20};
    if (!namesItsHolder() && (!isRefused(kMoment) || !namesItsHolder())) {
        return true;
    }
    return !isRefused(patience);
}

} // namespace parlour
