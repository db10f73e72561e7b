#pragma once

#include <cstddef>

namespace parlour::connect4::exact {

/// Zeroed memory straight from the system, which costs nothing until it is touched. Null if the system refuses.
void* takePages(std::size_t bytes);
void returnPages(void* start, std::size_t bytes);

} // namespace parlour::connect4::exact
