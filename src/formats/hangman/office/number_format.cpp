#include "formats/hangman/office/number_format.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>
#include <ranges>

namespace parlour::hangman {
namespace {

using TokenKind = FormatToken::Kind;
using FormatTokens = QList<FormatToken>;

constexpr qint64 kSecondsInDay = 86'400;

QString generalNumber(double value) {
    // A standard column has room for eleven digits, but a longer whole number is mostly a code.
    const bool isWhole = value == std::floor(value) && std::abs(value) < 1e15;
    const QString digits = isWhole ? QString::number(value, 'f', 0) : QString::number(value, 'G', 10);
    return QString(digits).replace(u'.', QLocale().decimalPoint());
}

int digitPlaces(const FormatTokens& tokens) {
    return static_cast<int>(std::ranges::count(tokens, TokenKind::Digit, &FormatToken::kind));
}

/// Rounds a half up, as the decimal number that was typed would be.
QString fixedDigits(double value, int decimals) {
    return QString::number(value * (1 + 4e-16), 'f', decimals);
}

/// Fills the places from the right; the first takes all that is left.
QString wholePart(const FormatTokens& tokens, QString digits, bool isGrouped) {
    QString result;
    int placesLeft = digitPlaces(tokens);
    int written = 0;
    const auto write = [&](QChar digit) {
        result.prepend(isGrouped && written > 0 && written % 3 == 0 ? digit + QLocale().groupSeparator() : digit);
        ++written;
    };
    digits = digits == u"0" ? QString() : digits;
    for (const FormatToken& token : std::views::reverse(tokens)) {
        if (token.kind != TokenKind::Digit) {
            result.prepend(token.kind == TokenKind::Comma ? QString() : token.text);
            continue;
        }
        digits = digits.isEmpty() && token.text == u"0" ? token.text : digits;
        const qsizetype count = --placesLeft == 0 ? digits.size() : std::min<qsizetype>(1, digits.size());
        std::for_each(digits.rbegin(), digits.rbegin() + count, write);
        digits.chop(count);
    }
    return digitPlaces(tokens) == 0 ? result + digits : result;
}

QString decimalPart(const FormatTokens& tokens, QStringView digits) {
    QString result = QLocale().decimalPoint();
    for (const FormatToken& token : tokens) {
        if (token.kind == TokenKind::Digit) {
            const bool isNeeded = token.text == u"0" || digits.count(u'0') < digits.size();
            result += isNeeded ? digits.left(1) : QStringView();
            digits = digits.mid(1);
        } else if (token.kind != TokenKind::Comma) {
            result += token.text;
        }
    }
    return result;
}

QString decimalNumber(const FormatSection& section, double value) {
    const FormatTokens& tokens = section.tokens;
    bool isGrouped = false;
    int placesLeft = digitPlaces(tokens);
    TokenKind before = TokenKind::Literal;
    for (const FormatToken& token : tokens) {
        placesLeft -= token.kind == TokenKind::Digit ? 1 : 0;
        value *= token.kind == TokenKind::Percent ? 100 : 1;
        if (token.kind != TokenKind::Comma) {
            before = token.kind;
        } else if (before == TokenKind::Digit) {
            // Between digits it groups them; after them it counts in thousands.
            isGrouped = isGrouped || placesLeft > 0;
            value /= placesLeft > 0 ? 1 : 1000;
        }
    }
    const qsizetype point = section.indexOf(TokenKind::Point);
    if (point < 0) {
        return wholePart(tokens, fixedDigits(value, 0), isGrouped);
    }
    const QString digits = fixedDigits(value, digitPlaces(tokens.mid(point)));
    return wholePart(tokens.first(point), digits.section(u'.', 0, 0), isGrouped) +
           decimalPart(tokens.mid(point + 1), digits.section(u'.', 1));
}

QString scientificNumber(const FormatSection& section, double value) {
    const qsizetype mark = section.indexOf(TokenKind::Exponent);
    const FormatSection mantissa{section.tokens.first(mark)};
    const qsizetype point = mantissa.indexOf(TokenKind::Point);
    const int places = digitPlaces(mantissa.tokens.mid(0, point));
    const QString rounded = QString::number(value, 'e', digitPlaces(mantissa.tokens) - places);
    const int step = std::max(1, places);
    const int power = static_cast<int>(std::floor(rounded.section(u'e', 1).toDouble() / step)) * step;
    const QString& sign = section.tokens[mark].text;
    return decimalNumber(mantissa, value / std::pow(10.0, power)) +
           (power < 0 ? sign.left(1) + u'-' : QString(sign).remove(u'-')) +
           wholePart(section.tokens.mid(mark + 1), QString::number(std::abs(power)), false);
}

/// The denominator of the nearest fraction that has at most so many digits below the line.
int nearestDenominator(double value, int places) {
    const auto errorWith = [value](int under) { return std::abs((std::round(value * under) / under) - value); };
    int best = 1;
    for (int under = 2; under < (places > 2 ? 1000 : std::pow(10, places)); ++under) {
        best = errorWith(under) < errorWith(best) - 1e-12 ? under : best;
    }
    return best;
}

QString fractionNumber(const FormatSection& section, double value) {
    const FormatTokens& tokens = section.tokens;
    const qsizetype slash = section.indexOf(TokenKind::Slash);
    qsizetype start = slash;
    while (start > 0 && tokens[start - 1].kind == TokenKind::Digit) {
        --start;
    }
    QString below;
    qsizetype end = slash + 1;
    for (; end < tokens.size() && (tokens[end].kind == TokenKind::Digit || tokens[end].text.toInt() > 0); ++end) {
        below += tokens[end].text;
    }
    const int under = below.toInt() > 0 ? below.toInt() : nearestDenominator(value, static_cast<int>(below.size()));
    const double parts = std::round(value * under);
    const bool isMixed = digitPlaces(tokens.first(start)) > 0;
    const double whole = isMixed ? std::floor(parts / under) : 0;
    const double over = parts - (whole * under);
    QString result = wholePart(tokens.first(start), fixedDigits(whole, 0), false);
    if (over > 0 || !isMixed) {
        result += fixedDigits(over, 0) + u'/' + QString::number(under);
    } else if (whole == 0 && !result.contains(u'0')) {
        result += u'0';
    }
    return result + wholePart(tokens.mid(end), {}, false);
}

class ClockText {
public:
    ClockText(const FormatSection& section, double days, bool countsFrom1904) : m_section(section) {
        // Seconds are rounded to the last decimal that shows, and the rest is cut off.
        const int decimals = std::min(3, digitPlaces(section.tokens));
        const qint64 unit = std::llround(std::pow(10, decimals));
        const qint64 ticks = std::llround(days * static_cast<double>(kSecondsInDay * unit));
        m_seconds = ticks / unit;
        m_decimals = QString::number(ticks % unit).rightJustified(decimals, u'0');
        // Spreadsheets count a 29 February 1900.
        const QDate origin = countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, days < 61 ? 31 : 30);
        m_date = origin.addDays(m_seconds / kSecondsInDay);
        if (const QLocale named(section.language); named.language() != QLocale::C && !section.language.isEmpty()) {
            m_locale = named;
        }
    }

