#pragma once

#include "formats/hangman/entries.h"

namespace parlour::hangman {

/// Rows of text cells in one string. It keeps neither empty rows nor the empty cells at the end of a row.
class CellTable {
public:
    /// What a heading says about the rows under it.
    struct Section {
        int firstRow = 0;
        QString topic;
        ReadingLevel level = ReadingLevel::Any;
    };

    static constexpr qint64 kMostCells = 16'000'000;
    static constexpr qint64 kMostCharacters = 64 << 20;

    void addCell(QStringView text);
    /// Adds a cell at `column`, or further right if the row is past it. An empty one costs nothing.
    void placeCell(int column, QStringView text);
    /// Ends the row, and has it stand `times` times.
    void endRow(qint64 times = 1);
    void addRow(const QStringList& cells);

    /// These hold from the next row on.
    void setTopic(const QString& topic);
    void setLevel(ReadingLevel level) { openSection().level = level; }

    int rowCount() const { return static_cast<int>(m_rowEnds.size()); }
    int columnCount() const { return m_columnCount; }
    qint64 cellCount() const { return std::ssize(m_cellEnds); }
    qint64 characterCount() const { return m_text.size(); }
    int width(int row) const { return static_cast<int>(m_rowEnds[row] - firstCell(row)); }
    /// Without the spaces around it; empty outside the row.
    QStringView cell(int row, int column) const { return untrimmedCell(row, column).trimmed(); }
    QStringView untrimmedCell(int row, int column) const;
    /// A row's first `most` cells.
    QStringList cells(int row, int most) const;
    const Section& section(int row) const;

    /// Whether cells were turned away, which makes the table useless.
    bool hasOverflowed() const { return m_hasOverflowed; }
    void markOverflowed() { m_hasOverflowed = true; }

private:
    std::uint32_t firstCell(int row) const { return row == 0 ? 0 : m_rowEnds[row - 1]; }
    std::uint32_t startOf(std::size_t cell) const { return cell == 0 ? 0 : m_cellEnds[cell - 1]; }
    QStringView textOf(std::size_t cell) const;
    bool claim(qint64 cells, qint64 characters);
    Section& openSection();

    QString m_text;
    std::vector<std::uint32_t> m_cellEnds;
    std::vector<std::uint32_t> m_rowEnds;
    std::vector<Section> m_sections{Section()};
    int m_columnCount = 0;
    bool m_hasOverflowed = false;
};

} // namespace parlour::hangman
