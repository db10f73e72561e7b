#include "formats/common/text_decoder.h"
#include "records/connect4/record.h"

#include <cstdint>
#include <cstdlib>

using namespace parlour;
using namespace parlour::connect4;

/// Any bytes are refused, or give a game that survives being saved and loaded.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const ReadResult<QString> text = decodeText(QByteArrayView(data, static_cast<qsizetype>(size)));
    const ReadResult<Record> game = text ? Rules::read(text->value) : text.error();
    if (game) {
        const ReadResult<Record> again = Rules::read(game->value.text());
        if (!again || moveStringsOf(again->value) != moveStringsOf(game->value) ||
            again->value.state() != game->value.state()) {
            std::abort();
        }
    }
    return 0;
}