    QString text() const {
        QString result;
        qsizetype decimal = 0;
        for (const FormatToken& token : m_section.tokens) {
            if (token.kind == TokenKind::Date || token.kind == TokenKind::Elapsed) {
                result += field(token);
            } else if (token.kind == TokenKind::Noon) {
                const int half = m_seconds % kSecondsInDay < kSecondsInDay / 2 ? 0 : 1;
                result += (token.text.size() > 3 ? token.text.toUpper() : token.text).section(u'/', half, half);
            } else {
                result += token.kind == TokenKind::Digit ? m_decimals.mid(decimal++, 1) : token.text;
            }
        }
        return result;
    }

private:
    QString field(const FormatToken& token) const {
        const qsizetype length = token.text.size();
        const bool isElapsed = token.kind == TokenKind::Elapsed;
        const auto padded = [length](qint64 count) { return QString::number(count).rightJustified(length, u'0'); };
        const qint64 hours = m_seconds / 3600;
        if (token.text.startsWith(u'h')) {
            const qint64 onClock = m_section.has(TokenKind::Noon) ? ((hours + 11) % 12) + 1 : hours % 24;
            return padded(isElapsed ? hours : onClock);
        }
        if (token.text.startsWith(u's')) {
            return padded(isElapsed ? m_seconds : m_seconds % 60);
        }
        if (token.text.startsWith(u'n') || isElapsed) {
            return padded(isElapsed ? m_seconds / 60 : m_seconds / 60 % 60);
        }
        if (token.text.startsWith(u'y')) {
            return m_date.toString(length > 2 ? u"yyyy" : u"yy");
        }
        const QString part = m_locale.toString(m_date, token.text.left(4).replace(u'm', u'M'));
        return token.text == u"mmmmm" ? part.left(1) : part;
    }

