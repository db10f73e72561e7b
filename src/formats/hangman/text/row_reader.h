#pragma once

#include <QStringList>

#include <vector>

namespace parlour::hangman {

/// Cuts text into rows and fields as spreadsheets do, passing over blank lines.
///
/// Among separators of one character, the hyphen stands for any dash between spaces, and the space for any run of them
/// or a tab.
class RowReader {
public:
    struct Field {
        QStringView text; ///< As written, but without its quotes.
        bool isQuoted = false;
        QStringView separator = {}; ///< The one after it, as written.
        QChar separatorKind = {};

        QString unquoted() const;
    };

    struct Row {
        QStringView comment; ///< The whole line if it starts with `#`; then there are no fields.
        std::vector<Field> fields;
        bool hasQuotes = false;

        QStringList texts() const;
    };

    /// Any character of `separators` ends a field. The text must outlive the reader.
    RowReader(QStringView text, QString separators) : m_text(text), m_separators(std::move(separators)) {}
    /// For one separator of any length. A hyphen cuts as it stands in a text that has no dash between spaces.
    static RowReader cuttingAt(QStringView text, const QString& separator);

    /// Valid until the next call; null at the end.
    const Row* next();
    qsizetype place() const { return m_place; }
    /// Whether a row had more fields than any list has words.
    bool hasOverflowed() const { return m_hasOverflowed; }

private:
    void readRow();
    bool isQuotedComment() const;
    bool readQuoted(Field& field);
    QChar separatorAt(qsizetype place) const;
    bool isFieldEnd(qsizetype place) const;
    qsizetype skipSpaces(qsizetype place) const;

    QStringView m_text;
    QString m_separators;
    QString m_literal;
    qsizetype m_place = 0;
    Row m_row;
    bool m_hasOverflowed = false;
};

} // namespace parlour::hangman
