#include "formats/common/text_decoder.h"

#include "language/common/literals.h"
#include "language/common/printable.h"

#include <QStringDecoder>

#include <algorithm>
#include <array>
#include <optional>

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

bool looksBinary(const QString& text) {
    const auto controls = std::count_if(
        text.begin(), text.end(), [](QChar character) { return character.unicode() < 0x20 && !character.isSpace(); });
    // What Parlour wrote must open again, however much noise the list that it came from had in its clues.
    const bool isOwn = text.startsWith(u"# Parlour ");
    return text.contains(QChar::Null) || (!isOwn && controls > 8 && controls * 16 > text.size());
}

ReadResult<QString> finished(QString text) {
    if (looksBinary(text)) {
        return Problem{TextDecoder::tr("This is a binary file, not text.")};
    }
    // Some editors add a mark to a file that has one already.
    while (text.startsWith(QChar::ByteOrderMark)) {
        text.remove(0, 1);
    }
    return Parsed<QString>{withPlainLineEnds(std::move(text))};
}

ReadResult<QString> decodeAs(QByteArrayView bytes, const QString& encoding) {
    if (!isKnownEncoding(encoding)) {
        return Problem{TextDecoder::tr("The encoding “%1” is not known.").arg(printable(encoding.left(40)))};
    }
    QStringDecoder decoder(encoding.toLatin1().constData(), QStringConverter::Flag::Stateless);
    QString text = decoder.decode(bytes);
    if (decoder.hasError()) {
        return Problem{TextDecoder::tr("The text is not in the encoding %1.").arg(encoding)};
    }
    return finished(std::move(text));
}

} // namespace

QString withPlainLineEnds(QString text) {
    return text.replace(u"\r\r\n"_s, u"\n"_s).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
}

bool isKnownEncoding(const QString& name) {
    return !name.isEmpty() && QStringDecoder(name.toLatin1().constData()).isValid();
}

ReadResult<QString> decodeText(QByteArrayView bytes, const QString& chosen, const QString& declared) {
    const auto marked = QStringConverter::encodingForData(bytes);
    if (!marked && !chosen.isEmpty()) {
        return decodeAs(bytes, chosen);
    }
    const auto encoding = marked ? *marked : guessUtf16(bytes).value_or(QStringConverter::Utf8);
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    QString text = decoder.decode(bytes);
    if (encoding != QStringConverter::Utf8 && (decoder.hasError() || bytes.size() % 2 != 0)) {
        return Problem{TextDecoder::tr("The text is damaged: it ends or breaks in the middle of a character.")};
    }
    if (!decoder.hasError()) {
        return finished(std::move(text));
    }
    const QByteArrayView content = marked ? bytes.sliced(3) : bytes;
    // Qt's own names are Unicode's, which these bytes are not, and Latin-1, which Windows extends.
    if (!declared.isEmpty() && !QStringConverter::encodingForName(declared.toLatin1().constData())) {
        return decodeAs(content, declared);
    }
    auto western = decodeAs(content, "windows-1252");
    if (western) {
        western->notices << TextDecoder::tr("The text is not UTF-8, so it was read as Latin-1.");
    }
    return western;
}

} // namespace parlour
