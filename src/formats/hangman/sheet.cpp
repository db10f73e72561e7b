#include "formats/hangman/sheet.h"

#include "formats/common/text_decoder.h"
#include "formats/hangman/advice.h"
#include "formats/hangman/office/office.h"
#include "formats/hangman/text/anki.h"
#include "formats/hangman/text/hunspell.h"
#include "formats/hangman/text/json_list.h"
#include "formats/hangman/text/kvtml.h"
#include "formats/hangman/text/markdown.h"
#include "formats/hangman/text/text_list.h"

#include <QFileInfo>
#include <QLocale>

namespace parlour::hangman {
namespace {

class Containers {
    Q_DECLARE_TR_FUNCTIONS(Containers)

public:
    static ReadResult<Sheet> read(const QByteArray& bytes, const QFileInfo& file, const Decoding& decoding,
                                  const Progress& progress) {
        if (bytes.size() > kMaxListBytes) {
            return tooLarge(kMaxListBytes);
        }
        if (const QString advice = Advice::onBytes(bytes); !advice.isEmpty()) {
            return Problem{advice};
        }
        if (looksLikeArchive(bytes)) {
            return readArchive(bytes, decoding, progress);
        }
        if (looksLikeFlatOffice(bytes)) {
            return readFlatOffice(bytes, decoding, progress);
        }
        const Affixes affixes = Affixes::beside(file);
        auto text =
            decodeText(bytes, decoding.encoding, affixes.isEmpty() ? declaredEncoding(bytes) : affixes.encoding());
        if (!text) {
            return text.error();
        }
        auto sheet = readText(withoutInvisibles(std::move(text->value)), file, affixes, decoding, progress);
        if (sheet) {
            sheet->value.isText = true;
            sheet->notices = text->notices + sheet->notices;
        }
        return sheet;
    }

    static Problem overflow() {
        return {tr("The table is too large: the limit is %1 cells and %2 MiB of text.")
                    .arg(QLocale().toString(CellTable::kMostCells))
                    .arg(kMaxListBytes / kMebibyte)};
    }

private:
    static ReadResult<Sheet> readText(const QString& text, const QFileInfo& file, const Affixes& affixes,
                                      const Decoding& decoding, const Progress& progress) {
        const QString suffix = file.suffix().toLower();
        if (looksLikeOwnList(text)) {
            return readDelimited(text, {}, progress);
        }
        if (const QString advice = Advice::onText(text, suffix); !advice.isEmpty()) {
            return Problem{advice};
        }
        if (looksLikeXml(text)) {
            return readKvtml(text, progress);
        }
        if (looksLikeJson(text)) {
            return readJson(text, progress);
        }
        if (looksLikeAnki(text)) {
            return readAnki(text, decoding.separator, progress);
        }
        if (!affixes.isEmpty() || looksLikeHunspell(text, suffix)) {
            return readHunspell(text, file.completeBaseName(), affixes, progress);
        }
        if (looksLikeMarkdown(text, suffix)) {
            return readMarkdown(text, decoding, progress);
        }
        return readDelimited(text, decoding.separator, progress);
    }
};

} // namespace

QString typedAsSeparator(QString text) {
    return text.replace("\\t", "\t");
}

ReadResult<Sheet> readSheet(const QByteArray& bytes, const QString& fileName, const Decoding& decoding,
                            const Progress& progress) {
    auto sheet = Containers::read(bytes, QFileInfo(fileName), decoding, progress);
    if (sheet && sheet->value.table.hasOverflowed()) {
        return Containers::overflow();
    }
    return sheet;
}

} // namespace parlour::hangman
