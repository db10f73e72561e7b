#pragma once

#include <QList>
#include <QString>

namespace parlour::hangman {

/// A piece of a spreadsheet's format code.
struct FormatToken {
    enum class Kind {
        Literal,
        General,
        Text,
        Digit, ///< 0, # or ?.
        Point,
        Comma,
        Percent,
        Exponent,
        Slash,
        Date,    ///< A run of y, m, d, h or s, with n for minutes.
        Elapsed, ///< [h], [m] or [s], which run past a day.
        Noon,    ///< AM/PM.
    };

    Kind kind = Kind::Literal;
    QString text = {};
};

/// A code has one for positive numbers, negative numbers, zero and text, or for each of its conditions.
struct FormatSection {
    QList<FormatToken> tokens = {};
    QString comparison = {}; ///< ">=" of `[>=100]`; empty for none.
    double bound = 0;
    QString language = {}; ///< Of the names of months and days; empty for the reader's.

    /// -1 if there is none.
    qsizetype indexOf(FormatToken::Kind kind) const;
    bool has(FormatToken::Kind kind) const { return indexOf(kind) >= 0; }
    bool meets(double value) const;
};

QList<FormatSection> sectionsOfFormat(QStringView code);

} // namespace parlour::hangman
