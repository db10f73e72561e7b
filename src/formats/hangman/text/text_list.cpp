#include "formats/hangman/text/text_list.h"

#include "engine/hangman/game.h"
#include "formats/hangman/guess/headings.h"
#include "formats/hangman/spelling.h"
#include "formats/hangman/text/numbered_lines.h"
#include "formats/hangman/text/row_reader.h"
#include "formats/hangman/text/separator.h"

#include <QRegularExpression>

#include <algorithm>

namespace parlour::hangman {
namespace {

/// The version of Parlour's own form that the comments at the top name, or 0.
int ownVersionOf(QStringView text) {
    static const QRegularExpression kMark(R"(\A(?:#.*\n)*?# *Parlour word list +(\d+))");
    return kMark.match(text.left(1000).toString()).captured(1).toInt();
}

/// Cuts `otter # an animal` down to its word.
QStringView withoutComment(QStringView word) {
    const qsizetype hash = word.indexOf(u" #");
    const bool isComment = hash >= 0 && (hash + 2 == word.size() || !word[hash + 2].isDigit());
    return isComment ? word.first(hash) : word;
}

/// Whether most of the text is in lines too long for a riddle, with only spaces between their words.
bool isRunOfWords(QStringView text) {
    static const QRegularExpression kSeparator(R"([\t;:,|=]| [-–—] )");
    qsizetype balance = 0;
    for (const QStringView line : text.left(kMebibyte).tokenize(u'\n')) {
        const bool isRun = line.size() > kLongestRiddle && line.contains(u' ') &&
                           !line.first(kLongestRiddle).toString().contains(kSeparator);
        balance += line.startsWith(u'#') ? 0 : line.size() * (isRun ? 1 : -4);
    }
    return balance > 0;
}

class DelimitedReader {
    Q_DECLARE_TR_FUNCTIONS(DelimitedReader)

public:
    explicit DelimitedReader(QStringView text) : m_text(text) {}

    ReadResult<Sheet> read(const std::optional<QString>& chosen, const Progress& progress) {
        const int version = ownVersionOf(m_text);
        if (version > kListVersion) {
            return Problem::fromNewerVersion(1);
        }
        if (version > 0) {
            m_sheet.form = Sheet::Form::Own;
        } else {
            settleSeparator(chosen);
            m_sheet.separator = m_separator;
        }
        RowReader rows = RowReader::cuttingAt(m_text, m_separator);
        for (const auto* row = rows.next(); row != nullptr && progress.goOn(rows.place(), m_text.size());
             row = rows.next()) {
            if (row->fields.empty()) {
                readComment(row->comment);
            } else if (!readHeading(*row, rows.place()) && !addIfCutOtherwise(*row)) {
                add(*row);
            }
        }
        if (rows.hasOverflowed()) {
            return Problem{tr("A line has too many fields. Put each word on a line of its own.")};
        }
        if (m_hasQuotedRow || m_separator == u"\t") {
            m_sheet.typedSeparator.clear();
        }
        if (m_hasHeadings) {
            m_notices << tr("Lines that end in a colon were read as topics.");
        }
        return Parsed<Sheet>{std::move(m_sheet), m_notices};
    }

private:
    void settleSeparator(std::optional<QString> chosen) {
        static const QRegularExpression kExcelNote(R"(\A"?sep=(.)["]?[,;\t]*\n)",
                                                   QRegularExpression::CaseInsensitiveOption);
        if (const auto note = kExcelNote.match(m_text.left(100).toString()); note.hasMatch()) {
            m_text = m_text.sliced(note.capturedLength());
            chosen = chosen.value_or(note.captured(1));
        }
        if (chosen != QString() && m_text.size() <= kMebibyte) {
            tidyNumbering();
        }
        if (chosen) {
            m_separator = *chosen;
            return;
        }
        m_separator = isRunOfWords(m_text) ? " " : guessSeparator(m_text);
        if (m_separator == u"\t") {
            lookPastNumbering();
        }
        if (!m_separator.trimmed().isEmpty()) {
            m_notices << tr("The lines were cut at “%1”.").arg(m_separator);
        }
    }

    void tidyNumbering() {
        m_renumbered = withEvenNumbering(m_text);
        if (const auto lines = withOneItemALine(m_renumbered)) {
            m_renumbered = *lines;
            m_notices << tr("Each number in a line was read as the start of an entry.");
        }
        m_text = m_renumbered;
    }

    /// A word processor copies "1. otter - swims" with a tab after the number.
    void lookPastNumbering() {
        static const QRegularExpression kNumbering(R"(^[ \t]*(\w{1,4}[.)]|[^\w\s"\p{L}])\t)",
                                                   QRegularExpression::MultilineOption);
        if (m_text.size() > kMebibyte) {
            return;
        }
        m_retyped = m_text.toString().replace(kNumbering, "\\1 ");
        if (!m_retyped.contains(u'\t')) {
            m_text = m_retyped;
            m_separator = guessSeparator(m_text);
        }
    }

