#include "formats/hangman/text/hunspell.h"
#include "formats/hangman/word_list.h"

#include <array>
#include <cstdlib>
#include <tuple>
#include <utility>

using namespace parlour;
using namespace parlour::hangman;

/// Any list that is read has entries that its alphabet can spell, and they survive Parlour's own form.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    // The input is also a dictionary, and its own rules.
    std::ignore = readHunspell(QString::fromUtf8(bytes), "en", Affixes(bytes), {});
    const Decoding decoding{.separator =
                                size % 7 == 0 ? std::optional(QString::fromUtf8(bytes.right(2))) : std::nullopt,
                            .scope = size % 11 == 0 ? Decoding::Scope::All : Decoding::Scope::Largest};
    const auto sheet = readSheet(bytes, std::array{"a.txt", "a.md", "en.dic"}[size % 3], decoding);
    if (!sheet) {
        return 0;
    }
    Recipe recipe = guessRecipe(sheet->value, size % 5 == 0 ? std::optional(Recipe::kAllColumns) : std::nullopt).value;
    recipe.showsAsides = recipe.takesFirstAlternative = size % 2 == 0;
    const ListFile file = applyRecipe(sheet->value, recipe);
    const auto list = WordList::from(file, alphabetForList(file, "en"));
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
