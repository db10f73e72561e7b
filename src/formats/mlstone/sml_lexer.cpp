#include "formats/mlstone/sml_lexer.h"

#include <algorithm>
#include <optional>

namespace parlour::mlstone {
namespace {

bool isDigit(QChar character) {
    return character >= u'0' && character <= u'9';
}

bool isHexDigit(QChar character) {
    return isDigit(character) || QStringView(u"abcdefABCDEF").contains(character);
}

bool isWordPart(QChar character) {
    return character.isLetterOrNumber() || character == u'_' || character == u'\'' || character == u'.';
}

/// Reads what follows a backslash; nothing if it is not an escape.
std::optional<std::string> readEscape(Source& source) {
    constexpr QStringView kLetters = u"abtnvfr\"\\";
    constexpr std::string_view kMeanings = "\a\b\t\n\v\f\r\"\\";
    if (const qsizetype letter = kLetters.indexOf(source.peek()); letter >= 0) {
        source.take();
        return std::string(1, kMeanings[letter]);
    }
    if (source.peek().isSpace()) {
        source.skipSpace();
        return source.skip(u"\\") ? std::optional(std::string()) : std::nullopt;
    }
    if (source.peek() == u'^' && source.peek(1) >= u'@' && source.peek(1) <= u'_') {
        return std::string(1, static_cast<char>(source.take(2)[1].unicode() - u'@'));
    }
    const bool isHex = source.skip(u"u");
    const int length = isHex ? 4 : 3;
    const QStringView digits = source.take(length);
    const int code = digits.toInt(nullptr, isHex ? 16 : 10);
    if (digits.size() < length || !std::ranges::all_of(digits, isHex ? isHexDigit : isDigit) ||
        (!isHex && code > 255)) {
        return std::nullopt;
    }
    return code > 255 ? QString(QChar(code)).toStdString() : std::string(1, static_cast<char>(code));
}

[[noreturn]] void refuseEscape(Place place) {
    refuse(place, Source::tr("This escape is unknown. Write two backslashes for one."));
}

std::string readString(Source& source) {
    const Place start = source.place();
    source.take();
    std::string bytes;
    while (true) {
        const auto isPlain = [](QChar character) { return !QStringView(u"\"\\\n").contains(character); };
        bytes += source.takeWhile(isPlain).toUtf8().toStdString();
        const Place place = source.place();
        if (source.skip(u"\"")) {
            return bytes;
        }
        if (!source.skip(u"\\") || source.atEnd()) {
            Source::refuseOpenString(start);
        }
        const auto escaped = readEscape(source);
        if (!escaped) {
            refuseEscape(place);
        }
        bytes += *escaped;
    }
}

Token readToken(Source& source) {
    const Place place = source.place();
    if (source.peek() == u'"') {
        return {.kind = Token::Kind::Text, .place = place, .text = readString(source)};
    }
    // A minus for the tilde is not Standard ML, but it can mean nothing else in a plain value.
    const bool negative = isDigit(source.peek(1)) && (source.skip(u"~") || source.skip(u"-"));
    if (isDigit(source.peek())) {
        const bool isHex = isHexDigit(source.peek(2)) && source.skip(u"0x");
        const qint64 number =
            saturatedNumber(source.takeWhile(isHex ? isHexDigit : isDigit), isHex ? 16 : 10, negative);
        return {.kind = Token::Kind::Number, .place = place, .number = number};
    }
    if (source.peek().category() == QChar::Other_Control) {
        refuse(place, Source::tr("Here is a control character, such as a terminal's colour code."));
    }
    if (source.peek().isLetter() || source.peek() == u'\'') {
        return {Token::Kind::Word, place, source.takeWhile(isWordPart)};
    }
    return {Token::Kind::Symbol, place, source.take(source.peek() == u':' && source.peek(1) == u':' ? 2 : 1)};
}

} // namespace

std::vector<Token> smlTokens(QStringView text, Bindings& bindings) {
    Source source(text);
    std::vector<Token> tokens;
    int depth = 0;
    for (source.skipSpace(); !source.atEnd(); source.skipSpace()) {
        if (source.skipComment(u"(*", u"*)")) {
            bindings.noteComment();
            continue;
        }
        const Token& token = tokens.emplace_back(readToken(source));
        if ((token.is(u"(") || token.is(u"[") || token.is(u"{")) && ++depth > kMaxNesting) {
            Source::refuseNesting(token.place);
        }
        if (token.is(u")") || token.is(u"]") || token.is(u"}")) {
            depth = std::max(depth - 1, 0);
        }
    }
    tokens.push_back({Token::Kind::End, source.place()});
    return tokens;
}

QString smlString(const std::string& bytes) {
    QString text(u'"');
    for (const char byte : bytes) {
        const auto code = static_cast<unsigned char>(byte);
        if (byte == '"' || byte == '\\') {
            text += u'\\';
        }
        text += code >= ' ' && code <= '~' ? QString(QLatin1Char(byte)) : QString::asprintf("\\%03d", code);
    }
    return text + u'"';
}

} // namespace parlour::mlstone
