#include "cli/common/standard_streams.h"

#include <QFile>
#include <QSocketNotifier>

#include <unistd.h>

namespace parlour {
namespace {

std::unique_ptr<QIODevice> openDescriptor(int descriptor, QIODevice::OpenMode mode) {
    auto file = std::make_unique<QFile>();
    std::ignore = file->open(descriptor, mode | QIODevice::Unbuffered);
    return file;
}

} // namespace

StandardStreams openStandardStreams() {
    return {openDescriptor(STDIN_FILENO, QIODevice::ReadOnly), openDescriptor(STDOUT_FILENO, QIODevice::WriteOnly),
            openDescriptor(STDERR_FILENO, QIODevice::WriteOnly), isatty(STDERR_FILENO) != 0};
}

std::unique_ptr<QObject> watchInput(QIODevice& input, const std::function<void()>& ready) {
    const auto* file = qobject_cast<QFileDevice*>(&input);
    if (file == nullptr) {
        return nullptr;
    }
    auto notifier = std::make_unique<QSocketNotifier>(file->handle(), QSocketNotifier::Read);
    QObject::connect(notifier.get(), &QSocketNotifier::activated, notifier.get(), ready);
    return notifier;
}

} // namespace parlour
