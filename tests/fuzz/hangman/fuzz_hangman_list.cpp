#include "formats/common/text_decoder.h"
#include "formats/hangman/word_list.h"

#include <cstdlib>
#include <utility>

using namespace parlour;
using namespace parlour::hangman;

/// Any list that is read has entries that its alphabet can spell, and they survive Parlour's own form.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto text = decodeText(QByteArrayView(data, static_cast<qsizetype>(size)));
    const auto file = text ? parseListFile(text->value) : text.error();
    const auto list = file ? WordList::from(file->value, alphabetForList(file->value, "en")) : file.error();
    if (!list) {
        return 0;
    }
    const Entries& entries = list->value.entries;
    const auto again = parseListFile(writeListFile({{}, {}, entries}));
    if (!again || again->value.entries != entries || std::cmp_not_equal(list->value.lexicon().size(), entries.size())) {
        std::abort();
    }
    return 0;
}
