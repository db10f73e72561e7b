#include "formats/hangman/guess/top_rows.h"

#include "formats/hangman/guess/column_profile.h"
#include "formats/hangman/guess/headings.h"
#include "formats/hangman/spelling.h"

#include <algorithm>

namespace parlour::hangman {
namespace {

constexpr int kMostTitleRows = 6;

bool isSureName(const QString& cell) {
    return Heading::of(cell).isSure;
}

class TopRowFinder {
public:
    explicit TopRowFinder(const CellTable& table) : m_table(table) {
        for (int row = 0; row <= kMostTitleRows && row < table.rowCount() && !m_hasHeader; ++row) {
            m_hasHeader = isHeader(row) && areTitles(row);
            m_count = m_hasHeader ? row + 1 : 0;
        }
        while (!m_hasHeader && m_count < kMostTitleRows && m_count + 1 < table.rowCount() && isTitle(m_count)) {
            ++m_count;
        }
    }

    TopRows result() const { return {m_count, m_hasHeader ? cells(m_count - 1) : QStringList()}; }

private:
    QStringList cells(int row) const { return m_table.cells(row, ColumnProfile::kMostColumns); }

    QStringList filledCells(int row) const {
        QStringList filled = cells(row);
        filled.removeAll(QString());
        return filled;
    }

    bool isHeader(int row) const {
        const QStringList filled = filledCells(row);
        if (row + 1 == m_table.rowCount()) {
            // A form that nobody has filled in yet.
            const auto isNamed = [](const QString& cell) { return Heading::of(cell).role != Heading::Role::Unknown; };
            return namesColumns(filled) && std::ranges::all_of(filled, isNamed) &&
                   std::ranges::any_of(filled, isSureName);
        }
        if (filled.size() == 1) {
            return isLoneHeader(row, Heading::of(filled.first()));
        }
        const bool isListOfWords = filled.size() >= kFewestWordsInRow && m_table.untrimmedCell(row, 1).startsWith(u' ');

        if (namesColumns(filled) && (!isListOfWords || std::ranges::count_if(filled, isSureName) > 1)) {
            return true;
        }
        return standsOverNumbers(row) || standsOut(row);
    }

    /// "Word" is a header, and so is "Answer" above words in lower case; "answer" is the first word.
    bool isLoneHeader(int row, const Heading& heading) const {
        const int column = m_table.width(row) - 1;
        const QStringView name = m_table.cell(row, column);
        const bool differsInCase = isCapitalised(name) && !isCapitalised(m_table.cell(row + 1, column));
        const bool isSure = heading.isSure && (row == 0 || isCapitalised(name));
        const bool isAboveWider = m_table.width(row + 1) > m_table.width(row) && wordCount(name) > 1;
        return heading.role == Heading::Role::Word && (isSure || differsInCase) && !isAboveWider &&
               !namesColumns(filledCells(row + 1));
    }

    /// Text above a column of numbers.
    bool standsOverNumbers(int row) const {
        const QStringList names = cells(row);
        if (m_table.rowCount() - row < 3 || m_table.width(row) < m_table.width(row + 1) || names.contains(QString()) ||
            !std::ranges::all_of(names, [](const QString& name) { return hasLetter(name) && wordCount(name) <= 4; })) {
            return false;
        }
        for (int column = 0; column < names.size(); ++column) {
            const ColumnProfile profile(m_table, row + 1, column);
            if (profile.lettered == 0 && nearlyAll(profile.filled, profile.rows)) {
                return true;
            }
        }
        return false;
    }