    void readComment(QStringView comment) {
        static const QRegularExpression kSetting(
            R"(^# *(?|(language): +([\w@.-]+)|(title|topic|level|shown):(?: (.*)|$)))");
        const auto match = kSetting.match(comment.left(1000).toString());
        const QString key = match.captured(1);
        const QString value = tidied(match.captured(2));
        const bool isAtTop = m_sheet.table.rowCount() == 0;
        if (key == u"title" && isAtTop) {
            m_sheet.title = value;
        } else if (key == u"language" && isAtTop) {
            m_sheet.language = value;
        } else if (key == u"shown" && isAtTop) {
            m_sheet.showsAsides = value == u"articles and brackets";
        } else if (key == u"topic") {
            m_sheet.table.setTopic(value);
        } else if (key == u"level" && readingLevelNames().contains(value)) {
            m_sheet.table.setLevel(static_cast<ReadingLevel>(readingLevelNames().indexOf(value)));
        } else if (m_sheet.form != Sheet::Form::Own && m_sheet.table.rowCount() <= 3) {
            readNumberedHeader(comment);
        }
    }

    /// "#,Word,Clue" is no comment.
    void readNumberedHeader(QStringView line) {
        if (!m_separator.isEmpty() && line.sliced(1).startsWith(m_separator)) {
            if (const QStringList cells = line.left(1000).toString().split(m_separator); namesColumns(cells)) {
                m_sheet.table.addRow(cells);
            }
        }
    }

    bool readHeading(const RowReader::Row& row, qsizetype nextLine) {
        const RowReader::Field& first = row.fields.front();
        const auto isEmpty = [](const RowReader::Field& field) { return field.text.trimmed().isEmpty(); };
        if (m_sheet.form == Sheet::Form::Own || row.hasQuotes ||
            !std::all_of(row.fields.begin() + 1, row.fields.end(), isEmpty)) {
            return false;
        }
        const QStringView text = first.text.trimmed();
        const bool hasColon = text.size() > 1 && text.endsWith(u':');
        if (!hasColon && (first.separator.trimmed() != u":" || !standsApart(first.text, nextLine))) {
            return false;
        }
        m_sheet.table.setTopic(text.chopped(hasColon ? 1 : 0).toString());
        m_hasHeadings = true;
        return true;
    }

    /// Where colons separate, "cow:" may be a word without a clue. A heading opens a paragraph, or is written unlike
    /// the entry below.
    bool standsApart(QStringView text, qsizetype nextLine) const {
        const QStringView above = m_text.first(text.begin() - m_text.begin()).right(200);
        const QStringView rest = m_text.mid(nextLine, 400);
        const QStringView below = rest.trimmed().left(rest.trimmed().indexOf(u':'));
        if (below.isEmpty()) {
            return false;
        }
        const bool opensParagraph = above.endsWith(u"\n\n");
        const bool isSpacedOtherwise = below.endsWith(u' ') && !text.endsWith(u' ');
        return (opensParagraph && !rest.startsWith(u'\n')) || isSpacedOtherwise || soundsLikeTitle(text) ||
               (isCapitalised(text.trimmed()) && below.front().isLower());
    }

    /// Who types "word - clue" slips into "word = clue", "word: clue" and "word -clue". A title or a note is not cut.
    bool addIfCutOtherwise(const RowReader::Row& row) {
        static const QRegularExpression kPair(
            R"(\A(\S+(?: \S+){0,4}?)(?: ?= ?| ?: | [-–—] ?|[-–—] )(\p{L}\S*(?: \S+){0,3})(?<![.!?])\z)",
            QRegularExpression::UseUnicodePropertiesOption);
        const QStringView line = row.fields.front().text.trimmed();
        const bool isNumbered = withoutNumbering(line).size() < line.size();
        const bool isLikeLast = std::exchange(m_wasNumbered, isNumbered) == isNumbered;
        const bool followsPair = std::exchange(m_wasPair, row.fields.size() > 1);
        if (m_wasPair || !followsPair || !isLikeLast || row.hasQuotes || m_separator.size() != 1 ||
            !QStringView(u"-=:").contains(m_separator) || line.size() > kLongestRiddle || soundsLikeTitle(line)) {
            return false;
        }
        const QRegularExpressionMatch pair = kPair.match(line.toString());
        m_wasPair = pair.hasMatch();
        if (m_wasPair) {
            m_sheet.table.addRow({pair.captured(1), pair.captured(2)});
        }
        return m_wasPair;
    }

    void add(const RowReader::Row& row) {
        for (const RowReader::Field& field : row.fields) {
            if (field.isQuoted) {
                m_sheet.table.addCell(field.unquoted());
            } else {
                const bool mayHaveComment = &field == &row.fields.front() && !row.hasQuotes;
                m_sheet.table.addCell(mayHaveComment ? withoutComment(field.text) : field.text);
            }
        }
        m_sheet.table.endRow();
        if (row.fields.size() > 2) {
            m_hasQuotedRow = m_hasQuotedRow || row.hasQuotes;
            if (m_sheet.typedSeparator.isEmpty()) {
                m_sheet.typedSeparator = row.fields[1].separator.toString();
            }
        }
    }

    QStringView m_text;
    QString m_renumbered;
    QString m_retyped;
    QString m_separator = "\t";
    bool m_hasQuotedRow = false;
    bool m_hasHeadings = false;
    bool m_wasNumbered = false;
    bool m_wasPair = false;
    Sheet m_sheet;
    QStringList m_notices;
};

} // namespace

bool looksLikeOwnList(QStringView text) {
    return ownVersionOf(text) > 0;
}

QString topicLine(QStringView topic) {
    return "# topic: " + tidied(topic) + u'\n';
}

ReadResult<Sheet> readDelimited(QStringView text, const std::optional<QString>& separator, const Progress& progress) {
    return DelimitedReader(text).read(separator, progress);
}

} // namespace parlour::hangman
