#include "formats/hangman/text/row_reader.h"

#include "language/common/literals.h"

#include <QRegularExpression>

#include <algorithm>

namespace parlour::hangman {
namespace {

/// Quotes on different lines and further apart than this are strays, not one field.
constexpr qsizetype kLongestQuotation = 4000;
constexpr std::size_t kMostFields = 4'000'000;

bool isGap(char16_t unit) {
    return unit == u' ' || unit == u'\u00A0';
}

} // namespace

QString RowReader::Field::unquoted() const {
    return isQuoted ? text.toString().replace(u"\"\""_s, u"\""_s) : text.toString();
}

QStringList RowReader::Row::texts() const {
    QStringList result;
    for (const Field& field : fields) {
        result << field.unquoted().trimmed();
    }
    return result;
}

RowReader RowReader::cuttingAt(QStringView text, const QString& separator) {
    static const QRegularExpression kSpacedDash(R"(\h[-–—]\h)");
    RowReader reader(text, separator);
    const bool isBareHyphen = separator == u"-" && !text.toString().contains(kSpacedDash);
    if (isBareHyphen || separator.size() > 1 || (separator.size() == 1 && separator.front() > u'`')) {
        reader.m_literal = separator;
    }
    return reader;
}

/// A spreadsheet puts a comment in quotes if it holds a separator, and pads its row.
bool RowReader::isQuotedComment() const {
    const auto isSeparator = [this](QChar c) {
        return c == u',' || c == u';' || (c != u' ' && m_separators.contains(c));
    };
    const auto isEmpty = [](const Field& field) { return field.text.trimmed().isEmpty(); };
    const Field& first = m_row.fields.front();
    return first.isQuoted && first.text.startsWith(u"# ") && std::ranges::any_of(first.text, isSeparator) &&
           std::all_of(m_row.fields.begin() + 1, m_row.fields.end(), isEmpty);
}

const RowReader::Row* RowReader::next() {
    while (m_place < m_text.size()) {
        m_row.comment = {};
        m_row.fields.clear();
        m_row.hasQuotes = false;
        const QStringView line = m_text.sliced(skipSpaces(m_place));
        if (line.startsWith(u'#')) {
            const qsizetype length = line.indexOf(u'\n');
            m_row.comment = length < 0 ? line : line.first(length);
            m_place = m_row.comment.end() - m_text.begin();
            return &m_row;
        }
        readRow();
        const auto isBlank = [](const Field& field) { return field.text.trimmed().isEmpty(); };
        if (!isQuotedComment() && !std::ranges::all_of(m_row.fields, isBlank)) {
            return &m_row;
        }
    }
    return nullptr;
}

void RowReader::readRow() {
    for (bool hasMore = true; hasMore;) {
        Field field;
        if (!readQuoted(field)) {
            const qsizetype start = m_place;
            while (!isFieldEnd(m_place)) {
                ++m_place;
            }
            field.text = m_text.sliced(start, m_place - start);
        }
        hasMore = m_place < m_text.size() && m_text[m_place] != u'\n';
        if (hasMore) {
            field.separatorKind = separatorAt(m_place);
            field.separator = m_text.sliced(m_place, std::max<qsizetype>(1, m_literal.size()));
            m_place += field.separator.size();
        }
        while (field.separatorKind == u' ' && m_literal.isEmpty() && m_text.sliced(m_place).startsWith(u' ')) {
            ++m_place;
        }
        if (m_row.fields.size() < kMostFields) {
            m_row.fields.push_back(field);
        } else {
            m_hasOverflowed = true;
        }
    }
    m_place = std::min(m_place + 1, m_text.size());
}

/// A field counts as quoted only if the field ends where its quotes do.
bool RowReader::readQuoted(Field& field) {
    const qsizetype open = skipSpaces(m_place);
    if (open == m_text.size() || m_text[open] != u'"') {
        return false;
    }
    qsizetype close = m_text.indexOf(u'"', open + 1);
    while (close >= 0 && m_text.sliced(close).startsWith(u"\"\"")) {
        close = m_text.indexOf(u'"', close + 2);
    }
    if (close < 0 || !isFieldEnd(skipSpaces(close + 1))) {
        return false;
    }
    const QStringView content = m_text.sliced(open + 1, close - open - 1);
    if (content.size() > kLongestQuotation && content.contains(u'\n')) {
        return false;
    }
    m_place = skipSpaces(close + 1);
    field = {content, true};
    m_row.hasQuotes = true;
    return true;
}

QChar RowReader::separatorAt(qsizetype place) const {
    if (!m_literal.isEmpty()) {
        return m_text.sliced(place).startsWith(m_literal) ? m_literal.front() : QChar();
    }
    const char16_t* const text = m_text.utf16();
    const char16_t unit = text[place];
    if (unit == u'-' || unit == u'–' || unit == u'—') {
        const bool isSpaced =
            place > 0 && place + 1 < m_text.size() && isGap(text[place - 1]) && isGap(text[place + 1]);
        return isSpaced && m_separators.contains(u'-') ? u'-' : QChar();
    }
    if (unit == u'\t' && m_separators.contains(u' ')) {
        return u' ';
    }
    return m_separators.contains(QChar(unit)) ? QChar(unit) : QChar();
}

bool RowReader::isFieldEnd(qsizetype place) const {
    if (place == m_text.size()) {
        return true;
    }
    const char16_t unit = m_text.utf16()[place];
    return (unit < u'a' || unit > u'z' || !m_literal.isEmpty()) && (unit == u'\n' || !separatorAt(place).isNull());
}

qsizetype RowReader::skipSpaces(qsizetype place) const {
    while (!isFieldEnd(place) && m_text[place].isSpace()) {
        ++place;
    }
    return place;
}

} // namespace parlour::hangman
