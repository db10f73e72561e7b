#include "formats/hangman/text/markup.h"

#include <QHash>
#include <QRegularExpression>

namespace parlour::hangman {
namespace {

/// Qt's table of entities is in Qt Gui, which the command line does without.
QString entityText(const QString& name) {
    static const QHash<QString, QString> kNamed{
        {"amp", "&"},    {"lt", "<"},     {"gt", ">"},     {"quot", "\""},  {"apos", "'"},  {"nbsp", " "},
        {"shy", ""},     {"ndash", "–"},  {"mdash", "—"},  {"hellip", "…"}, {"lsquo", "‘"}, {"rsquo", "’"},
        {"ldquo", "“"},  {"rdquo", "”"},  {"bdquo", "„"},  {"laquo", "«"},  {"raquo", "»"}, {"iexcl", "¡"},
        {"iquest", "¿"}, {"szlig", "ß"},  {"aelig", "æ"},  {"AElig", "Æ"},  {"oelig", "œ"}, {"OElig", "Œ"},
        {"oslash", "ø"}, {"Oslash", "Ø"}, {"middot", "·"}, {"deg", "°"},    {"euro", "€"},  {"pound", "£"}};
    static const QHash<QString, QChar> kAccents{{"grave", u'\u0300'}, {"acute", u'\u0301'}, {"circ", u'\u0302'},
                                                {"tilde", u'\u0303'}, {"uml", u'\u0308'},   {"ring", u'\u030A'},
                                                {"caron", u'\u030C'}, {"cedil", u'\u0327'}};
    if (name.startsWith(u'#')) {
        const bool isHex = name.startsWith(u"#x", Qt::CaseInsensitive);
        const char32_t code = isHex ? name.mid(2).toUInt(nullptr, 16) : name.mid(1).toUInt();
        if (code > 0 && code <= QChar::LastValidCodePoint && !QChar::isSurrogate(code)) {
            return QString::fromUcs4(&code, 1);
        }
    }
    if (kAccents.contains(name.mid(1))) {
        return name.left(1) + kAccents.value(name.mid(1));
    }
    return kNamed.value(name, u'&' + name + u';');
}

} // namespace

QString withoutHtml(QString text) {
    static const QRegularExpression kBreak(R"(<(style|script)\b[^<>]*>[^<]*</\1>|</?(br|div|p|li|tr|td|hr)\b[^<>]*>)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression kTag(R"(</?[a-zA-Z!][^<>]*>)");
    static const QRegularExpression kEntity(R"(&(#?\w{1,10});)");
    // Lines that no punctuation parts would run together.
    static const QRegularExpression kBareBreak(
        R"((?<=[\p{L}\p{M}\p{N})])(?:\h|&nbsp;)*+\x{2028}(?:\h|&nbsp;|\x{2028})*+(?=[\p{L}\p{N}]|&\w))");
    // Comments, the readings above ruby text, and what a style hides.
    static const QRegularExpression kUnseen(
        R"(<!--.{0,4000}?-->|<r[tp]\b[^<>]*>.{0,400}?(?:</r[tp]>|(?=</ruby>|<r[btp]\b))|)"
        R"(<(\w+)\b[^<>]*\bdisplay: ?none[^<>]*>[^<]*</\1>)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    if (text.contains(u'<')) {
        text.remove(kUnseen).replace(kBreak, QChar(QChar::LineSeparator)).remove(kTag);
        text.replace(kBareBreak, " / ").replace(QChar::LineSeparator, u' ');
    }
    if (!text.contains(u'&')) {
        return text;
    }
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : kEntity.globalMatch(text)) {
        result += QStringView(text).sliced(done, match.capturedStart() - done);
        result += entityText(match.captured(1));
        done = match.capturedEnd();
    }
    return result + text.sliced(done);
}

QString withoutMarkdown(QString text) {
    static const QRegularExpression kImage(R"(!\[[^\[\]]*\]\([^()]*\))");
    static const QRegularExpression kLink(R"(\[([^\[\]]*)\](\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\]))");
    static const QRegularExpression kEmphasis(
        R"((?|(?<!\\)(\*{1,3}|`)([^*`\s][^*`]*)\1|\b(_{1,2})([^_]+)\1\b|(~~)([^~]+)~~))");
    static const QRegularExpression kEscape(R"(\\([[:punct:]]))");
    return withoutHtml(text.remove(kImage).replace(kLink, "\\1").replace(kEmphasis, "\\2").replace(kEscape, "\\1"));
}

} // namespace parlour::hangman
