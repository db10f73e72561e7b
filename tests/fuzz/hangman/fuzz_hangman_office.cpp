#include "formats/hangman/office/number_format.h"
#include "formats/hangman/office/office.h"
#include "formats/hangman/recipe.h"

using namespace parlour;
using namespace parlour::hangman;

/// The input is an archive, or else the XML of every part of one: few mutations would get past its checksums.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    const auto use = [](const ReadResult<Sheet>& sheet) {
        // A few bytes can repeat a row a million times, which is only slow.
        if (sheet && !sheet->value.table.hasOverflowed() && sheet->value.table.rowCount() < 10'000) {
            applyRecipe(sheet->value, guessRecipe(sheet->value).value);
        }
    };
    const Decoding decoding{.separator = size % 5 == 0 ? std::optional<QString>("-") : std::nullopt,
                            .scope = static_cast<Decoding::Scope>(size % 4)};
    if (looksLikeArchive(bytes)) {
        use(readArchive(bytes, decoding, {}));
        return 0;
    }
    const Parts parts([&bytes](const QString& /*name*/) -> Result<QByteArray, Problem> { return bytes; });
    use(readXlsx(parts, "main", decoding, {}));
    use(readOds(parts, decoding, {}));
    use(readDocx(parts, "main", decoding, {}));
    use(readOdt(parts, decoding, {}));

    const NumberFormat format(QString::fromUtf8(bytes));
    for (const double value : {0.0, -0.5, 2.0 / 3, 45351.75, 1e-310, 1e308}) {
        format.number(value, size % 2 == 0);
    }
    format.text("otter");
    return 0;
}
