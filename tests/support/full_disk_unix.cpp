#include "support/full_disk.h"

#include <csignal>
#include <sys/resource.h>

namespace parlour::test {
namespace {

rlimit usualFileSize{};

} // namespace

FullDisk::FullDisk() {
    std::signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usualFileSize);
    const rlimit none{0, usualFileSize.rlim_max};
    setrlimit(RLIMIT_FSIZE, &none);
}

FullDisk::~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &usualFileSize);
}

} // namespace parlour::test
