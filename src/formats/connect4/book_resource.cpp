#include "formats/connect4/book_resource.h"

namespace parlour::connect4 {

const OpeningBook* builtInBook() {
    return nullptr;
}

} // namespace parlour::connect4
