#include "library/file/locking.h"

#include <QLockFile>

namespace parlour {

bool claim(QLockFile& lock, std::chrono::milliseconds patience) {
    const auto isRefused = [&lock](std::chrono::milliseconds time) {
        return !lock.tryLock(time) && lock.error() == QLockFile::LockFailedError;
    };
    const auto namesItsHolder = [&lock] { return lock.getLockInfo(nullptr, nullptr, nullptr); };
    // A power cut or a full disk can leave an empty lock behind. A live one is empty only for a moment.
    constexpr std::chrono::milliseconds kMoment{20};
    return !isRefused(patience) || (!namesItsHolder() && (!isRefused(kMoment) || !namesItsHolder()));
}

} // namespace parlour
