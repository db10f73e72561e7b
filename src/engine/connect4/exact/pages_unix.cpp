#include "engine/connect4/exact/pages.h"

#include <sys/mman.h>

namespace parlour::connect4::exact {

void* takePages(std::size_t bytes) {
    void* start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) {
        return nullptr;
    }
#ifdef MADV_HUGEPAGE
    madvise(start, bytes, MADV_HUGEPAGE);
#endif
    return start;
}

void returnPages(void* start, std::size_t bytes) {
    munmap(start, bytes);
}

} // namespace parlour::connect4::exact
