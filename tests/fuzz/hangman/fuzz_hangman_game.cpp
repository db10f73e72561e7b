#include "formats/common/text_decoder.h"
#include "formats/hangman/saved_game.h"

#include <cstdlib>

using namespace parlour;
using namespace parlour::hangman;

/// Any game that is read can be saved, and reads back as the same position.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto text = decodeText(QByteArrayView(data, static_cast<qsizetype>(size)));
    if (const auto round = text ? parseSavedGame(text->value) : text.error()) {
        const auto again = parseSavedGame(writeSavedGame(round->value));
        if (!again || again->value.history.current().sight() != round->value.history.current().sight()) {
            std::abort();
        }
    }
    return 0;
}
