#include "support/system.h"

#include <csignal>
#include <unistd.h>

namespace parlour::test {

void setSuspended(qint64 process, bool isSuspended) {
    kill(static_cast<pid_t>(process), isSuspended ? SIGSTOP : SIGCONT);
}

void actAsNobody(bool isNobody) {
    constexpr uid_t kNobody = 65534;
    std::ignore = seteuid(isNobody ? kNobody : getuid());
}

} // namespace parlour::test
