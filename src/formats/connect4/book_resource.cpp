#include "formats/connect4/book_resource.h"

#include "engine/connect4/exact/opening_book.h"

#include <QResource>

namespace parlour::connect4 {

const OpeningBook* builtInBook() {
    static const QResource resource(QStringLiteral(":/connect4/opening.book"));
    static const auto book = OpeningBook::open({resource.data(), static_cast<std::size_t>(resource.size())});
    return book.ok() ? &book.value() : nullptr;
}

} // namespace parlour::connect4