    /// "Animal,Question" above rows in lower case.
    bool standsOut(int row) const {
        constexpr int kRowsCompared = 20;
        const QStringList names = filledCells(row);
        const auto isName = [](const QString& name) { return isCapitalised(name) && wordCount(name) <= 2; };
        const auto isKnown = [](const QString& name) { return Heading::of(name).role != Heading::Role::Unknown; };
        if (!std::ranges::all_of(names, isName) || std::ranges::none_of(names, isKnown)) {
            return false;
        }
        for (int below = row + 1; below < std::min(m_table.rowCount(), row + kRowsCompared); ++below) {
            if (isCapitalised(filledCells(below).value(0)) || m_table.width(below) > m_table.width(row)) {
                return false;
            }
        }
        return row == 0;
    }

    /// Whether the rows above a header are titles, and not entries above one that looks like a header.
    bool areTitles(int header) const {
        const qsizetype width = filledCells(header).size();

        const bool isBeyondDoubt = std::ranges::count_if(cells(header), isSureName) > 1;
        for (int row = 0; row < header && !isBeyondDoubt; ++row) {
            const QStringList filled = filledCells(row);
            const bool isNarrower = filled.size() < width && namesColumns(cells(header));
            if (!isNarrower && !soundsLikeTitle(filled.join(u' '))) {
                return false;
            }
        }
        return true;
    }

    /// A line that is unlike nearly all below it.
    bool isTitle(int row) const {
        const QStringList filled = filledCells(row);
        const QString line = filled.join(u' ');
        if (withoutNumbering(line).size() < line.size()) {
            return false;
        }
        const ColumnProfile first(m_table, row + 1, 0);
        const ColumnProfile second(m_table, row + 1, 1);
        if (first.filled > 0 && (first.isNumbered() || first.lettered == 0) && first.rows >= 2) {
            const bool precedesFirst = m_table.cell(row + 1, 0).startsWith(u'1') && first.punctuated > 0;
            return soundsLikeTitle(line) || (filled.size() == 1 && (wordCount(line) > 1 || precedesFirst));
        }
        const bool areWords = nearlyAll(first.single, first.filled) && first.rows >= 2;
        const bool arePairs = nearlyAll(second.filled, second.rows);
        if (filled.size() != 1 || wordCount(line) < 2) {
            return false;
        }
        const bool precedesTitle = row + 2 < m_table.rowCount() && row < 2 && isTitle(row + 1);
        return soundsLikeTitle(line)
                   ? areWords || arePairs || precedesTitle
                   : precedesTitle || (areWords && arePairs && first.rows >= 3 && wordCount(line) > 3);
    }

    const CellTable& m_table;
    int m_count = 0;
    bool m_hasHeader = false;
};

} // namespace

bool headsColumns(const CellTable& table, int row) {
    constexpr int kRowsCompared = 20;
    // 0 for "otter", 1 for "Otter", 2 for "OTTER", and 3 for "Week 1" or "Farm:".
    const auto loudnessOf = [](QStringView cell) {
        if (cell.endsWith(u':') || cell.back().isDigit() || soundsLikeTitle(cell)) {
            return 3;
        }
        const bool isShouted = cell.size() > 1 && std::ranges::none_of(cell, [](QChar c) { return c.isLower(); });
        return isCapitalised(cell) ? 1 + (isShouted ? 1 : 0) : 0;
    };
    int heads = 0;
    int quieter = 0;
    int words = 0;
    for (int column = 0; column < std::min(table.width(row), ColumnProfile::kMostColumns); ++column) {
        const QStringView head = table.cell(row, column);
        if (!hasLetter(head)) {
            continue;
        }
        if (loudnessOf(head) == 0) {
            return false;
        }
        ++heads;
        for (int below = row + 1; below < std::min(table.rowCount(), row + kRowsCompared); ++below) {
            if (const QStringView word = table.cell(below, column); hasLetter(word)) {
                ++words;
                quieter += loudnessOf(word) < loudnessOf(head) ? 1 : 0;
            }
        }
    }
    return heads >= 2 && words > 0 && quieter * 2 >= words;
}

TopRows findTopRows(const CellTable& table) {
    return TopRowFinder(table).result();
}

} // namespace parlour::hangman
