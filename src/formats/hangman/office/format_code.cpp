#include "formats/hangman/office/format_code.h"

#include <QLocale>
#include <QRegularExpression>

#include <array>
#include <unicode/uloc.h>

namespace parlour::hangman {
namespace {

/// Windows numbers its languages: 407 is German.
QString languageOfFormat(const QString& mark) {
    bool isNumber = false;
    const uint number = mark.toUInt(&isNumber, 16);
    if (!isNumber) {
        return mark;
    }
    std::array<char, ULOC_FULLNAME_CAPACITY> name{};
    UErrorCode status = U_ZERO_ERROR;
    uloc_getLocaleForLCID(number & 0xFFFFU, name.data(), name.size() - 1, &status);
    return QString::fromLatin1(name.data());
}

/// What stands in square brackets. Colours are passed over.
void addBracketed(FormatSection& section, const QString& content) {
    static const QRegularExpression kCondition("^(<>|[<>]=?|=)(.*)");
    static const QRegularExpression kElapsed("^(h+|m+|s+)$");
    if (content.startsWith(u'$')) {
        section.tokens.append({FormatToken::Kind::Literal, content.mid(1).section(u'-', 0, 0)});
        section.language = languageOfFormat(content.section(u'-', 1));
    } else if (const auto condition = kCondition.match(content); condition.hasMatch()) {
        section.comparison = condition.captured(1);
        section.bound = condition.captured(2).toDouble();
    } else if (content.toLower().contains(kElapsed)) {
        section.tokens.append({FormatToken::Kind::Elapsed, content.toLower()});
    }
}

FormatToken formatTokenOf(const QString& piece) {
    using enum FormatToken::Kind;
    static const QHash<QString, FormatToken::Kind> kKinds{
        {"general", General}, {"@", Text},     {"0", Digit},   {"#", Digit},     {"?", Digit},
        {".", Point},         {",", Comma},    {"%", Percent}, {"e+", Exponent}, {"e-", Exponent},
        {"/", Slash},         {"am/pm", Noon}, {"a/p", Noon}};
    const QString lower = piece.toLower();
    if (kKinds.contains(lower)) {
        return {kKinds.value(lower), piece};
    }
    if (QStringView(u"ymdhs").contains(lower.front())) {
        return {Date, lower};
    }
    if (piece.startsWith(u'"') || piece.startsWith(u'\\')) {
        return {Literal, piece.mid(1, piece.startsWith(u'"') ? piece.size() - 2 : 1)};
    }
    // These two only pad the cell.
    return {Literal, piece.startsWith(u'_') || piece.startsWith(u'*') ? " " : piece};
}

/// "m" is the month, but the minute after an hour or before a second.
void markMinutes(FormatSection& section) {
    FormatToken* previous = nullptr;
    for (FormatToken& token : section.tokens) {
        if (token.kind != FormatToken::Kind::Date && token.kind != FormatToken::Kind::Elapsed) {
            continue;
        }
        if (previous != nullptr && (previous->text.startsWith(u'h') || token.text.startsWith(u's'))) {
            FormatToken& between = previous->text.startsWith(u'h') ? token : *previous;
            if (between.text.size() <= 2) {
                between.text.replace(u'm', u'n');
            }
        }
        previous = &token;
    }
}

} // namespace

qsizetype FormatSection::indexOf(FormatToken::Kind kind) const {
    const auto found = std::ranges::find(tokens, kind, &FormatToken::kind);
    return found == tokens.end() ? -1 : found - tokens.begin();
}

bool FormatSection::meets(double value) const {
    if (value < bound) {
        return comparison.contains(u'<');
    }
    return comparison.contains(value > bound ? u'>' : u'=');
}

QList<FormatSection> sectionsOfFormat(QStringView code) {
    constexpr qsizetype kLongestCode = 255;
    static const QRegularExpression kPiece(R"("[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|.)",
                                           QRegularExpression::CaseInsensitiveOption);
    if (code.isEmpty()) {
        return {};
    }
    QList<FormatSection> sections(1);
    const QString text = code.left(kLongestCode).toString();
    for (const QRegularExpressionMatch& match : kPiece.globalMatch(text)) {
        const QString piece = match.captured();
        if (piece == u";") {
            sections.emplace_back();
        } else if (piece.startsWith(u'[') && piece.size() > 1) {
            addBracketed(sections.last(), piece.mid(1).chopped(1));
        } else {
            sections.last().tokens << formatTokenOf(piece);
        }
    }
    std::ranges::for_each(sections, markMinutes);
    return sections;
}

} // namespace parlour::hangman
