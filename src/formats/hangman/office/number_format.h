#pragma once

#include "formats/hangman/office/format_code.h"

namespace parlour::hangman {

/// Shows a cell's value as a spreadsheet does, by a code such as `0.0%` or `h:mm`. Separators and the names of months
/// are those of the default locale, as in a spreadsheet.
class NumberFormat {
public:
    /// "General".
    NumberFormat() = default;
    explicit NumberFormat(QStringView code) : m_sections(sectionsOfFormat(code)) {}

    /// The code of a format that files name by its number alone.
    static QString builtIn(int id);

    /// A date is a count of days, from 1900 or from 1904.
    QString number(double value, bool countsFrom1904 = false) const;
    QString isoDate(const QString& date) const;
    QString text(const QString& text) const;
    bool hidesText() const;

private:
    const FormatSection* textSection() const;

    QList<FormatSection> m_sections;
};

} // namespace parlour::hangman
