#include "app/stop_requests.h"

#include <QSocketNotifier>

#include <array>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace parlour {
namespace {

std::array<int, 2> stopPipe{};

/// A handler may do little more than write.
void passOn(int /*signal*/) {
    const int cause = errno;
    [[maybe_unused]] const auto written = write(stopPipe[1], "x", 1);
    errno = cause;
}

} // namespace

void onStopRequest(QObject& owner, const std::function<void()>& stop) {
    if (pipe(stopPipe.data()) != 0) {
        return;
    }
    for (const int end : stopPipe) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    auto* notifier = new QSocketNotifier(stopPipe[0], QSocketNotifier::Read, &owner);
    QObject::connect(notifier, &QSocketNotifier::activated, &owner, [notifier, stop] {
        notifier->setEnabled(false);
        stop();
    });
    struct sigaction action = {};
    action.sa_handler = passOn;
    // The same signal a second time ends a program that hangs.
    action.sa_flags = static_cast<int>(SA_RESTART | SA_RESETHAND);
    sigaction(SIGTERM, &action, nullptr);
    sigaction(SIGINT, &action, nullptr);
    // nohup has its way.
    if (struct sigaction before = {}; sigaction(SIGHUP, nullptr, &before) == 0 && before.sa_handler != SIG_IGN) {
        sigaction(SIGHUP, &action, nullptr);
    }
}

} // namespace parlour
