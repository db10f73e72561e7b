#include "engine/connect4/exact/pages.h"

#include <windows.h>

namespace parlour::connect4::exact {

// Not large pages: Windows gives them only to accounts that may lock memory.
void* takePages(std::size_t bytes) {
    return VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void returnPages(void* start, std::size_t /*bytes*/) {
    VirtualFree(start, 0, MEM_RELEASE);
}

} // namespace parlour::connect4::exact
