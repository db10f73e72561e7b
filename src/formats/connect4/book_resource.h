#pragma once

namespace parlour::connect4 {

class OpeningBook;

/// The 7x6 opening book that ships inside the program, or null if it is unusable. It is read in place: the first call
/// costs nothing, and any thread may use it.
[[nodiscard]] const OpeningBook* builtInBook();

} // namespace parlour::connect4
