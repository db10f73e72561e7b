#include "formats/common/text_decoder.h"
#include "formats/connect4/board_file.h"

#include <cstdint>
#include <cstdlib>

using namespace parlour;
using namespace parlour::connect4;

/// Any bytes are refused, or give a game that survives being saved and loaded.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const ReadResult<QString> text = decodeText(QByteArrayView(data, static_cast<qsizetype>(size)));
    const ReadResult<SavedGame> game = text ? readBoard(text->value) : text.error();
    if (game) {
        const ReadResult<SavedGame> again = readBoard(writeGame(game->value));
        if (!again || again->value != game->value) {
            std::abort();
        }
    }
    return 0;
}
