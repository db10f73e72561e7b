#include "library/file/locking.h"

namespace parlour {

bool wouldLockStick(const QString& /*path*/) {
    return false;
}

} // namespace parlour
