#pragma once

#include <QStringList>

#include <optional>

namespace parlour::hangman {

/// Cuts text into rows and fields as spreadsheets do, passing over blank lines and `#` comments.
class RowReader {
public:
    struct Row {
        QStringList fields;
        QString separators; ///< The one after each field but the last.
        QStringView tail;   ///< All that follows the first separator, as written.
        bool hasQuotes = false;
    };

    /// Any of `separators` ends a field. Both views must outlive the reader.
    RowReader(QStringView text, QStringView separators) : m_text(text), m_separators(separators) {}

    std::optional<Row> next();

private:
    Row readRow();
    std::optional<QString> readQuoted();
    QString readPlain();
    bool isFieldEnd(qsizetype place) const;
    qsizetype skipSpaces(qsizetype place) const;

    QStringView m_text;
    QStringView m_separators;
    qsizetype m_place = 0;
};

} // namespace parlour::hangman
