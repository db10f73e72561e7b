#include "language/common/printable.h"

#include "language/common/literals.h"

namespace parlour {
namespace {

QString escapeControls(const QString& text, QStringView kept) {
    QString result;
    result.reserve(text.size());
    for (const QChar character : text) {
        if (character.category() == QChar::Other_Control && !kept.contains(character)) {
            result += u"\\%1"_s.arg(static_cast<int>(character.unicode()), 3, 10, QChar(u'0'));
        } else {
            result += character;
        }
    }
    return result;
}

} // namespace

QString printable(const QString& text) {
    return escapeControls(text, {});
}

QString printableLines(const QString& text) {
    return escapeControls(text, u"\t\n");
}

QString asSentence(const QString& line) {
    const QString words = printable(line).trimmed();
    return words.isEmpty() || QStringView(u".!?…:").contains(words.back()) ? words : words + u'.';
}

} // namespace parlour
