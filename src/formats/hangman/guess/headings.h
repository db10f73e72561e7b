#pragma once

#include <QStringList>

namespace parlour::hangman {

/// What a column holds, going by its name in English, German, Spanish or French.
struct Heading {
    enum class Role { Unknown, Word, Clue, Example, Topic, Language, Other };

    Role role = Role::Unknown;
    /// Lower for the name that wins where several columns have one role.
    int rank = 0;
    /// Whether the cell is just that name, and an unlikely thing to find among the entries.
    bool isSure = false;

    static Heading of(QStringView cell);
};

/// Whether these cells name their columns, beyond reasonable doubt.
bool namesColumns(const QStringList& cells);
/// Whether a line reads like "Spellings, week 7".
bool soundsLikeTitle(QStringView line);

/// "Name" or "Pupil".
bool isPersonLabel(QStringView cell);
/// The same, or "Date", "Class" and the like.
bool isFormLabel(QStringView cell);
/// "Name: ______".
bool isBlankToFillIn(QStringView line);
/// "Pinyin" or "Reading".
bool namesPronunciation(QStringView cell);

int wordCount(QStringView text);
bool hasLetter(QStringView text);

} // namespace parlour::hangman
