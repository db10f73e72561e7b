#include "formats/hangman/cell_table.h"

namespace parlour::hangman {

bool CellTable::claim(qint64 cells, qint64 characters) {
    m_hasOverflowed =
        m_hasOverflowed || std::ssize(m_cellEnds) + cells > kMostCells || m_text.size() + characters > kMostCharacters;
    return !m_hasOverflowed;
}

void CellTable::addCell(QStringView text) {
    if (claim(1, text.size())) {
        m_text += text;
        m_cellEnds.push_back(m_text.size());
    }
}

void CellTable::placeCell(int column, QStringView text) {
    const qint64 gap = std::max<qint64>(0, firstCell(rowCount()) + column - std::ssize(m_cellEnds));
    if (!text.trimmed().isEmpty() && claim(gap, 0)) {
        m_cellEnds.insert(m_cellEnds.end(), gap, m_text.size());
        addCell(text);
    }
}

void CellTable::endRow(qint64 times) {
    const std::size_t first = firstCell(rowCount());
    while (m_cellEnds.size() > first && textOf(m_cellEnds.size() - 1).trimmed().isEmpty()) {
        m_cellEnds.pop_back();
    }
    m_text.truncate(startOf(m_cellEnds.size()));
    const auto count = static_cast<int>(m_cellEnds.size() - first);
    if (count == 0) {
        return;
    }
    m_rowEnds.push_back(m_cellEnds.size());
    m_columnCount = std::max(m_columnCount, count);

    const qint64 copies = std::min(times - 1, kMostCells);
    if (copies > 0 && claim(copies * count, copies * (m_text.size() - startOf(first)))) {
        const QString text = m_text.sliced(startOf(first));
        for (qint64 copy = 1; copy <= copies; ++copy) {
            m_text += text;
            for (int column = 0; column < count; ++column) {
                m_cellEnds.push_back(m_cellEnds[first + column] + (copy * text.size()));
            }
            m_rowEnds.push_back(m_cellEnds.size());
        }
    }
}

void CellTable::addRow(const QStringList& cells) {
    for (const QString& text : cells) {
        addCell(text);
    }
    endRow();
}

QStringView CellTable::textOf(std::size_t cell) const {
    return QStringView(m_text).sliced(startOf(cell), m_cellEnds[cell] - startOf(cell));
}

QStringView CellTable::untrimmedCell(int row, int column) const {
    return column >= 0 && column < width(row) ? textOf(firstCell(row) + column) : QStringView();
}

QStringList CellTable::cells(int row, int most) const {
    QStringList result;
    for (int column = 0; column < std::min(most, width(row)); ++column) {
        result << cell(row, column).toString();
    }
    return result;
}

void CellTable::setTopic(const QString& topic) {
    if (!topic.isSharedWith(m_sections.back().topic)) {
        openSection().topic = topic;
    }
}

CellTable::Section& CellTable::openSection() {
    if (m_sections.back().firstRow != rowCount()) {
        m_sections.push_back(m_sections.back());
        m_sections.back().firstRow = rowCount();
    }
    return m_sections.back();
}

const CellTable::Section& CellTable::section(int row) const {
    return *std::prev(std::ranges::upper_bound(m_sections, row, {}, &Section::firstRow));
}

} // namespace parlour::hangman
