#include "formats/common/text_decoder.h"
#include "records/hangman/record.h"

#include <cstdlib>

using namespace parlour;
using namespace parlour::hangman;

/// Any game that is read can be saved, and reads back as the same position.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto text = decodeText(QByteArrayView(data, static_cast<qsizetype>(size)));
    if (const auto record = text ? Rules::read(text->value) : text.error()) {
        const auto again = Rules::read(record->value.text());
        if (!again || again->value.state() != record->value.state()) {
            std::abort();
        }
    }
    return 0;
}
