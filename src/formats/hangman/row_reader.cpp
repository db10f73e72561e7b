#include "formats/hangman/row_reader.h"

#include <algorithm>

namespace parlour::hangman {
namespace {

/// Quotes on different lines and further apart than this are strays, not one field.
constexpr qsizetype kLongestQuotation = 4000;
/// Further fields of a row are not kept.
constexpr qsizetype kMostFields = 64;

} // namespace

std::optional<RowReader::Row> RowReader::next() {
    while (m_place < m_text.size()) {
        const QStringView line = m_text.sliced(skipSpaces(m_place));
        if (line.startsWith(u'#') || line.startsWith(u'\n')) {
            const qsizetype end = m_text.indexOf(u'\n', m_place);
            m_place = end < 0 ? m_text.size() : end + 1;
            continue;
        }
        Row row = readRow();
        // A spreadsheet puts a comment in quotes if it holds a separator.
        if (!line.startsWith(u"\"# ") && !std::ranges::all_of(row.fields, &QString::isEmpty)) {
            return row;
        }
    }
    return std::nullopt;
}

RowReader::Row RowReader::readRow() {
    Row row;
    qsizetype tailStart = -1;
    while (true) {
        const auto quoted = readQuoted();
        row.hasQuotes = row.hasQuotes || quoted;
        const QString field = quoted ? *quoted : readPlain();
        if (row.fields.size() < kMostFields) {
            row.fields << field.trimmed();
        }
        if (m_place == m_text.size() || m_text[m_place] == u'\n') {
            break;
        }
        row.separators += m_text[m_place++];
        tailStart = tailStart < 0 ? m_place : tailStart;
    }
    row.tail = tailStart < 0 ? QStringView() : m_text.sliced(tailStart, m_place - tailStart);
    m_place = std::min(m_place + 1, m_text.size());
    return row;
}

/// A field counts as quoted only if the field ends where its quotes do.
std::optional<QString> RowReader::readQuoted() {
    const qsizetype open = skipSpaces(m_place);
    if (!m_text.sliced(open).startsWith(u'"')) {
        return std::nullopt;
    }
    qsizetype close = m_text.indexOf(u'"', open + 1);
    while (close >= 0 && m_text.sliced(close).startsWith(u"\"\"")) {
        close = m_text.indexOf(u'"', close + 2);
    }
    if (close < 0 || !isFieldEnd(skipSpaces(close + 1))) {
        return std::nullopt;
    }
    const QStringView content = m_text.sliced(open + 1, close - open - 1);
    if (content.size() > kLongestQuotation && content.contains(u'\n')) {
        return std::nullopt;
    }
    m_place = skipSpaces(close + 1);
    return content.toString().replace(u"\"\""_qs, u"\""_qs);
}

QString RowReader::readPlain() {
    const qsizetype start = m_place;
    while (!isFieldEnd(m_place)) {
        ++m_place;
    }
    return m_text.sliced(start, m_place - start).toString();
}

bool RowReader::isFieldEnd(qsizetype place) const {
    return place == m_text.size() || m_text[place] == u'\n' ||
           std::ranges::find(m_separators, m_text[place]) != m_separators.end();
}

qsizetype RowReader::skipSpaces(qsizetype place) const {
    while (!isFieldEnd(place) && m_text[place].isSpace()) {
        ++place;
    }
    return place;
}

} // namespace parlour::hangman
