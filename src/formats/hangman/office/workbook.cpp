#include "formats/hangman/office/workbook.h"

#include "formats/hangman/text/text_list.h"

namespace parlour::hangman {
namespace {

/// A lone column may hold typed lines, such as "otter - swims".
ReadResult<Sheet> withColumnCut(Parsed<Sheet> whole, const std::optional<QString>& separator) {
    Sheet& sheet = whole.value;
    sheet.separator = QString();
    if (separator.value_or(QString()).isEmpty()) {
        return whole;
    }
    QString lines;
    QString topic;
    for (int row = 0; row < sheet.table.rowCount(); ++row) {
        if (std::exchange(topic, sheet.table.section(row).topic) != sheet.table.section(row).topic) {
            lines += topicLine(topic);
        }
        lines += tidied(sheet.table.cell(row, 0)) + u'\n';
    }
    auto cut = readDelimited(lines, separator, {});
    if (cut) {
        cut->value.sheetNames = sheet.sheetNames;
        cut->value.sheetName = sheet.sheetName;
        cut->notices = whole.notices + cut->notices;
    }
    return cut;
}

} // namespace

bool Workbook::beginSheet(const QString& name, bool isHidden) {
    if (m_names.size() + m_hiddenNames.size() >= kMostSheets) {
        return false;
    }
    (isHidden ? m_hiddenNames : m_names) << name;
    m_hasHidden = m_hasHidden || isHidden;
    m_sheet = {};
    m_sheet.sheetName = name;
    m_hiddenColumns.reset();
    if (isHidden || m_hasGivenUp || m_bodies.isFull()) {
        return false;
    }
    if (!m_decoding.sheetName.isEmpty()) {
        return name == m_decoding.sheetName;
    }
    return m_decoding.scope == Decoding::Scope::Largest || m_decoding.scope == Decoding::Scope::All ||
           m_bodies.isEmpty();
}

void Workbook::hideColumns(int first, int count) {
    for (int column = std::max(0, first); column < kMostColumns && column - first < count; ++column) {
        m_hiddenColumns.set(column);
    }
}

void Workbook::beginRow(bool isHidden) {
    m_isRowHidden = isHidden;
    m_isHiddenRowFilled = false;
}

bool Workbook::shows(int column) {
    if (column >= kMostColumns) {
        m_hasLostColumns = true;
        return false;
    }
    const bool isHidden = m_isRowHidden || m_hiddenColumns.test(column);
    m_isHiddenRowFilled = m_isHiddenRowFilled || isHidden;
    m_hasHidden = m_hasHidden || isHidden;
    return !isHidden;
}

void Workbook::endRow(qint64 times) {
    constexpr qsizetype kMostNoted = 100;
    const int rows = m_sheet.table.rowCount();
    m_sheet.table.endRow(times);
    if (m_isHiddenRowFilled && m_sheet.table.rowCount() == rows && m_sheet.hiddenRows.size() < kMostNoted) {
        m_sheet.hiddenRows << rows;
    }
}

void Workbook::endSheet() {
    if (!hasOverflowed() || !giveUpSheet()) {
        m_bodies.add({std::exchange(m_sheet, {})});
    }
}

bool Workbook::giveUpSheet() {
    m_hasGivenUp = m_decoding.scope != Decoding::Scope::All && !m_bodies.isEmpty();
    if (m_hasGivenUp) {
        m_sheet = {};
    }
    return m_hasGivenUp;
}

ReadResult<Sheet> Workbook::finish() {
    const QString& wanted = m_decoding.sheetName;
    if (!wanted.isEmpty() && !m_names.contains(wanted)) {
        const QString cause = m_hiddenNames.contains(wanted)
                                  ? tr("The sheet “%1” is hidden. Show it in the spreadsheet, and save the file.")
                                  : tr("There is no sheet “%1”.");
        return Problem{cause.arg(tidied(wanted.left(60)))};
    }
    if (m_bodies.isEmpty() && m_hasHidden && wanted.isEmpty()) {
        return Problem{tr("The file shows no words. Hidden sheets, rows and columns are not read.")};
    }
    const bool readsAll = m_decoding.scope == Decoding::Scope::All && wanted.isEmpty();
    Parsed<Sheet> result = readsAll ? m_bodies.takeJoined() : m_bodies.takeLargest();
    result.value.sheetNames = m_names;
    result.value.sheetName = wanted.isEmpty() ? result.value.sheetName : wanted;
    if (m_names.size() > 1 && !readsAll) {
        result.notices << tr("Only the sheet “%1” was read.").arg(tidied(result.value.sheetName.left(60)));
    }
    if (m_hasHidden) {
        result.notices << tr("Hidden sheets, rows and cells were left out.");
    }
    if (m_hasLostColumns) {
        result.notices << tr("Only the first %1 columns were read.").arg(kMostColumns);
    }
    if (result.value.table.columnCount() == 1 && !result.value.table.hasOverflowed()) {
        return withColumnCut(std::move(result), m_decoding.separator);
    }
    return result;
}

} // namespace parlour::hangman