    const FormatSection& m_section;
    qint64 m_seconds = 0;
    QString m_decimals;
    QDate m_date;
    QLocale m_locale;
};

/// The tokens as they stand, with `value` for "General" and "@".
QString filledWith(const FormatSection& section, const QString& value) {
    QString result;
    for (const FormatToken& token : section.tokens) {
        result += token.kind == TokenKind::General || token.kind == TokenKind::Text ? value : token.text;
    }
    return result;
}

QString unsignedNumber(const FormatSection& section, double value) {
    if (!section.has(TokenKind::Digit)) {
        return filledWith(section, generalNumber(value));
    }
    if (section.has(TokenKind::Exponent)) {
        return scientificNumber(section, value);
    }
    const qsizetype slash = section.indexOf(TokenKind::Slash);
    const bool isFraction = slash > 0 && section.tokens[slash - 1].kind == TokenKind::Digit;
    return isFraction ? fractionNumber(section, value) : decimalNumber(section, value);
}

} // namespace

QString NumberFormat::builtIn(int id) {
    static const QHash<int, QString> kCodes{{1, "0"},
                                            {2, "0.00"},
                                            {3, "#,##0"},
                                            {4, "#,##0.00"},
                                            {9, "0%"},
                                            {10, "0.00%"},
                                            {11, "0.00E+00"},
                                            {12, "# ?/?"},
                                            {13, "# ?\?/??"},
                                            {15, "d-mmm-yy"},
                                            {16, "d-mmm"},
                                            {17, "mmm-yy"},
                                            {18, "h:mm AM/PM"},
                                            {19, "h:mm:ss AM/PM"},
                                            {20, "h:mm"},
                                            {21, "h:mm:ss"},
                                            {37, "#,##0;(#,##0)"},
                                            {38, "#,##0;(#,##0)"},
                                            {39, "#,##0.00;(#,##0.00)"},
                                            {40, "#,##0.00;(#,##0.00)"},
                                            {45, "mm:ss"},
                                            {46, "[h]:mm:ss"},
                                            {47, "mm:ss.0"},
                                            {48, "##0.0E+0"}};
    static const QRegularExpression kYear("y+");
    if (id == 32 || id == 33) {
        return kCodes.value(id - 12); // East Asia's times; its dates follow.
    }
    if (id != 14 && id != 22 && (id < 27 || id > 36) && (id < 50 || id > 58)) {
        return kCodes.value(id);
    }
    const QLocale locale = QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale();
    const QString date = locale.dateFormat(QLocale::ShortFormat).replace(kYear, "yyyy").replace(u'\'', u'"');
    return id == 22 ? date + " h:mm" : date;
}

QString NumberFormat::number(double value, bool countsFrom1904) const {
    constexpr double kLastDay = 2'958'466;
    const qsizetype count = std::min<qsizetype>(3, m_sections.size() - (textSection() != nullptr ? 1 : 0));
    if (count <= 0 || !std::isfinite(value)) {
        return generalNumber(value);
    }
    const auto fits = [&](qsizetype index) {
        if (!m_sections[index].comparison.isEmpty()) {
            return m_sections[index].meets(value);
        }
        return index == 0 ? value > 0 || (value == 0 && count < 3) : value < 0;
    };
    qsizetype index = 0;
    while (index + 1 < count && !fits(index)) {
        ++index;
    }
    const FormatSection& section = m_sections[index];
    if (section.has(TokenKind::Date) || section.has(TokenKind::Elapsed)) {
        return value >= 0 && value < kLastDay ? ClockText(section, value, countsFrom1904).text() : generalNumber(value);
    }
    // The section for negative numbers writes its own sign.
    const QString shown = unsignedNumber(section, std::abs(value)).trimmed();
    const bool needsSign = value < 0 && (index != 1 || !m_sections.first().comparison.isEmpty()) &&
                           shown != unsignedNumber(section, 0).trimmed();
    return needsSign ? u'-' + shown : shown;
}

QString NumberFormat::isoDate(const QString& date) const {
    const QDate day = QDate::fromString(date.left(10), Qt::ISODate);
    const QTime time = QTime::fromString(date.section(u'T', -1).remove(u'Z'), Qt::ISODateWithMs);
    if (m_sections.isEmpty() || (!day.isValid() && !time.isValid())) {
        return date;
    }
    return number(static_cast<double>(QDate(1899, 12, 30).daysTo(day)) +
                  (time.msecsSinceStartOfDay() / (1000.0 * kSecondsInDay)));
}

const FormatSection* NumberFormat::textSection() const {
    const bool hasOne = m_sections.size() >= 4 || (!m_sections.isEmpty() && m_sections.last().has(TokenKind::Text));
    return hasOne ? &m_sections.last() : nullptr;
}

QString NumberFormat::text(const QString& text) const {
    constexpr qsizetype kLongestCell = 32'767;
    return textSection() != nullptr && text.size() <= kLongestCell ? filledWith(*textSection(), text) : text;
}

bool NumberFormat::hidesText() const {
    return textSection() != nullptr && textSection()->tokens.isEmpty();
}

} // namespace parlour::hangman
