#include "formats/common/text_decoder.h"

#include <QStringDecoder>

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace parlour {
namespace {

struct TextDecoder {
    Q_DECLARE_TR_FUNCTIONS(TextDecoder)
};

/// Without a byte-order mark, UTF-16 shows in the zero high bytes of its ASCII characters.
std::optional<QStringConverter::Encoding> guessUtf16(QByteArrayView bytes) {
    const qsizetype sample = std::min<qsizetype>(bytes.size(), 4096);
    std::array<qsizetype, 2> zeros{};
    for (qsizetype index = 0; index < sample; ++index) {
        zeros[index % 2] += bytes[index] == 0 ? 1 : 0;
    }
    if (bytes.size() % 2 != 0 || std::max(zeros[0], zeros[1]) * 16 <= sample) {
        return std::nullopt;
    }
    if (zeros[0] * 8 < zeros[1]) {
        return QStringConverter::Utf16LE;
    }
    return zeros[1] * 8 < zeros[0] ? std::optional(QStringConverter::Utf16BE) : std::nullopt;
}

/// Windows puts quotes, dashes and Œ where Latin-1 has control codes that no text uses. Qt 6.4 lacks that codec.
QString fromWindowsLatin1(QByteArrayView bytes) {
    constexpr std::u16string_view kFrom0x80 = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xA0) {
            character = kFrom0x80[character.unicode() - 0x80];
        }
    }
    return text;
}

bool looksBinary(const QString& text) {
    const auto controls = std::count_if(
        text.begin(), text.end(), [](QChar character) { return character.unicode() < 0x20 && !character.isSpace(); });
    return text.contains(QChar::Null) || (controls > 8 && controls * 16 > text.size());
}

} // namespace

QString withPlainLineEnds(QString text) {
    return text.replace(u"\r\r\n"_qs, u"\n"_qs).replace(u"\r\n"_qs, u"\n"_qs).replace(u'\r', u'\n');
}

ReadResult<QString> decodeText(QByteArrayView bytes) {
    const auto marked = QStringConverter::encodingForData(bytes);
    const auto encoding = marked ? *marked : guessUtf16(bytes).value_or(QStringConverter::Utf8);
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    Parsed<QString> result{decoder.decode(bytes)};
    if (encoding == QStringConverter::Utf8 && decoder.hasError()) {
        result.value = fromWindowsLatin1(marked ? bytes.sliced(3) : bytes);
        result.notices << TextDecoder::tr("The text is not UTF-8, so it was read as Latin-1.");
    } else if (encoding != QStringConverter::Utf8 && (decoder.hasError() || bytes.size() % 2 != 0)) {
        return Problem{TextDecoder::tr("The text is damaged: it ends or breaks in the middle of a character.")};
    }
    if (looksBinary(result.value)) {
        return Problem{TextDecoder::tr("This is a binary file, not text.")};
    }
    // Some editors add a mark to a file that has one already.
    while (result.value.startsWith(QChar::ByteOrderMark)) {
        result.value.remove(0, 1);
    }
    result.value = withPlainLineEnds(std::move(result.value));
    return result;
}

} // namespace parlour
