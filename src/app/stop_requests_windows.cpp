#include "app/stop_requests.h"

#include <csignal>

namespace parlour {
namespace {

std::function<void()> requestStop;

} // namespace

void onStopRequest(QObject& owner, const std::function<void()>& stop) {
    // Windows runs the handler on a thread of its own, where it may post an event, and then restores the default.
    requestStop = [&owner, stop] { QMetaObject::invokeMethod(&owner, stop, Qt::QueuedConnection); };
    std::signal(SIGINT, [](int) { requestStop(); });
    QObject::connect(&owner, &QObject::destroyed, [] { std::signal(SIGINT, SIG_DFL); });
}

} // namespace parlour
